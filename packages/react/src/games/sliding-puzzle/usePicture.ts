import { useEffect, useState } from 'react';

/** The host's picture, or a photo of the player's until the host changes its own. */
export function usePicture(
  image?: string,
): [url: string | undefined, pick: (photo?: Blob) => void] {
  const [photo, setPhoto] = useState<{ file?: Blob; over?: string }>();
  const file = photo?.over === image ? photo?.file : undefined;
  const [url, setUrl] = useState<string>();
  // Made afresh each time that the effect runs, as it does again when React shows a hidden tree.
  useEffect(() => {
    if (!file) return;
    const made = URL.createObjectURL(file);
    setUrl(made);
    return () => {
      setUrl(undefined);
      URL.revokeObjectURL(made);
    };
  }, [file]);
  return [(file && url) || image || undefined, (picked) => setPhoto({ file: picked, over: image })];
}
