// Which series each row of a table belongs to.

import {
  BoostwoodError,
  type Feature,
  LevelIndex,
  type LongColumn,
  quote,
  range,
  type Steps,
} from "../core.ts";
import { readTexts } from "../table/columns.ts";

/** Each row's series, numbered as they first occur, and each series' key and first row. */
export interface Keys {
  codes: Uint32Array;
  keys: string[][];
  firstRows: number[];
}

/** The one of some texts that another stands for, also in another letter case or as 7.0 for 7; or else itself. */
function spelledAs(levels: string[] | undefined, text: string): string {
  return levels?.[LevelIndex.of(levels).find(text)] ?? text;
}

/** Reads the id columns. Cells are spelled as the `known` features have them. */
export function* readKeys(rows: number, ids: LongColumn[], known: Feature[] = []): Steps<Keys> {
  let found: Keys = { codes: new Uint32Array(rows), keys: [[]], firstRows: [0] };
  for (const [at, long] of ids.entries()) {
    const { codes, texts } = yield* readTexts(long);
    if (texts.includes(""))
      throw new BoostwoodError(
        `Column ${quote(long.name)} is blank at ${long.place(codes.indexOf(texts.indexOf("")))}, so that row is in no series.`,
      );
    const names = texts.map((text) => spelledAs(known[at]?.categories, text));
    const places = new Map(names.map((name, code) => [name, code]));
    const [merged, pairs] = [names.map((name) => places.get(name) as number), new Map<number, number>()];
    const next: Keys = { codes, keys: [], firstRows: [] };
    for (let row = 0, last = -1, code = 0; row < rows; row++) {
      const pair = found.codes[row] * names.length + merged[codes[row]];
      if (pair !== last) code = pairs.getOrInsert(pair, pairs.size);
      if (code === next.keys.length) {
        next.keys.push([...found.keys[found.codes[row]], names[codes[row]]]);
        next.firstRows.push(row);
      }
      last = pair;
      codes[row] = code;
    }
    found = next;
  }
  return found;
}

/** Each series' own values, in rising order. */
export function sortBySeries({ codes, keys }: Keys, values: Float64Array): Float64Array[] {
  const [ends, all] = [new Uint32Array(keys.length + 1), new Float64Array(values.length)];
  for (let row = 0; row < codes.length; row++) ends[codes[row] + 1]++;
  for (let code = 0; code < keys.length; code++) ends[code + 1] += ends[code];
  for (let row = 0; row < codes.length; row++) all[ends[codes[row]]++] = values[row];
  return range(0, keys.length).map((code) => {
    const own = all.subarray(ends[code - 1] ?? 0, ends[code]);
    for (let at = 1; at < own.length; at++) if (own[at] < own[at - 1]) return own.sort();
    return own;
  });
}
