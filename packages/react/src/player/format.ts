export type Slots = Readonly<Record<string, string | number>>;

/** ICU's syntax, such as `{count, plural, one {# move} other {# moves}}`, with nothing nested. */
const PLURAL = /\{(\w+), plural,((?:\s*\w+ \{[^{}]*\})+)\}/g;
const SLOT = /\{(\w+)\}/g;

/** The tag if `Intl` takes it. A host's `lang` may be empty, or misspelt like `zh_CN`. */
export function localeOf(lang: unknown): string {
  try {
    return new Intl.Locale(lang as string).toString();
  } catch {
    return 'en';
  }
}

const numberFormats: Record<string, Intl.NumberFormat> = {};

/** In the digits that the boards use, and grouped from 10,000. */
export function formatNumber(value: number, locale: string): string {
  numberFormats[locale] ??= new Intl.NumberFormat(locale, {
    numberingSystem: 'latn',
    useGrouping: 'min2',
  });
  return numberFormats[locale].format(value);
}

/** Picks each count's plural form, and fills the slots. What goes into a slot is never parsed. */
export function fillMessage(message: string, slots: Slots, locale: string): string {
  return message
    .replace(PLURAL, (_, name: string, forms: string) => {
      const formOf = (category: string): string | undefined =>
        RegExp(`${category} \\{(.*?)\\}`).exec(forms)?.[1];
      const category = new Intl.PluralRules(locale).select(Number(slots[name]));
      return (formOf(category) ?? formOf('other') ?? '#').replaceAll('#', `{${name}}`);
    })
    .replace(SLOT, (slot, name: string) => {
      const value = slots[name] ?? slot;
      return typeof value === 'number' ? formatNumber(value, locale) : value;
    });
}
