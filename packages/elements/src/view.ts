// Draws a React component into a shadow root, with Preact. The package bundles its own Preact,
// so the options set here reach nothing else on the page.
import { Fragment, h, options, render, type ComponentType } from 'preact';
import styles from './element.css?inline';

// The components mark their parts with `data-part`, which a page can't select through the root.
const prepareVNode = options.vnode;
options.vnode = (vnode) => {
  const props: Record<string, unknown> = vnode.props;
  if (typeof vnode.type === 'string' && props['data-part']) {
    props.part = [props['data-part'], props['data-look']].filter(Boolean).join(' ');
  }
  prepareVNode?.(vnode);
};

// Preact would hold effects until after a paint, and until then the handle could start nothing.
let runEffects: (() => void) | undefined;
options.requestAnimationFrame = (run) => {
  runEffects = run;
  queueMicrotask(run);
};

/** A strict CSP allows an adopted stylesheet. One serves only the document that made it. */
export function adoptStyles(root: ShadowRoot): void {
  const view = root.ownerDocument.defaultView;
  if (!view) return;
  const sheet = new view.CSSStyleSheet();
  sheet.replaceSync(styles);
  root.adoptedStyleSheets = [sheet];
}

/**
 * Preact gives each new node its parent's registry. In Chromium, a shadow tree that has moved to
 * another document still names the old one's, which the new document refuses.
 */
export function forgetRegistry(root: ShadowRoot): void {
  for (const node of [root, ...root.querySelectorAll('*')]) {
    Object.defineProperty(node, 'customElementRegistry', { value: undefined });
  }
}

/** The slot of this name, if the element has a child for it. */
export function filledSlot(element: Element, name: string): unknown {
  return [...element.children].some(({ slot }) => slot === name) ? h('slot', { name }) : undefined;
}

/** While there are faults they show in the game's place. The game is kept, hidden. */
export function draw(root: ShadowRoot, component: object, props: object, faults: Error[]): void {
  const game = h(component as ComponentType<{ hidden: boolean }>, {
    ...props,
    hidden: faults.length > 0,
  });
  const alerts = faults.map(({ message }) => h('p', { part: 'error', role: 'alert' }, message));
  render(h(Fragment, null, game, alerts), root);
  runEffects?.();
}

export function erase(root: ShadowRoot): void {
  render(null, root);
}
