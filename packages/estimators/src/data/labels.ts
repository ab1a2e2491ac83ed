import {
  BoostwoodError,
  columnOf,
  isList,
  type Label,
  LevelIndex,
  quote,
  quoteList,
  readNumbers,
  rowSource,
} from "../core.ts";

/** A class or a number for each row. */
export type Targets = ArrayLike<Label>;

/** Greater targets could overflow when they are squared and summed. */
const MOST_TARGET = 1e100;

const LABEL_TYPES = ["number", "string", "boolean", "bigint"];

/** Checks that `given` is a list with one plain value for each of `rows`. */
export function requireList<List>(name: string, given: List, rows?: number): NonNullable<List> {
  if (!isList(given))
    throw new BoostwoodError(`${name} must be an array with a value for each row, not ${quote(given)}.`);
  if (given.length !== (rows ?? given.length))
    throw new BoostwoodError(`${name} has ${given.length} values, but there are ${rows} rows.`);
  if (isList(given[0])) throw new BoostwoodError(`${name} must have one value for each row, not an array.`);
  return given;
}

/** Orders values as NumPy does, and those of different types by the type's name. */
export function compareLabels(a: Label, b: Label): number {
  if (typeof a !== typeof b) return typeof a < typeof b ? -1 : 1;
  return a < b ? -1 : Number(a > b);
}

/** The distinct values of a list, in order. None may be missing, and all must be of one type. */
export function distinct(name: string, values: Targets): Label[] {
  const seen = new Set<Label>();
  for (let row = 0; row < values.length; row++) seen.add(values[row]);
  const type = typeof values[0];
  for (const value of seen) {
    const isMissing = value === "" || Number.isNaN(value) || !LABEL_TYPES.includes(typeof value);
    if (!isMissing && typeof value === type) continue;
    const row = Array.from(values).findIndex((own) => Object.is(own, value) || own === value);
    const advice = isMissing
      ? "Every row needs a number, a text or a boolean"
      : `Row 0 is a ${type}, and all must be of one type`;
    throw new BoostwoodError(`${name} is ${quote(value)} at row ${row}. ${advice}.`);
  }
  return [...seen].sort(compareLabels);
}

/** Whether a value is a number that cannot be a class. */
export function isFraction(value: Label): boolean {
  return typeof value === "number" && !Number.isInteger(value);
}

/** The classes among some labels, in order. */
export function classesOf(name: string, labels: Targets): Label[] {
  const classes = distinct(name, labels);
  const fraction = classes.find(isFraction);
  if (fraction !== undefined)
    throw new BoostwoodError(
      `${name} holds ${fraction}, which is no class. Classes are whole numbers, text or booleans; amounts need a regressor.`,
    );
  return classes;
}

/** Each label's place among `classes`, or -1. */
export function findCodes(labels: Targets, classes: readonly Label[]): Float64Array {
  const places = new Map(classes.map((label, place) => [label, place]));
  const codes = new Float64Array(labels.length);
  // Comparing with two classes is quicker than a lookup.
  const [first, second = first] = classes;
  for (let row = 0; row < codes.length; row++) {
    const label = labels[row];
    codes[row] = label === first ? 0 : label === second ? 1 : (places.get(label) ?? -1);
  }
  return codes;
}

/** One label's place among `classes`, however it is spelled. `role` says who named it. */
export function requireClass(label: Label, classes: readonly Label[], role: string): number {
  const place = LevelIndex.of(classes).find(label);
  if (Number.isNaN(place))
    throw new BoostwoodError(`${role} names ${quote(label)}, but the classes are ${quoteList(classes)}.`);
  return place;
}

/** A list as finite numbers. */
export function amountsOf(name: string, values: Targets): Float64Array {
  const amounts = readNumbers(rowSource(values.length), columnOf(name, values));
  for (let row = 0; row < amounts.length; row++) {
    if (!(Math.abs(amounts[row]) <= MOST_TARGET))
      throw new BoostwoodError(
        `${name} is ${quote(values[row])} at row ${row}. Every row needs a number within ±${MOST_TARGET}.`,
      );
  }
  return amounts;
}
