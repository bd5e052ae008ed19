/** Who made something and what it is called; '' where the file doesn't say. */
export interface Credit {
  title: string;
  author: string;
}

/** A level as found in a file, not yet checked. */
export interface DraftLevel extends Credit {
  /** Where it starts, counting from 1. */
  line: number;
  text: string;
  moveLists: string[];
  /** The title was also read as a move list, and is no title if it turns out to win. */
  isTitleInDoubt?: boolean;
}

/** What the reader of one file format finds. */
export interface Draft extends Credit {
  levels: DraftLevel[];
}
