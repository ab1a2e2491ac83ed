import { SET_DECIMAL } from "../data/column-type.ts";
import { type DateOrder, shownOrder } from "../data/dates.ts";
import { type Decimal, type Reading, readWord } from "../data/words.ts";
import { BoostwoodError, quote } from "../error.ts";
import type { Row } from "./csv-sample.ts";

/** The mark that a cell shows to be the decimal one, if it is a number under only one. */
function shownMark(cell: string): string | undefined {
  if (!/[.,]\d/.test(cell)) return undefined;
  const point = "value" in readWord(cell, ".,");
  return point === "value" in readWord(cell, ",.") ? undefined : point ? "." : ",";
}

/** A column of `1,234` and `567` more likely counts thousands than has three decimals in only some rows. */
function findLikelyThousands(rows: Row[], mark: string): { row: Row; cell: string } | undefined {
  const lone = new RegExp(`^-?[1-9]\\d{0,2}[${mark}]\\d{3}$`);
  for (let at = 0; at < (rows[0]?.cells.length ?? 0); at++) {
    const marked = rows.filter(({ cells }) => lone.test(cells[at]));
    if (marked.length > 1 && rows.some(({ cells }) => /^-?[1-9]\d\d$/.test(cells[at])))
      return { row: marked[0], cell: marked[0].cells[at] };
  }
  return undefined;
}

/** How a file's first rows spell numbers. `place` says where a row is. */
export function chooseDecimal(separator: string, rows: Row[], place: (row: Row) => string): Decimal {
  const marks = rows.flatMap(({ cells }) => cells.map(shownMark));
  const [points, commas] = [".", ","].map((mark) => marks.filter((shown) => shown === mark).length);
  if (points > 0) return commas === 0 ? ".," : separator === ";" && commas >= points ? "," : ".";
  // Elsewhere than among semicolons, a few decimal commas are more likely slips.
  if (commas > 0) return separator === ";" || commas > Math.max(1, rows.length / 4) ? ",." : ".";
  const assumed = separator === ";" ? "," : ".";
  const doubt = separator === "," ? undefined : findLikelyThousands(rows, assumed);
  const other = assumed === "." ? "," : ".";
  if (!doubt) return findLikelyThousands(rows, other) ? (`${assumed}${other}` as Decimal) : assumed;
  throw new BoostwoodError(
    `${quote(doubt.cell)} at ${place(doubt.row)} could have a decimal mark or a thousands separator, and no other number shows which. ${SET_DECIMAL}.`,
  );
}

/** The order of day and month, if every column in which it matters shows the same one. */
export function chooseDateOrder(columns: Reading[][]): DateOrder | undefined {
  const orders = columns
    .map((readings) =>
      readings
        .filter((reading) => reading.kind === "date")
        .filter((date) => date.dayFirst !== date.monthFirst),
    )
    .filter((dates) => dates.length > 0)
    .map(shownOrder);
  return orders.every((order) => order === orders[0]) ? orders[0] : undefined;
}

/** The cells that option "missing" turns into blanks: its words in any letter case, its numbers in any spelling. */
export class MissingCells {
  readonly #words: Set<string>;
  readonly #decimal: Decimal;
  readonly numbers: number[];

  constructor(listed: readonly (string | number)[], decimal: Decimal) {
    this.#words = new Set(listed.map(MissingCells.#key));
    this.#decimal = decimal;
    this.numbers = listed.flatMap((cell) => MissingCells.#values(String(cell), "."));
  }

  has(word: string): boolean {
    if (this.#words.size === 0) return false;
    if (this.#words.has(MissingCells.#key(word))) return true;
    return this.numbers.length > 0 && this.numbers.includes(MissingCells.#values(word, this.#decimal)[0]);
  }

  static #key(cell: string | number): string {
    return String(cell).trim().normalize().toLowerCase();
  }

  static #values(word: string, decimal: Decimal): number[] {
    const reading = readWord(word, decimal);
    return reading.kind === "number" ? [reading.value] : [];
  }
}
