import { type Label, type Model, toolkit } from "@boostwood/core";

export const { csvCell } = toolkit;

/** The names of the columns that hold a model's values, or its probabilities if it has no classes. */
export function valueColumns({ outputs, targets, task }: Model): string[] {
  const prefix = task === "multilabel" ? "p_" : targets ? "prediction_" : "q_";
  return outputs?.map((name) => `${prefix}${name}`) ?? ["prediction"];
}

/** The names of the columns that hold the lower bounds at a level, and then the upper ones. */
export function boundColumns({ targets }: Model, level: number): string[] {
  return ["lo", "hi"].flatMap(
    (side) => targets?.map((name) => `${side}_${level}_${name}`) ?? `${side}_${level}`,
  );
}

/** Rows are written in runs so short that their pieces of text never outlive a collection. */
export const RUN_CELLS = 1 << 12;

/** Cells as text, `width` to a row. JSON spells numbers as `String` does, and much sooner. */
export function numberRows(values: ArrayLike<Label>, width: number, begin: number, end: number): string[] {
  const rows: Label[][] = [];
  for (let at = begin * width; at < end * width; ) {
    const row = [];
    while (row.length < width) row.push(values[at++]);
    rows.push(row);
  }
  const json = JSON.stringify(rows);
  // JSON has no infinity.
  return json.includes("null") ? rows.map(String) : json.slice(2, -2).split("],[");
}
