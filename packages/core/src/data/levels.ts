import type { Steps } from "../kernels/engine.ts";
import { cutRows } from "../storage/ranges.ts";
import { countWords } from "./column-type.ts";
import type { LongColumn, Piece } from "./long-column.ts";
import { firstNumberRow, sliceRows } from "./raw-table.ts";
import { countCells, type Label, MAX_LEVELS } from "./schema.ts";
import { levelName, ownText } from "./words.ts";

/** Up to this many levels, even those seen once are kept. */
const SMALL_LEVELS = 255;

/** Levels are counted exactly up to so many, and so many characters. Past that, the rarest are forgotten. */
const COUNTED = { levels: 1 << 18, characters: 1 << 23 };
/** The count is thinned only after a multiple of this many rows, which ends a block in any table. */
const STRIDE = 1 << 14;

/** Fewer cells than this say too little about what a column is for. */
export const LEAST_CELLS = 50;

/** Why a column is no feature. */
export type Reason = "identifier" | "free text";

/** How often each level of a column occurs, in bounded memory. */
class LevelCount {
  counts = new Map<string, number>();
  #cells = 0;
  #characters = 0;
  /** Whether any level has been forgotten. */
  #thinned = false;

  /** Whether it has outgrown its room. */
  get crowded(): boolean {
    return this.counts.size > COUNTED.levels || this.#characters > COUNTED.characters;
  }

  /** What the column is, if hardly any of its values comes twice. */
  get reason(): Reason | undefined {
    if (this.#thinned || this.#cells < LEAST_CELLS) return undefined;
    let [single, spaces] = [0, 0];
    for (const [name, count] of this.counts) {
      if (count > 1) continue;
      single++;
      for (let at = name.indexOf(" "); at >= 0; at = name.indexOf(" ", at + 1)) spaces++;
    }
    if (single >= this.#cells / 2 && spaces >= 3 * single) return "free text";
    return single >= 0.95 * this.#cells ? "identifier" : undefined;
  }

  add({ source, column }: Omit<Piece, "firstRow">): void {
    countWords(column).forEach((count, index) => {
      this.#count(column.words[index], count);
    });
    for (const [cell, count] of countCells({ ...column, words: [] }, source.rows)) this.#count(cell, count);
  }

  #count(cell: Label, count: number): void {
    const name = levelName(cell);
    if (name === "") return;
    const before = this.counts.get(name) ?? 0;
    this.counts.set(before === 0 ? ownText(name) : name, before + count);
    this.#cells += count;
    if (before === 0) this.#characters += name.length;
  }

  /** Forgets the rarest levels, until half the room is free. */
  thin(): void {
    this.#thinned = true;
    for (
      let least = 2;
      this.counts.size > COUNTED.levels / 2 || this.#characters > COUNTED.characters / 2;
      least = Math.ceil(least * 1.25)
    ) {
      for (const [name, count] of this.counts) {
        if (count < least && this.counts.delete(name)) this.#characters -= name.length;
      }
    }
  }

  /** The levels to keep. Among many, one that is seen once can only be memorised, so it counts as missing. */
  list(): string[] {
    const { counts } = this;
    const countOf = (name: string) => counts.get(name) as number;
    const few = counts.size <= SMALL_LEVELS && !this.#thinned;
    const levels = [...counts.keys()].filter((name) => few || countOf(name) > 1).sort();
    if (levels.length <= MAX_LEVELS) return levels;
    return levels
      .sort((a, b) => countOf(b) - countOf(a))
      .slice(0, MAX_LEVELS)
      .sort();
  }
}

/** A table in memory is one long piece. If that could crowd the count, it is cut as a file's blocks are. */
function* strides(long: LongColumn): Generator<Piece> {
  for (const piece of long.pieces()) {
    const { source, column } = piece;
    const characters = column.words.reduce((sum: number, word) => sum + String(word).length, 0);
    const mayCrowd =
      characters > COUNTED.characters / 2 ||
      column.words.length + (firstNumberRow(column, source.rows) < 0 ? 0 : source.rows) > COUNTED.levels;
    if (source.rows <= STRIDE || !mayCrowd) {
      yield piece;
      continue;
    }
    for (const [firstRow, end] of cutRows(source.rows, STRIDE)) {
      yield {
        source: { ...source, rows: end - firstRow },
        column: sliceRows(column, firstRow, end),
        firstRow,
      };
    }
  }
}

/** A category column's sorted levels or, if it `mayDrop`, why it has none worth learning from. */
export function* listLevels(long: LongColumn, mayDrop: boolean): Steps<string[] | Reason> {
  const count = new LevelCount();
  for (const piece of strides(long)) {
    count.add(piece);
    if ((piece.firstRow + piece.source.rows) % STRIDE === 0 && count.crowded) {
      const reason = mayDrop && count.reason;
      if (reason) return reason;
      count.thin();
    }
    yield;
  }
  return (mayDrop && count.reason) || count.list();
}
