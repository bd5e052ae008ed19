import { zhCN } from '@gamelets/react/zh-CN';

export type Messages = typeof zhCN;

export interface Language {
  readonly name: string;
  /** English has none, being built in. */
  readonly messages?: Messages;
  /** How copied code gets those messages. */
  readonly code?: { readonly name: string; readonly from: string };
}

export type LanguageTag = 'en' | 'zh-CN';

export const LANGUAGES: Record<LanguageTag, Language> = {
  en: { name: 'English' },
  'zh-CN': {
    name: '简体中文',
    messages: zhCN,
    code: { name: 'zhCN', from: '@gamelets/react/zh-CN' },
  },
};

export const LANGUAGE_NAMES = Object.fromEntries(
  Object.entries(LANGUAGES).map(([tag, { name }]) => [tag, name]),
) as Record<LanguageTag, string>;

/** For a page with a switch of its own for the site's language. */
export interface LanguageProps {
  readonly language: LanguageTag;
  onLanguageChange(language: LanguageTag): void;
}

/** The site's language is one of Storybook's globals, which the address can set to anything. */
export function tagOf({ language }: { language?: string }): LanguageTag {
  return language && Object.hasOwn(LANGUAGES, language) ? (language as LanguageTag) : 'en';
}

export function languageOf(globals: { language?: string }): Language {
  return LANGUAGES[tagOf(globals)];
}
