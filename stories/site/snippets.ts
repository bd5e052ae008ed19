// Writes the code that the site offers for copying.
import type { Language } from './languages';

const MAX_LINE_LENGTH = 60;

/** Installs the tarballs of `npm run pack`, since the packages are not on npm yet. */
export const INSTALL = 'npm install path/to/gamelets/dist/gamelets-*.tgz';

/** A value that is written as the code it holds. */
export class Expression {
  constructor(readonly code: string) {}
}

function stringLiteral(text: string): string {
  if (/\n/.test(text) && !/\r/.test(text)) return `\`${text.replace(/[\\`]|\$(?=\{)/g, '\\$&')}\``;
  return /['\\\p{Cc}]/u.test(text) ? JSON.stringify(text) : `'${text}'`;
}

function fieldsOf(object: object): string[] {
  return Object.entries(object).map(
    ([name, field]) =>
      `${/^[a-z]\w*$/i.test(name) ? name : stringLiteral(name)}: ${literal(field)}`,
  );
}

export function literal(value: unknown): string {
  if (value instanceof Expression) return value.code;
  if (typeof value === 'string') return stringLiteral(value);
  if (Array.isArray(value)) return `[${value.map(literal).join(', ')}]`;
  return typeof value === 'object' && value ? `{ ${fieldsOf(value).join(', ')} }` : String(value);
}

function attribute([name, value]: [string, unknown]): string {
  if (value === true) return name;
  // Between JSX's quotes, there are no escapes, `&` begins an entity and line breaks fold.
  const isPlainText = typeof value === 'string' && !/["&\\\p{Cc}\p{Zl}\p{Zp}]/u.test(value);
  return isPlainText ? `${name}="${value}"` : `${name}={${literal(value)}}`;
}

/** `before` and `after` share the element's line if it fits there. Callbacks are left out. */
export function jsx(before: string, component: string, props: object, after: string): string {
  const attributes = Object.entries(props)
    .filter(([, value]) => value !== undefined && typeof value !== 'function')
    .map(attribute);
  const line = `${before}${[`<${component}`, ...attributes, '/>'].join(' ')}${after}`;
  if (line.length <= MAX_LINE_LENGTH) return line;
  const lines = [`<${component}`, ...attributes.map((each) => `  ${each}`), '/>'];
  const [open, close] = before.endsWith('(') ? ['', ''] : ['(', ')'];
  return `${before}${open}\n  ${lines.join('\n  ')}\n${close}${after}`;
}

export function importOf(code: Language['code']): string {
  return code ? `import { ${code.name} } from '${code.from}';\n` : '';
}

/** The value of `messages`: a language, under any of the host's own strings. */
export function messagesOf({ code }: Language, own?: object): unknown {
  if (!code) return own;
  return new Expression(
    own ? `{ ${[`...${code.name}`, ...fieldsOf(own)].join(', ')} }` : code.name,
  );
}

/** A whole file that shows one game. `imports` are any more lines that its props need. */
export function gameModule(
  component: string,
  props: Record<string, unknown>,
  language: Language,
  imports = '',
): string {
  const messages = messagesOf(language, props.messages as object | undefined);
  return `import { ${component} } from '@gamelets/react';
import '@gamelets/react/styles.css';
${importOf(language.code)}${imports}
${jsx('export const Game = () => ', component, { ...props, messages }, ';')}
`;
}
