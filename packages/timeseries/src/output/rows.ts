// Results as records or as CSV.

import { separatedCell } from "../core.ts";
import type { Figures } from "../panel/figures.ts";
import type { Time } from "../time/clock.ts";

/** A table of results. */
export interface Sheet {
  header: string[];
  rows: Iterable<Time[]>;
}

/** The names and values of a forecast's columns. */
export function figureColumns({ values, intervals, quantiles }: Figures): [string, Float64Array][] {
  return [
    ["forecast", values],
    ...intervals.flatMap(({ level, lower, upper }): [string, Float64Array][] => [
      [`lo_${level}`, lower],
      [`hi_${level}`, upper],
    ]),
    ...quantiles.map(({ share, values: own }): [string, Float64Array] => [`q_${share}`, own]),
  ];
}

/** A record for each row. */
export function recordsOf({ header, rows }: Sheet): Record<string, Time>[] {
  return Array.from(rows, (cells) => Object.fromEntries(header.map((name, at) => [name, cells[at]])));
}

/** CSV, some lines at a time. Numbers read back exactly, and NaN is blank. */
export function* csvOf({ header, rows }: Sheet, separator = ",", decimal = "."): Generator<string> {
  const spell = (cell: Time) => {
    if (typeof cell !== "number")
      return separatedCell(cell instanceof Date ? cell.toISOString() : cell, separator);
    return Number.isNaN(cell)
      ? ""
      : decimal === "."
        ? String(cell)
        : separatedCell(String(cell).replace(".", decimal), separator);
  };
  let text = `${header.map(spell).join(separator)}\n`;
  for (const cells of rows) {
    text += `${cells.map(spell).join(separator)}\n`;
    if (text.length < 1 << 16) continue;
    yield text;
    text = "";
  }
  yield text;
}
