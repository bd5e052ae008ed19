/** One of the four ways across a board. */
type Direction = 'up' | 'down' | 'left' | 'right';
/** A board's extent in cells. Cells are numbered `row * columns + column`. */
interface Size {
    readonly rows: number;
    readonly columns: number;
}

export type { Direction as D, Size as S };
