/** Writes a cell that is not a plain number at `out[first + place]`, and says whether it could. */
export type PutCell = (cell: unknown, place: number, out: Float64Array, first: number) => boolean;

/** Reads a record into `out` from `first` on, and says whether it could. */
export type ReadRecord = (record: object, out: Float64Array, first: number) => boolean;

/** The engine does not optimise a function that reads many more. */
const MOST_NAMES = 600;

/**
 * A function for plain records that have all of `names`. With each name spelled out it is ten times as fast as a
 * loop. There is none where code may not be made from text, as under a content security policy.
 */
export function compileRecordReader(
  names: string[],
  plain: Uint8Array,
  put: PutCell,
): ReadRecord | undefined {
  if (names.length > MOST_NAMES || names.some((name) => name in Object.prototype)) return undefined;
  // A name enters the code only as a JSON string.
  const lines = names.map(
    (name, place) => `cell = record[${JSON.stringify(name)}];
      ${plain[place] ? `if (typeof cell === "number") out[first + ${place}] = cell; else` : ""}
      if (cell === undefined || !put(cell, ${place}, out, first)) return false;`,
  );
  try {
    return new Function(
      "put",
      `return (record, out, first) => {
        let cell;
        ${lines.join("\n")}
        return Object.getPrototypeOf(record) === Object.prototype;
      }`,
    )(put);
  } catch {
    return undefined;
  }
}
