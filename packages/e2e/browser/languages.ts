import { en } from '../../react/src/locales/en';
import { zhCN } from '../../react/src/locales/zh-CN';

/** Every word a third longer and never shorter than two letters more, as in German. */
function lengthen(text: string) {
  return text.replace(/\{\w+(\}|, plural,.*?\}\})|[A-Za-z]{3,}/g, (word) =>
    word.startsWith('{') ? word : word + 'ungens'.slice(0, Math.max(2, word.length * 0.4)),
  );
}

const long = Object.fromEntries(Object.entries(en).map(([key, text]) => [key, lengthen(text)]));

export const LANGUAGES = {
  English: en,
  Chinese: zhCN,
  // English has a sign for the speed, where others have a word.
  long: { ...long, replayTimes: '{speed}-fach', lang: 'de', dir: '' },
};
