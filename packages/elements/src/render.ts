// Draws a React component into a shadow root, with Preact. The package bundles its own Preact,
// so the options set here reach nothing else on the page.
import { h, options, render as renderTree, type ComponentType } from 'preact';
import { KeptPlayer } from '../../react/src/frame/useMountedPlayer';
import type { Player } from '../../react/src/player/contract';
import { partOf } from './parts';

const prepareVNode = options.vnode;
options.vnode = (vnode) => {
  const props: Record<string, unknown> = vnode.props;
  if (typeof vnode.type === 'string' && props['data-part']) props.part = partOf(props);
  prepareVNode?.(vnode);
};

// Preact would hold effects until after a paint, and until then the handle could start nothing.
let runEffects: (() => void) | undefined;
options.requestAnimationFrame = (run) => {
  runEffects = run;
  queueMicrotask(run);
};

/** The slot of this name, if the element has a child for it. */
export function filledSlot(element: Element, name: string): unknown {
  return [...element.children].some(({ slot }) => slot === name) ? h('slot', { name }) : undefined;
}

/** While there are faults they show in the game's place. The game is kept, hidden. */
export function render(
  root: ShadowRoot,
  component: object,
  props: object,
  faults: Error[],
  kept?: Player,
): void {
  const game = h(component as ComponentType<{ hidden: boolean }>, {
    ...props,
    hidden: faults.length > 0,
  });
  const alerts = faults.map(({ message }) => h('p', { part: 'error', role: 'alert' }, message));
  const Provider = KeptPlayer.Provider as unknown as ComponentType<{ value?: Player }>;
  renderTree(h(Provider, { value: kept }, game, alerts), root);
  runEffects?.();
}

export function erase(root: ShadowRoot): void {
  renderTree(null, root);
}
