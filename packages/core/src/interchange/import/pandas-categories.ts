import type { Label } from "../../data/schema.ts";

/** What LightGBM noted of a column in training. */
export interface ColumnInfo {
  /** Whether it was to be split as a category. */
  categorical: boolean;
  /** The fewest categories of which its values could be the codes. */
  needs: number;
  /** A category's codes. */
  codes?: number[];
}

/** Reads a word of `feature_infos`: `none` for a column that was of no use, `[low:high]`, or codes between colons. */
export function readColumnInfo(word: string, declared: boolean): ColumnInfo {
  if (word === "none") return { categorical: declared, needs: 0, codes: declared ? [] : undefined };
  const numbers = word.replace(/[[\]]/g, "").split(":").map(Number);
  const codes = numbers.filter((code) => Number.isInteger(code) && code >= 0);
  const needs = codes.reduce((most, code) => Math.max(most, code + 1), 0);
  if (!word.startsWith("[")) return { categorical: true, needs, codes };
  return { categorical: false, needs: codes.length === 2 ? needs : Infinity };
}

/** Gives each list in turn the first of the remaining positions that it fits. */
function firstFits(lists: Label[][], positions: number[], infos: ColumnInfo[]): number[] {
  const found: number[] = [];
  for (const position of positions)
    if (found.length < lists.length && infos[position].needs <= lists[found.length].length)
      found.push(position);
  return found;
}

/**
 * The column of each list of `pandas_categorical`, or nothing for one that could belong to several. The file has a list
 * for each column of dtype `category`, in order, but does not say which those were: an ordered one is split as
 * a number, and a column of whole numbers may be split as a category.
 */
export function placeLists(lists: Label[][], infos: ColumnInfo[]): (number | undefined)[] {
  const all = [...infos.keys()];
  for (const positions of [all.filter((position) => infos[position].categorical), all]) {
    const earliest = firstFits(lists, positions, infos);
    if (earliest.length < lists.length) continue;
    const latest = firstFits(lists.toReversed(), positions.toReversed(), infos).reverse();
    return earliest.map((position, at) => (position === latest[at] ? position : undefined));
  }
  return lists.map(() => undefined);
}
