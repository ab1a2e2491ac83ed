import { isList } from "../core.ts";

/** Some rows of a table, by number. */
export type Rows = ArrayLike<number>;

/** No numbers, which as weights or centers means that there are none. */
export const NONE = new Float64Array(0);

/** `make` of each whole number below `count`. */
export function times<Item>(count: number, make: (at: number) => Item): Item[] {
  const items = new Array<Item>(count);
  for (let at = 0; at < count; at++) items[at] = make(at);
  return items;
}

/** The same as doubles. */
export function tabulate(count: number, make: (at: number) => number): Float64Array {
  const values = new Float64Array(count);
  for (let at = 0; at < count; at++) values[at] = make(at);
  return values;
}

/** The whole numbers from `begin` up to `end`. */
export function range(begin: number, end: number): number[] {
  return times(end - begin, (at) => begin + at);
}

/** The whole numbers below `count` that pass a test. */
export function where(count: number, test: (at: number) => boolean): number[] {
  const found: number[] = [];
  for (let at = 0; at < count; at++) if (test(at)) found.push(at);
  return found;
}

/** For each code below `count`, the places that hold it. */
export function placesByCode(codes: ArrayLike<number>, count: number): number[][] {
  const places = times<number[]>(count, () => []);
  for (let at = 0; at < codes.length; at++) places[codes[at]].push(at);
  return places;
}

/** For each code below `count`, the sum of its weights, or how often it occurs. */
export function sumByCode(
  codes: ArrayLike<number>,
  count: number,
  weights?: ArrayLike<number>,
): Float64Array {
  const sums = new Float64Array(count);
  for (let at = 0; at < codes.length; at++) sums[codes[at]] += weights ? weights[at] : 1;
  return sums;
}

/** For each of some codes, a row of `count` zeros with a 1 at that place. */
export function oneHot(codes: ArrayLike<number>, count: number): Float64Array {
  const rows = new Float64Array(codes.length * count);
  for (let row = 0; row < codes.length; row++) rows[row * count + codes[row]] = 1;
  return rows;
}

/** Some items of an array or a typed array, in a list of the same type. */
export function take<List extends ArrayLike<unknown>>(list: List, rows: Rows): List {
  const taken = new (list.constructor as ArrayConstructor)(rows.length);
  for (let at = 0; at < rows.length; at++) taken[at] = list[rows[at]];
  return taken as ArrayLike<unknown> as List;
}

/** Numbers that are stored row by row, as an array for each row. */
export function nest(values: ArrayLike<number>, width: number, rows = values.length / width): number[][] {
  return times(rows, (row) => {
    const own = new Array<number>(width);
    for (let at = 0; at < width; at++) own[at] = values[row * width + at];
    return own;
  });
}

/** A number or a list of numbers for each row, stored row by row. */
export function flatten(rows: ArrayLike<number | ArrayLike<number>>): Float64Array {
  if (!isList(rows[0])) return new Float64Array(rows as ArrayLike<number>);
  const width = rows[0].length;
  const values = new Float64Array(rows.length * width);
  for (let row = 0; row < rows.length; row++) {
    const own = rows[row] as ArrayLike<number>;
    for (let at = 0; at < width; at++) values[row * width + at] = own[at];
  }
  return values;
}

/** The sum of the products of two lists' items. */
export function dot(first: Float64Array, second: Float64Array): number {
  let sum = 0;
  for (let at = 0; at < first.length; at++) sum += first[at] * second[at];
  return sum;
}

/** Adds `factor` times one list to another, which it returns. */
export function addScaled(target: Float64Array, factor: number, source: Float64Array): Float64Array {
  for (let at = 0; at < target.length; at++) target[at] += factor * source[at];
  return target;
}

/** The greatest of some values. */
export function greatest(values: ArrayLike<number>): number {
  let most = -Infinity;
  for (let at = 0; at < values.length; at++) if (values[at] > most) most = values[at];
  return most;
}

/** Divides each row by its sum, in place. A row that sums to 0 is left as it is. */
export function normalize(values: Float64Array, width = values.length): Float64Array {
  for (let first = 0; first < values.length; first += width) {
    let sum = 0;
    for (let at = first; at < first + width; at++) sum += values[at];
    for (let at = first; sum > 0 && at < first + width; at++) values[at] /= sum;
  }
  return values;
}
