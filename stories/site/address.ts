// Storybook keeps args and globals in the address only if they are plain words, which leaves out
// JSON and URLs. Base64url is a plain word.

/** Empty for an object with no fields. */
export function pack(fields: object): string {
  if (Object.keys(fields).length === 0) return '';
  const bytes = new TextEncoder().encode(JSON.stringify(fields));
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
  return base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

/** An address can be cut short or edited, and then it gives no fields. */
export function unpack(word: string): Record<string, unknown> {
  try {
    const binary = atob(word.replaceAll('-', '+').replaceAll('_', '/'));
    const bytes = Uint8Array.from(binary, (character) => character.charCodeAt(0));
    return { ...JSON.parse(new TextDecoder().decode(bytes)) };
  } catch {
    return {};
  }
}
