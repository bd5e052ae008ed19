import type { Language } from '../site/languages';
import { Expression, gameModule, literal, messagesOf } from '../site/snippets';
import type { Embed } from './design';
import { GAMES } from './games';

/** Where npm puts the custom elements. */
const SCRIPTS = '/node_modules/@gamelets/elements/dist';

export function reactListing({ game, props, width, variables }: Embed, language: Language): string {
  const { name } = GAMES[game];
  const colors = Object.entries(variables).map(([key, color]) => `  '${key}': '${color}',\n`);
  if (colors.length === 0)
    return gameModule(name, { ...props, style: { maxWidth: width } }, language);
  // React's types know no CSS variables.
  const preamble = `import type { CSSProperties } from 'react';

const style = {
  maxWidth: ${width},
${colors.join('')}} as CSSProperties;
`;
  return gameModule(name, { ...props, style: new Expression('style') }, language, preamble);
}

function attribute([name, value]: [string, unknown]): string {
  const text = String(value).replaceAll('&', '&amp;').replaceAll('"', '&quot;');
  return `\n  ${name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)}="${text}"`;
}

/** Sets what no attribute can hold. */
function scriptOf(tag: string, properties: [string, unknown][], { code }: Language): string {
  if (properties.length === 0) return '';
  const lines = [
    ...(code
      ? [`import { ${code.name} } from '${SCRIPTS}/${code.from.split('/').pop()}.js';`]
      : []),
    `const game = document.querySelector('${tag}');`,
    // `</script` in a string would end the script.
    ...properties.map(
      ([name, value]) => `game.${name} = ${literal(value).replaceAll('<', '\\x3c')};`,
    ),
  ];
  return `\n<script type="module">\n  ${lines.join('\n  ')}\n</script>\n`;
}

export function htmlListing({ game, props, width, variables }: Embed, language: Language): string {
  const tag = `gamelets-${game}`;
  const style = Object.entries({ 'max-width': `${width}px`, ...variables })
    .map(([name, value]) => `${name}: ${value}`)
    .join(';\n    ');
  const entries = Object.entries({ ...props, style, messages: messagesOf(language) });
  const attributes = entries.filter(([, value]) => ['string', 'number'].includes(typeof value));
  const properties = entries.filter(([, value]) => typeof value === 'object');
  return `<!doctype html>
<html lang="${language.tag}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${GAMES[game].label}</title>
<script type="module" src="${SCRIPTS}/${game}.js"></script>

<${tag}${attributes.map(attribute).join('')}
></${tag}>
${scriptOf(tag, properties, language)}</html>
`;
}
