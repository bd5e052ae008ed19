import type { Draft, DraftLevel } from './draft';

/** A tag (`name` is lower case, with any leading slash) and the text since the tag before it. */
interface Tag {
  readonly name: string;
  readonly source: string;
  readonly textBefore: string;
  readonly start: number;
}

const ENTITIES = new Map(
  Object.entries({ amp: '&', lt: '<', gt: '>', quot: '"', apos: "'", nbsp: '\xa0' }),
);
const MAX_CODE_POINT = 0x10ffff;

/** Entities that a DOCTYPE declares are never expanded: they stay as written. */
function decodeEntities(text: string): string {
  return text.replace(/&(#\d{1,7}|#x[\da-f]{1,6}|[a-z]{2,4});/gi, (entity, name: string) => {
    if (name[0] !== '#') return ENTITIES.get(name) ?? entity;
    const point = Number(`0${name.slice(1)}`);
    return point <= MAX_CODE_POINT ? String.fromCodePoint(point) : entity;
  });
}

function indexAfter(xml: string, ending: string, from: number): number {
  const index = xml.indexOf(ending, from);
  return index < 0 ? xml.length : index + ending.length;
}

/** A tag also ends where the next begins, which steps into a DOCTYPE and past a missing `>`. */
function findTagEnd(xml: string, start: number): number {
  const isDeclaration = xml[start + 1] === '!';
  let quote = '';
  for (let index = start + 1; index < xml.length; index++) {
    const character = xml[index];
    if (character === '<' && !(quote && (isDeclaration || xml[index + 1] !== 'L'))) return index;
    if (character === quote) quote = '';
    else if (quote) continue;
    else if (character === '>') return index + 1;
    else if (character === '"' || character === "'") quote = character;
  }
  return xml.length;
}

function* scanTags(xml: string): Generator<Tag> {
  let textBefore = '';
  let end = 0;
  for (let start = xml.indexOf('<'); start >= 0; start = xml.indexOf('<', end)) {
    textBefore += decodeEntities(xml.slice(end, start));
    if (xml.startsWith('<!--', start)) {
      end = indexAfter(xml, '-->', start);
    } else if (xml.startsWith('<![CDATA[', start)) {
      end = indexAfter(xml, ']]>', start);
      textBefore += xml.slice(start + '<![CDATA['.length, end - ']]>'.length);
    } else {
      end = findTagEnd(xml, start);
      const source = xml.slice(start, end);
      const [, slash, name] = /^<(\/?)(?:\w+:)?(\w*)/.exec(source)!;
      yield { name: slash + name.toLowerCase(), source, textBefore, start };
      textBefore = '';
    }
  }
}

function tidy(text: string): string {
  return text.replace(/\s+/g, ' ').trim();
}

function readAttribute({ source }: Tag, name: string): string {
  const attributes = source.matchAll(/\s(\w+)\s*=\s*(?:"([^"]*)"|'([^']*)')/g);
  for (const [, key, doubleQuoted, singleQuoted] of attributes) {
    if (key.toLowerCase() === name) return tidy(decodeEntities(doubleQuoted ?? singleQuoted));
  }
  return '';
}

export function isSlc(text: string): boolean {
  if (/^\s*<(?:\?xml|SokobanLevels)/i.test(text)) return true;
  // A .sok title may hold markup too, but its line starts with "Title:".
  return /<\/(?:\w{1,20}:)?L>/.test(text) && /^[ \t>\ufeff]*</m.test(text);
}

/** Reads the XML format. A damaged level comes out with what is left of its rows. */
export function readSlc(text: string): Draft {
  const xml = text.replace(/\r\n?/g, '\n');
  const draft: Draft = { title: '', author: '', levels: [] };
  let level: DraftLevel | undefined;
  let line = 1;
  let counted = 0;
  const openLevel = (tag: Tag): DraftLevel => {
    for (; counted < tag.start; counted++) if (xml[counted] === '\n') line++;
    const title = readAttribute(tag, 'id');
    const opened = {
      title,
      author: readAttribute(tag, 'copyright'),
      line,
      text: '',
      moveLists: [],
    };
    draft.levels.push(opened);
    return opened;
  };

  for (const tag of scanTags(xml)) {
    if (tag.name === 'level') level = openLevel(tag);
    else if (tag.name === '/level') level = undefined;
    else if (tag.name === 'l') (level ??= openLevel(tag)).text += '\n';
    else if (tag.name === '/l' && level) level.text += tag.textBefore;
    else if (tag.name === '/title') (level ?? draft).title ||= tidy(tag.textBefore);
    else if (tag.name === 'levelcollection') draft.author ||= readAttribute(tag, 'copyright');
  }
  return draft;
}
