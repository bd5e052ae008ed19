/** The games that have a `focusScope`, by root, each with whether that scope holds its focus. */
export const scopedGames = /* @__PURE__ */ new WeakMap<Element, () => boolean>();

/** Whether focus is in a game, or anywhere else that counts as the game's. */
export function hasFocus(root: Element | null): boolean {
  return !!root && (root.matches(':focus-within') || !!scopedGames.get(root)?.());
}

/** Whether a panel covers a game, and so keeps its keys from it. */
export function hasOpenPanel(root: Element): boolean {
  return !!root.querySelector('[data-part=panel]');
}

const TEXT_FIELDS =
  'input:not([type=checkbox],[type=button],[type=submit]),textarea,select,[contenteditable]:not([contenteditable=false])';

export function isTextField(target: Partial<Element> | null): boolean {
  return !!target?.matches?.(TEXT_FIELDS);
}

/** Whether focus is in a text field, in a shadow root or not. */
export function isTyping({ activeElement }: DocumentOrShadowRoot): boolean {
  const shadow = activeElement?.shadowRoot;
  return shadow?.activeElement ? isTyping(shadow) : isTextField(activeElement);
}
