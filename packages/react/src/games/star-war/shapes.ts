/** A size in pixels of the field, then path data for the right half, about the centre. */
export type Shape = readonly [
  width: number,
  height: number,
  hull: string,
  panels?: string,
  lights?: string,
];

export const SHIPS = {
  ship: [
    64,
    56,
    'M0-28q6 6 7 22l3 2v-20h4v23l18 14v11l-20-5-4 3H0',
    'M0-15q5 5 4 16L0 4M14 6l14 10v3l-14-4',
    'M0 22h6l-3 6H0',
  ],
  drone: [
    50,
    40,
    'M0-14q13 0 15 10l3-14 7 6V8l-8 12-2-13q-4 8-15 8',
    'M0-8a8 8 0 010 16',
    'M0-4a4 4 0 010 8',
  ],
  fighter: [
    50,
    40,
    'M0-12l6-8 3 11 16-10-3 21-5 10-2-11-8 6-7 13',
    'M0-8h6L0 14M12-4l9-7-2 10',
    'M0-5h3L0 8',
  ],
  commander: [
    50,
    40,
    'M0-20l5 9 8-8 1 10 11 4V9l-5 11-3-12-6 3-3 7H0',
    'M0-3l17-3-4 13H0',
    'M3 1l10-3-2 6H4',
  ],
} as const;
