import type { CleanUp } from '../player/listen';

/** They come with the editor's script, so that the stylesheet of a host without it has none. */
const STYLES = `
.gamelets [data-part='editor'] {
  position: relative;
  overflow: hidden;
  border: 1px solid var(--_border);
  border-radius: var(--_radius);
  background: var(--_surface);
  color: var(--_text);
  font: 400 15px/1.35 var(--_font);
  text-align: start;
  container-type: inline-size;
}
.gamelets [data-part='editor'] [data-part='play-area'] {
  max-height: var(--gamelets-max-height, max(300px, 100svh - 200px));
  border-radius: 0;
}
/* A panel covers the tools too, since they would act on a board that can't be seen. */
.gamelets [data-has-panel] > [data-part='play-area'] { position: static; }
.gamelets [data-has-panel] > :not([data-part='play-area']) { visibility: hidden; }
.gamelets [data-part='editor'] [data-part='sizer'] { min-height: 300px; }
.gamelets [data-part='editor'] [data-part='pad'] { padding: 0 6px 6px; }
.gamelets [data-part='editor'] [data-part='tools'] { gap: 2px; padding: 0 4px 6px; }
.gamelets [data-part='editor-bar'] {
  display: flex;
  flex-wrap: wrap;
  gap: 6px 12px;
  align-items: center;
  justify-content: center;
  padding: 8px;
}
.gamelets [data-part='editor-bar'] [data-part='display'] { flex-basis: auto; padding: 0 6px; }
.gamelets [data-part='brushes'] { display: flex; flex: auto; gap: 4px; }
.gamelets [data-part='brushes'] [data-part='button'] {
  flex: 1 1 0;
  flex-flow: row wrap;
  gap: 2px 4px;
  align-content: start;
  padding: 5px 1px 3px;
  font-size: 11px;
}
.gamelets [data-part='brushes'] svg { flex: 100%; }
.gamelets [data-part='brushes'] [aria-pressed='true'][data-part] {
  border-color: var(--_accent);
  box-shadow: inset 0 0 0 2px var(--_accent);
}
.gamelets [data-part='sides'] { display: grid; grid-template-columns: repeat(4, auto); gap: 0 12px; }
.gamelets [data-part='sides'] > div { display: flex; align-items: center; font-size: 13px; }
.gamelets [data-part='sides'] span { flex: auto; }
.gamelets [data-part='editor-verdict'] {
  display: flex;
  flex: 1 1 220px;
  gap: 8px;
  align-items: center;
  min-height: 40px;
  font-size: 14px;
  font-weight: 600;
}
.gamelets [data-part='editor-verdict'] i {
  flex: none;
  width: 26px;
  border-radius: 50%;
  background: #565d7a;
  color: #fff;
  font: 700 15px/26px var(--_font);
  text-align: center;
}
.gamelets [data-verdict='solvable'] i { background: #12754e; }
.gamelets :is([data-verdict='invalid'], [data-verdict='unsolvable']) i { background: #c2182f; }
.gamelets [data-part='drawing'], .gamelets [data-part='drawing'] * { cursor: crosshair; }
.gamelets [data-part='grid-lines'] { stroke: #8885; }
.gamelets [data-part='dead-squares'] { stroke: var(--_muted); stroke-width: 3; }
.gamelets [data-part='problem-squares'] { fill: #e0203c40; stroke: #e0203c; stroke-width: 4; }
.gamelets [data-part='cursor'] { fill: none; stroke-width: 4; }
.gamelets [data-part='play-area']:focus [data-part='cursor'] { stroke: var(--_text); }
.gamelets [data-part='editor-field'] { display: grid; gap: 2px; font-size: 13px; font-weight: 600; }
.gamelets [data-part='editor-field'] :is(input, textarea) {
  box-sizing: border-box;
  width: 100%;
  padding: 8px;
  border: 1px solid var(--_muted);
  border-radius: calc(var(--_radius) / 2);
  background: var(--_surface);
  color: var(--_text);
  font: 16px var(--_font);
}
.gamelets [data-part='editor-field'] textarea { font: 16px/1.1 monospace; }
@container (max-width: 420px) {
  .gamelets [data-part='brushes'] kbd { display: none; }
}
@container (max-width: 640px) {
  .gamelets [data-part='sides'] { grid-template-columns: repeat(2, auto); }
  .gamelets[data-game='sokoban-editor'] [data-part='button'][data-look='tool'] {
    flex: 1 1 0;
    flex-direction: column;
    align-self: stretch;
    justify-content: start;
    padding: 4px 2px;
    font-size: 11px;
    overflow-wrap: anywhere;
  }
  .gamelets[data-game='sokoban-editor'] [data-look='tool'] span {
    position: static;
    width: auto;
    clip-path: none;
    white-space: normal;
  }
}`;

/** A strict CSP allows an adopted stylesheet. */
export function adoptEditorStyles(root: HTMLElement): CleanUp | undefined {
  const tree = root.getRootNode() as Document | ShadowRoot;
  const view = root.ownerDocument.defaultView;
  // A host's unit tests have none.
  if (!view || !tree.adoptedStyleSheets) return undefined;
  const sheet = new view.CSSStyleSheet();
  sheet.replaceSync(STYLES);
  tree.adoptedStyleSheets = [...tree.adoptedStyleSheets, sheet];
  return () => {
    tree.adoptedStyleSheets = tree.adoptedStyleSheets.filter((each) => each !== sheet);
  };
}
