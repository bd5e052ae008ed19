import { zhCN } from '@gamelets/react/zh-CN';

const MAX_LINE_LENGTH = 80;

function literal(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(literal).join(', ')}]`;
  if (typeof value !== 'object' || !value) return JSON.stringify(value);
  const fields = Object.entries(value).map(([name, field]) => {
    return `${/^\w+$/.test(name) ? name : literal(name)}: ${literal(field)}`;
  });
  return `{ ${fields.join(', ')} }`;
}

function attribute([name, value]: [string, unknown]): string {
  if (value === true) return name;
  if (name === 'replay') return 'replay={replay}';
  if (literal(value) === literal(zhCN)) return `${name}={zhCN}`;
  if (typeof value !== 'string') return `${name}={${literal(value)}}`;
  return /["\n]/.test(value) ? `${name}={\`${value}\`}` : `${name}=${literal(value)}`;
}

/** A story's JSX. Storybook's own would spell out every message, and the callbacks that it adds. */
export function snippet(component: string, args: object): string {
  const attributes = Object.entries(args)
    .filter(([, value]) => value !== undefined && typeof value !== 'function')
    .map(attribute);
  const line = [`<${component}`, ...attributes, '/>'].join(' ');
  return line.length <= MAX_LINE_LENGTH ? line : `<${component}\n  ${attributes.join('\n  ')}\n/>`;
}
