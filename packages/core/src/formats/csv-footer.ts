import { countWords } from "../data/column-type.ts";
import { cellAt, numberAt, type RawColumn } from "../data/raw-table.ts";
import { readWord } from "../data/words.ts";
import { BoostwoodError, quote } from "../error.ts";
import type { ParsedBlock } from "./csv-block.ts";

const TOTAL =
  /^(?:(?:grand |sub-?)?totals?(?:[ :(].{0,30})?|(?:sum|summe|gesamt(?:summe|ergebnis)?|insgesamt|totaal|totale|totalt|suma|razem|итого|всего|合计|合計|总计|総計|합계):?)$/i;
const NOTE = /^(?:[*#©†]|(?:sources?|notes?|quelle|generated|exported|copyright)\b)/i;

/** Totals may be followed by a few more rows, such as averages. */
const LAST_ROWS = 3;
/** How many columns are added up to find a totals row that has no label. */
const SUMMED_COLUMNS = 4;
/** With fewer rows, a last one that looks like totals is likely chance. */
const FEW_ROWS = 4;

interface Row {
  line: number;
  cells: unknown[];
}

const isText = (cell: unknown): cell is string =>
  typeof cell === "string" && readWord(cell, ".").kind === "text";

function numberIn(cell: unknown): number {
  return typeof cell === "number" ? cell : NaN;
}

/** What some rows of a file add up to. */
export interface FooterTally {
  rows: number;
  labels: [label: unknown, count: number][];
  sums: { sum: number; terms: number }[];
}

/** Watches a file's blocks for last rows that fit the table but are not data: totals and notes. */
export class FooterWatch {
  readonly #file: string;
  readonly #labelCounts = new Map<unknown, number>();
  readonly #sums: { position: number; sum: number; terms: number }[];
  #last: Row[] = [];
  #rows = 0;

  /** The `verbatim` columns are those that hold no numbers. */
  constructor(file: string, verbatim: boolean[]) {
    this.#file = file;
    this.#sums = verbatim
      .flatMap((isWords, position) => (isWords ? [] : [{ position, sum: 0, terms: 0 }]))
      .slice(-SUMMED_COLUMNS);
  }

  add({ columns, lines }: ParsedBlock): void {
    const rows = lines.length;
    this.#rows += rows;
    for (const column of columns) this.#countLabels(column);
    for (const total of this.#sums) {
      let { sum, terms } = total;
      for (let row = 0; row < rows; row++) {
        const value = numberAt(columns[total.position], row) || 0;
        sum += value;
        if (value !== 0) terms++;
      }
      Object.assign(total, { sum, terms });
    }
    for (let row = Math.max(0, rows - LAST_ROWS); row < rows; row++)
      this.#last.push({ line: lines[row], cells: columns.map((column) => cellAt(column, row)) });
    this.#last = this.#last.slice(-LAST_ROWS);
  }

  /** What it has seen. */
  get tally(): FooterTally {
    return { rows: this.#rows, labels: [...this.#labelCounts], sums: this.#sums };
  }

  /** Takes in what was seen of earlier rows. */
  include({ rows, labels, sums }: FooterTally): void {
    this.#rows += rows;
    for (const [label, count] of labels)
      this.#labelCounts.set(label, (this.#labelCounts.get(label) ?? 0) + count);
    for (const [at, total] of this.#sums.entries()) {
      total.sum += sums[at].sum;
      total.terms += sums[at].terms;
    }
  }

  /** Refuses the file if the rows so far end in a footer. */
  check(): void {
    if (this.#rows < FEW_ROWS) return;
    for (const [at, row] of this.#last.entries()) {
      const following = this.#last.length - at;
      const sign = this.#describeWords(row) ?? (following === 1 ? this.#describeSums(row) : undefined);
      if (sign === undefined) continue;
      throw new BoostwoodError(
        `Line ${row.line} of ${this.#file} looks like ${sign}. Set option "skipFooter" to ${following} to leave it out, or to 0 if it is data.`,
      );
    }
  }

  #countLabels(column: RawColumn): void {
    const counts = this.#labelCounts;
    column.words.forEach((word, index) => {
      if (!TOTAL.test(word as string) || (counts.size >= 1000 && !counts.has(word))) return;
      counts.set(word, (counts.get(word) ?? 0) + countWords(column)[index]);
    });
  }

  #describeWords({ cells }: Row): string | undefined {
    const texts = cells.filter(isText);
    const [first] = texts;
    if (texts.length === 0) return undefined;
    // A word that other rows have too is a level like any other.
    const isLabel = (text: string) =>
      this.#labelCounts.get(text) === texts.filter((other) => other === text).length;
    if (isLabel(first) && texts.every((text) => text === first || /^all$/i.test(text)))
      return `a totals row: it holds ${quote(first)}`;
    const isAlone = cells.length > 1 && cells.filter((cell) => !Number.isNaN(cell)).length === 1;
    return isAlone && first === cells[0] && NOTE.test(first)
      ? `a note: it holds only ${quote(first)}`
      : undefined;
  }

  #describeSums({ cells }: Row): string | undefined {
    const totals = this.#sums.filter(({ position, sum, terms }) => {
      const value = numberIn(cells[position]);
      return terms > 2 * FEW_ROWS && value !== 0 && Math.abs(sum - 2 * value) <= 1e-6 * Math.abs(value);
    });
    const filled = this.#sums.filter(({ position }) => numberIn(cells[position]));
    return totals.length > 1 && totals.length >= filled.length - 1
      ? "a totals row: its numbers are the sums of those above"
      : undefined;
  }
}
