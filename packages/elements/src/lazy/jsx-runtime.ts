// In a lazy script this stands in for React's JSX runtime, so the poster's markup makes DOM nodes.

import { partOf } from '../parts';

type Props = Record<string, unknown>;

const SVG_TAGS = ['svg', 'path'];

/** Enough for markup with no hooks, no fragments and no handlers. */
export function jsx(type: string | ((props: Props) => Node), props: Props): Node {
  if (typeof type === 'function') return type(props);
  const node = SVG_TAGS.includes(type)
    ? document.createElementNS('http://www.w3.org/2000/svg', type)
    : document.createElement(type);
  const { children, ...attributes } = props;
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== undefined) node.setAttribute(name === 'className' ? 'class' : name, `${value}`);
  }
  if (props['data-part']) node.setAttribute('part', partOf(props));
  node.append(...([children].flat(2).filter(Boolean) as Node[]));
  return node;
}

export { jsx as jsxs };
