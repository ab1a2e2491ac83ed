/** Writes a cell that is not a plain number at `out[first + place]`, and says whether it could. */
export type PutCell = (cell: unknown, place: number, out: Float64Array, first: number) => boolean;

/** Reads a record into `out` from `first` on, and says whether it could. */
export type ReadRecord = (record: object, out: Float64Array, first: number) => boolean;

/** The engine does not optimise a function that reads many more. */
const MOST_NAMES = 600;

/**
 * A function for plain records that have all of `names`, or for arrays if those are positions. With each name spelled out it is ten times as fast as a
 * loop. There is none where code may not be made from text, as under a content security policy.
 */
export function compileRecordReader(
  names: (string | number)[],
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
        return ${typeof names[0] === "number" ? "true" : "Object.getPrototypeOf(record) === Object.prototype"};
      }`,
    )(put);
  } catch {
    return undefined;
  }
}

/**
 * What copies a run of records into `columns`, which holds one name's cells after another's. It flags the names that it has
 * done: those that hold a number in every record of the run.
 */
export function numberCopier(
  records: readonly object[],
  names: (string | number)[],
  columns: Float64Array,
): ((begin: number, end: number) => Uint8Array) | undefined {
  const done = new Uint8Array(names.length);
  const read = compileRecordReader(names, done.slice().fill(1), (_, place) => {
    done[place] = 0;
    return true;
  });
  if (!read) return undefined;
  const cells = new Float64Array(names.length);
  return (begin, end) => {
    done.fill(1);
    for (let row = begin; row < end; row++) {
      if (!read(records[row], cells, 0)) return done.fill(0);
      for (let at = 0; at < cells.length; at++) columns[at * records.length + row] = cells[at];
    }
    return done;
  };
}
