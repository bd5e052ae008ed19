// Each file of `locales` is a language, named by its tag. English is built in.
const FILES = import.meta.glob<Record<string, object>>([
  '../../react/src/locales/??{,-??}.ts',
  '!**/en.ts',
]);

/** Its readers write other characters than those of `zh-CN`. */
const TRADITIONAL_CHINESE = ':lang(zh-Hant),:lang(zh-TW),:lang(zh-HK),:lang(zh-MO)';

const fetched = new Map<string, object>();

const tagOf = (file: string): string => file.slice(file.lastIndexOf('/') + 1, -'.ts'.length);

/** The file for the nearest `lang`, or else for its language as spoken in another region. */
function fileFor(element: Element): string | undefined {
  const files = Object.keys(FILES);
  const isIn = (tag: string): boolean => element.matches(`:lang(${tag})`);
  const exact = files.find((file) => isIn(tagOf(file)));
  if (exact || element.matches(TRADITIONAL_CHINESE)) return exact;
  return files.find((file) => isIn(tagOf(file).slice(0, 2)));
}

/** The messages in an element's language. Until they have come, or if they can't, it speaks English. */
export function messagesFor(element: Element, onArrival: () => void): object | undefined {
  const file = fileFor(element);
  if (!file) return undefined;
  if (fetched.has(file)) return fetched.get(file);
  FILES[file]().then((module) => {
    fetched.set(file, module[tagOf(file).replace('-', '')]);
    onArrival();
  }, console.error);
  return undefined;
}
