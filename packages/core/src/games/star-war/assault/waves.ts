import { BANNER_TICKS, POINTS, draw } from '../field';
import { bringBoss } from './boss';
import { ASSAULT_WIDTH } from './field';
import { ENTRIES, entryPath, pointOn } from './paths';
import type { AssaultDraft } from './draft';
import type { Raider } from './state';

// Each letter is a commander, a fighter or a drone.
const FORMATIONS = [
  ['  cccc  ', ' ffffff ', 'dddddddd', 'dddddddd', ' dddddd '],
  ['c  cc  c', 'ff ff ff', 'dddddddd', ' dddddd ', '  ffff  '],
  ['   cc   ', ' ffccff ', 'dffddffd', 'ddd  ddd', 'ddd  ddd'],
  [' cc  cc ', 'dffddffd', 'dffddffd', ' dd  dd ', 'f  dd  f'],
  ['f c  c f', 'dfdccdfd', ' dfddfd ', ' ddffdd ', 'dd dd dd'],
];
const ESCORT = ['', '', '', 'fd dd df'];
const KINDS: Record<string, Raider['kind'] | undefined> = {
  c: 'commander',
  f: 'fighter',
  d: 'drone',
};

const BOSS_EVERY_WAVES = 5;
const FIRST_WAVE_ROWS = 4;
const COLUMNS = 8;
const COLUMN_PITCH = 68;
const ROW_PITCH = 58;
const LEFT_X = (ASSAULT_WIDTH - (COLUMNS - 1) * COLUMN_PITCH) / 2;
const TOP_Y = 130;
const TICKS_BETWEEN_ROWS = 70;
const TICKS_BETWEEN_COLUMNS = 13;

/** A row flies in as one file along a seeded path, from the other side than the row before. */
function lineUp(draft: AssaultDraft, letters: string, row: number): Raider[] {
  const entry = draw(draft, ENTRIES.length);
  const isMirrored = (row + draft.level) % 2 === 0;
  return [...letters].flatMap((letter, column) => {
    const kind = KINDS[letter];
    if (!kind) return [];
    const slot = { x: LEFT_X + column * COLUMN_PITCH, y: TOP_Y + row * ROW_PITCH };
    const path = entryPath(entry, isMirrored, slot);
    const { x, y } = pointOn(path, 0);
    const id = draft.level * 100 + row * COLUMNS + column;
    // Taken from 0, since negating would give the first a −0, which JSON can't keep.
    const ticks = 0 - row * TICKS_BETWEEN_ROWS - column * TICKS_BETWEEN_COLUMNS;
    return { id, kind, x, y, health: POINTS[kind], phase: 'entering', ticks, slot, path };
  });
}

export function bringWave(draft: AssaultDraft): void {
  const { level, assault } = draft;
  const hasBoss = level % BOSS_EVERY_WAVES === 0;
  const rows = hasBoss
    ? ESCORT
    : FORMATIONS[draw(draft, FORMATIONS.length)].slice(0, FIRST_WAVE_ROWS + level - 1);
  draft.enemies = rows.flatMap((letters, row) => lineUp(draft, letters, row));
  draft.bombs = [];
  draft.bannerTicks = BANNER_TICKS;
  draft.internal.waveTicks = 0;
  assault.boss = hasBoss ? bringBoss(level) : null;
  assault.isCharging = false;
}
