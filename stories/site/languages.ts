import type { en } from '@gamelets/react/en';

export type Messages = typeof en;

export interface Language {
  readonly tag: string;
  readonly name: string;
  /** English has none, being built in. */
  readonly messages?: Messages;
  /** How copied code gets those messages. */
  readonly code?: { readonly name: string; readonly from: string };
}

/** The site speaks every language that the package has a file for. */
const LOCALES = import.meta.glob<Record<string, Messages>>(
  ['../../packages/react/src/locales/{??,??-??}.ts', '!**/en.ts'],
  { eager: true },
);

/** What a language calls itself. Chinese goes by its script, not its country. */
function nameOf(tag: string): string {
  const name = new Intl.DisplayNames(tag, { type: 'language' }).of(tag.replace('-CN', '-Hans'))!;
  return name[0].toUpperCase() + name.slice(1);
}

function languageIn([path, exports]: [string, Record<string, Messages>]): Language {
  const tag = path.slice(path.lastIndexOf('/') + 1, -'.ts'.length);
  const code = { name: tag.replace('-', ''), from: `@gamelets/react/${tag}` };
  return { tag, name: nameOf(tag), messages: exports[code.name], code };
}

const ENGLISH: Language = { tag: 'en', name: 'English' };

export const LANGUAGES = [ENGLISH, ...Object.entries(LOCALES).map(languageIn)];

/** The site's language is one of Storybook's globals, which the address can set to anything. */
export function languageOf(globals: { language?: string }): Language {
  return LANGUAGES.find(({ tag }) => tag === globals.language) ?? ENGLISH;
}
