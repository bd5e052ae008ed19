// The harness as a host's busy page: Tailwind, a form, an Embla carousel and a Radix dialog.
import * as Dialog from '@radix-ui/react-dialog';
import useEmblaCarousel from 'embla-carousel-react';
import { useEffect } from 'react';
import './app';

function Form({ children }) {
  const submit = (event) => {
    event.preventDefault();
    harness.host.submits++;
  };
  return (
    <form className="mx-auto max-w-xl p-4" onSubmit={submit}>
      <input className="border p-2" name="email" aria-label="Email" defaultValue="a@example.com" />
      {children}
      <button className="rounded bg-blue-700 p-2 text-white">Send</button>
    </form>
  );
}

function Carousel({ children }) {
  const [viewport, carousel] = useEmblaCarousel({ startIndex: 1 });
  useEffect(() => void (harness.host.carousel = carousel), [carousel]);
  return (
    <div className="mx-auto max-w-xl overflow-hidden" ref={viewport}>
      <div className="flex touch-pan-y">
        {['Before', children, 'After'].map((slide, index) => (
          <div className="min-w-0 shrink-0 basis-full" key={index}>
            <h2 className="p-4 text-xl">Slide {index + 1}</h2>
            {slide}
          </div>
        ))}
      </div>
    </div>
  );
}

function Modal({ children, staysOpenInPlay }) {
  const keepOpen = (event) =>
    event.target.closest('.gamelets[data-status=playing], .gamelets [role=dialog]') &&
    event.preventDefault();
  return (
    <Dialog.Root defaultOpen>
      <Dialog.Trigger>Open</Dialog.Trigger>
      <Dialog.Portal>
        <Dialog.Overlay className="fixed inset-0 bg-black/50" />
        <Dialog.Content
          className="fixed top-1/2 left-1/2 max-h-full w-11/12 max-w-md -translate-1/2 overflow-auto rounded bg-white p-4"
          aria-describedby={undefined}
          onEscapeKeyDown={staysOpenInPlay ? keepOpen : undefined}
        >
          <Dialog.Title className="text-xl">While you wait</Dialog.Title>
          {children}
          <Dialog.Close>Done</Dialog.Close>
        </Dialog.Content>
      </Dialog.Portal>
    </Dialog.Root>
  );
}

harness.host = { submits: 0 };
harness.places = {
  form: Form,
  carousel: Carousel,
  dialog: Modal,
  'guarded dialog': (props) => <Modal {...props} staysOpenInPlay />,
};
