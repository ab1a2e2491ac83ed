// Tables and files, as columns that are found by name.

import type { FileOptions } from "@boostwood/core";
import {
  BoostwoodError,
  ColumnNames,
  columnsOf,
  finishSync,
  type LongColumn,
  type LongTable,
  openTable,
  type Steps,
  type Table,
  withTable,
} from "../core.ts";

/** A table, or the paths of files. */
export type Rows = Table | string | URL | readonly string[];

/** A column as codes, and the text of each. A blank is the empty text. */
export interface Texts {
  codes: Uint32Array;
  texts: string[];
}

/** A table's columns by name. */
export class Columns {
  readonly table: LongTable;
  readonly #names: InstanceType<typeof ColumnNames>;

  constructor(table: LongTable) {
    if (table.rows === 0) throw new BoostwoodError("The table has no rows.");
    this.table = table;
    this.#names = new ColumnNames(table.names);
  }

  /** The position of a column, or -1. */
  find(name: string): number {
    return this.#names.find(name);
  }

  /** A column. `role` says what needs it. */
  get(name: string | number, role: string): LongColumn {
    return columnsOf(this.table, [this.#names.require(name, role)])[0];
  }
}

function isPath(rows: Rows): rows is string | URL | readonly string[] {
  return (
    typeof rows === "string" || rows instanceof URL || (Array.isArray(rows) && typeof rows[0] === "string")
  );
}

/** What `use` makes of a table, or of files in which the columns `verbatim` keep their spelling. */
export async function withColumns<Result>(
  rows: Rows,
  verbatim: (string | number)[],
  options: FileOptions,
  use: (columns: Columns) => Steps<Result>,
): Promise<Result> {
  if (!isPath(rows)) return finishSync(use(new Columns(openTable(rows))));
  return withTable(rows, { ...options, categorical: verbatim }, (table) => use(new Columns(table)));
}

/** Reads a column as text. The codes are in the order in which they first occur. */
export function* readTexts(long: LongColumn): Steps<Texts> {
  const [codes, byText, byNumber] = [
    new Uint32Array(long.rows),
    new Map<string, number>(),
    new Map<number, number>(),
  ];
  const codeOf = (text: string) => byText.getOrInsert(text, byText.size);
  for (const { source, column, firstRow } of long.pieces()) {
    const { ids, words, numbers, offset, stride, dates } = column;
    const ofWords = new Int32Array(words.length + 1).fill(-1);
    const ofNumber = (value: number) =>
      codeOf(Number.isNaN(value) ? "" : dates ? new Date(value).toISOString() : String(value));
    for (let row = 0; row < source.rows; row++) {
      const id = ids ? ids[row] : 0;
      if (id > 0 && ofWords[id] < 0) ofWords[id] = codeOf(String(words[id - 1]).trim());
      codes[firstRow + row] =
        id > 0 ? ofWords[id] : byNumber.getOrInsertComputed(numbers[offset + row * stride], ofNumber);
    }
    yield;
  }
  return { codes, texts: [...byText.keys()] };
}

/** Some texts in the order in which people count: A2 before A10. It is the same in every locale. */
export function sortTexts(texts: string[]): string[] {
  const keyed = texts.map((text) => [
    `${text.replace(/\d+/g, (digits) => digits.padStart(24, "0"))}\0${text}`,
    text,
  ]);
  return keyed.sort(([a], [b]) => (a < b ? -1 : 1)).map(([, text]) => text);
}
