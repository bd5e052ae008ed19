export type Slots = Readonly<Record<string, string | number>>;

export type Messages = Readonly<Record<string, string>>;

/** The text of a message, with its slots filled. A key that nobody has is its own text. */
export type Translate = (key: string, slots?: Slots) => string;

export interface Wording {
  readonly messages?: Readonly<Record<string, unknown>>;
  formatMessage?(key: string, slots: Slots): string | undefined;
}

/** The host's `formatMessage` comes first, then its `messages`, then English. */
export function translator(english: Messages, { messages, formatMessage }: Wording): Translate {
  return (key, slots = {}) => {
    const formatted = formatMessage?.(key, slots);
    if (typeof formatted === 'string') return formatted;
    const text = [messages?.[key], english[key]].find((each) => typeof each === 'string') ?? key;
    return text.replace(/\{(\w+)\}/g, (slot, name: string) => String(slots[name] ?? slot));
  };
}
