/** A file that can be read in any order, as those with an index at their end must be. */
export interface Seekable {
  size: number;
  /** Exactly these bytes, in a buffer of their own. It blocks. */
  read(offset: number, length: number): Uint8Array;
  close(): void;
}
