/** Clockwise quarter turns of something drawn facing up. */
export const QUARTER_TURNS = { up: 0, right: 1, down: 2, left: 3 };
