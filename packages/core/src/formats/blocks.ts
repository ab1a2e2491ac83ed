import { BoostwoodError } from "../error.ts";

/** The cells in a block of a source that is not text. */
const BLOCK_CELLS = 1 << 18;
const BLOCK_ROWS = 1 << 14;

/** The rows in a block of so many columns. */
export function blockRows(columns: number): number {
  return Math.min(BLOCK_ROWS, Math.ceil(BLOCK_CELLS / columns));
}

/** The bounds of the blocks that some rows are cut into. No rows make one empty block. */
export function* cutRows(rows: number, columns: number): Generator<{ begin: number; end: number }> {
  const size = blockRows(columns);
  for (let begin = 0; begin === 0 || begin < rows; begin += size)
    yield { begin, end: Math.min(rows, begin + size) };
}

/** Says where the rows of a block are, if `first` rows of the source come before it. */
export function placeAfter(first: number, source: string): (row: number) => string {
  return (row) => `row ${first + row} of ${source}`;
}

/** Runs a library's decoder, and blames the file for whatever it throws. */
export function decoding<Result>(file: string, format: string, decode: () => Result): Result {
  try {
    return decode();
  } catch (cause) {
    if (cause instanceof BoostwoodError) throw cause;
    throw new BoostwoodError(
      `Cannot read ${file} as ${format}: ${(cause as Error).message}. It may be damaged or cut short.`,
      { cause },
    );
  }
}
