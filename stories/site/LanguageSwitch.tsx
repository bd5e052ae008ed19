import type { ReactElement } from 'react';
import { LANGUAGES, type Language } from './languages';
import { Switch } from './Switch';

const NAMES = Object.fromEntries(LANGUAGES.map(({ tag, name }) => [tag, name]));

/** For a page with a switch of its own for the site's language. */
export interface LanguageProps {
  readonly language: Language;
  onLanguageChange(tag: string): void;
}

export function LanguageSwitch({ language, onLanguageChange }: LanguageProps): ReactElement {
  return <Switch name="Language" labels={NAMES} value={language.tag} onChange={onLanguageChange} />;
}
