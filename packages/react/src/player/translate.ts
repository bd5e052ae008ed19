import { fillMessage, localeOf, type Slots } from './format';

export type { Slots };

export type Messages = Readonly<Record<string, string | undefined>>;

export interface Translate {
  /** The text of a message, with its slots filled. A key that nobody has is its own text. */
  (key: string, slots?: Slots): string;
  /** Whether there is such a message in English. */
  has(key: string): boolean;
  /** The language of the messages, as a tag that `Intl` takes. */
  readonly locale: string;
}

export interface Wording {
  readonly messages?: Readonly<Record<string, unknown>>;
  formatMessage?(key: string, slots: Slots): string | undefined;
}

const fetchedEnglish: Messages[] = [];

/** For a module that loads on demand to call as it loads, so that its strings come with it. */
export function addEnglish(messages: Messages): void {
  fetchedEnglish.push(messages);
}

/**
 * The host's `formatMessage` comes first, then its `messages`, then English. Where English has a
 * key behind `gameId`, such as `snake.title`, that one stands for the plain `title`.
 */
export function createTranslate(
  english: readonly Messages[],
  gameId: string,
  { messages, formatMessage }: Wording,
): Translate {
  const locale = localeOf(messages?.lang);
  const inEnglish = (key: string): string | undefined =>
    [...english, ...fetchedEnglish].find((each) => typeof each[key] === 'string')?.[key];
  const fullKeyOf = (key: string): string =>
    inEnglish(`${gameId}.${key}`) === undefined ? key : `${gameId}.${key}`;

  function translate(shortKey: string, slots: Slots = {}): string {
    const key = fullKeyOf(shortKey);
    const formatted = formatMessage?.(key, slots);
    if (typeof formatted === 'string') return formatted;
    const hosts = messages?.[key];
    return typeof hosts === 'string'
      ? fillMessage(hosts, slots, locale)
      : fillMessage(inEnglish(key) ?? key, slots, 'en');
  }
  return Object.assign(translate, {
    locale,
    has: (key: string) => inEnglish(fullKeyOf(key)) !== undefined,
  });
}
