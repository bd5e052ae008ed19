/** The same as the layered rule of styles/frame.css, which `data-yields` turns off. */
const ROOT_DEFAULTS =
  ':host{display:flex;flex-direction:column;box-sizing:border-box;width:100%;min-width:0;' +
  'min-height:0;max-height:100%;border-radius:var(--_radius);outline:none}';

/**
 * Lets a host's class on the root win over its defaults. A layer of ours would beat the host's
 * layers whenever it was loaded after them, but a `:host` rule loses to every rule of the page.
 */
export function makeRootOverridable(root: HTMLElement): void {
  const view = root.ownerDocument.defaultView;
  // A host's unit tests have no adopted stylesheets.
  if (!view?.document.adoptedStyleSheets || root.shadowRoot) return;
  const sheet = new view.CSSStyleSheet();
  sheet.replaceSync(ROOT_DEFAULTS);
  const shadow = root.attachShadow({ mode: 'open' });
  shadow.adoptedStyleSheets = [sheet];
  shadow.append(view.document.createElement('slot'));
  root.dataset.yields = '';
}
