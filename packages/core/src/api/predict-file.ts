import { ColumnNames, type ColumnReference } from "../data/names.ts";
import { cellAt, type RawColumn, type RawTable } from "../data/raw-table.ts";
import { namedColumns } from "../data/role-columns.ts";
import { categoryNames, type Feature, type Label } from "../data/schema.ts";
import { setAside } from "../data/unnamed-columns.ts";
import { BoostwoodError } from "../error.ts";
import type { Interval } from "../model/intervals.ts";
import { checkOptions } from "../options/check.ts";
import { INTERVAL_OPTIONS, KEEP_OPTIONS, PREDICT_OPTIONS } from "../options/data-table.ts";
import { FILE_OPTIONS } from "../options/file-table.ts";
import { RUN_OPTIONS } from "../options/table.ts";
import type { PredictOptions } from "./predictor.ts";
import { type FileOptions, type Input, listSources, readSources } from "./sources.ts";

/** The predictions for some rows of a file. */
export interface PredictedRows {
  /** Each row's likeliest class, or its value for each of the model's outputs. */
  predictions: ArrayLike<Label>;
  /** For a classifier, each row's probability of every class. */
  probabilities?: Float64Array;
  /** The bounds at each `level` that was asked for. */
  intervals?: Interval[];
  /** The text of the columns that `keep` asked for. */
  kept: { name: string; cells: string[] }[];
}

/** The SHAP values of some rows of a file, as `explain` gives them. */
export type ExplainedRows = Pick<PredictedRows, "kept"> & { values: Float64Array };

/** The options of `predictFile`. */
export type PredictFileOptions = FileOptions &
  PredictOptions & { keep?: ColumnReference[]; level?: number | number[] };

const KEEP_ROLE = `option "keep"`;

function textOf(column: RawColumn, rows: number): string[] {
  const cells = new Array<string>(rows);
  for (let row = 0; row < rows; row++) {
    const cell = cellAt(column, row);
    if (typeof cell !== "number") cells[row] = String(cell);
    else if (Number.isNaN(cell)) cells[row] = "";
    else cells[row] = column.dates ? new Date(cell).toISOString() : String(cell);
  }
  return cells;
}

/** Runs `predict` on each block of an input's rows. No block is read long before it is asked for. */
export async function* predictFile<Answer>(
  input: Input,
  options: PredictFileOptions,
  features: Feature[],
  predict: (table: RawTable) => Promise<Answer>,
): AsyncGenerator<Answer & Pick<PredictedRows, "kept">> {
  const { keep = [], offset = false } = checkOptions(options, {
    ...KEEP_OPTIONS,
    ...INTERVAL_OPTIONS,
    ...FILE_OPTIONS,
    ...PREDICT_OPTIONS,
    ...RUN_OPTIONS,
  });
  if (offset !== false && !namedColumns("offset", offset))
    throw new BoostwoodError(`For a file, option "offset" must name a column.`);
  // Any record may lack a key, so only the end of the input shows that none had it.
  const unseen = new Map<ColumnReference, ColumnNames>();
  const seen = new Set<ColumnReference>();
  const keptOf = (table: RawTable) => {
    const names = new ColumnNames(table.names);
    return keep.map((reference) => {
      if (table.layout === "records" && names.find(reference) < 0) {
        if (table.rows > 0) unseen.set(reference, names);
        return { name: String(reference), cells: new Array<string>(table.rows).fill("") };
      }
      seen.add(reference);
      const [column] = table.read([names.require(reference, KEEP_ROLE)]);
      return { name: column.name, cells: textOf(column, table.rows) };
    });
  };
  const sources = listSources(input);
  for await (const { table, source } of readSources(
    sources,
    [...categoryNames(features), ...keep],
    options,
  )) {
    try {
      yield { kept: keptOf(table), ...(await predict(setAside(table, [], keep))) };
    } catch (cause) {
      if (sources.length === 1 || !(cause instanceof BoostwoodError) || cause.message.includes(source.name))
        throw cause;
      throw new BoostwoodError(`In ${source.name}: ${cause.message}`, { cause });
    }
  }
  for (const [reference, names] of unseen) if (!seen.has(reference)) names.require(reference, KEEP_ROLE);
}
