import { BoostwoodError, quote } from "../error.ts";
import type { DATA_OPTIONS } from "../options/data-table.ts";
import type { OptionsOf } from "../options/table.ts";
import { ColumnReader, readNumbers } from "./column-reader.ts";
import { inferType } from "./column-type.ts";
import { ColumnNames } from "./names.ts";
import { type RawColumn, type RawTable, type RowSource, selectRows, tableOf } from "./raw-table.ts";
import { countCells, type Feature, type Label } from "./schema.ts";
import { columnOf } from "./tables.ts";
import { Target } from "./target.ts";

/** The options that give columns their roles. */
export type Roles = Omit<OptionsOf<typeof DATA_OPTIONS>, "like"> & {
  like?: { readonly features: Feature[]; readonly classes?: Label[] };
};

/** A table's rows of positive weight, with its columns sorted by role. */
export interface Examples {
  /** The columns that have no other role. */
  inputs: RawTable;
  /** The names of all the table's columns. */
  columns: string[];
  /** The names of the columns that were declared to be categories. */
  categorical: Set<string>;
  target: Target;
  targetName?: string;
  positive?: Label;
  /** Empty if all rows weigh the same. */
  weights: Float64Array;
  /** Each row's group, numbered from 0. */
  groups?: Float64Array;
  times?: Float64Array;
}

/** Weights outside this range could overflow or vanish in the gain formula. */
const WEIGHT_RANGE = [1e-50, 1e50];

/** The name of a column that has none in its file, as a saved data frame's row numbers do. */
const UNNAMED = /^Unnamed: \d+$/;

function readWeights(source: RowSource, column: RawColumn): Float64Array {
  const weights = readNumbers(source, column);
  const [least, most] = WEIGHT_RANGE;
  const bad = weights.findIndex((weight) => weight !== 0 && !(weight >= least && weight <= most));
  if (bad >= 0) {
    throw new BoostwoodError(
      `The weight ${quote(column.name)} is ${weights[bad]} at ${source.place(bad)}. A weight must be 0, or from ${least} to ${most}.`,
    );
  }
  if (weights.every((weight) => weight === 0))
    throw new BoostwoodError(`The weight ${quote(column.name)} is 0 in every row.`);
  return weights;
}

function requireComplete(
  source: RowSource,
  column: RawColumn,
  role: string,
  values: Float64Array,
): Float64Array {
  const row = values.findIndex(Number.isNaN);
  if (row >= 0)
    throw new BoostwoodError(`The ${role} ${quote(column.name)} is missing at ${source.place(row)}.`);
  return values;
}

function readGroups(source: RowSource, column: RawColumn): Float64Array {
  const reader = ColumnReader.ofLevels(source, column, [...countCells(column, source.rows).keys()]);
  return requireComplete(source, column, "group", reader.read(0, new Float64Array(source.rows)));
}

function readTimes(source: RowSource, column: RawColumn): Float64Array {
  const { type, dayFirst } = inferType(source, column);
  return requireComplete(
    source,
    column,
    "time",
    readNumbers(source, column, type === "date" ? { type, dayFirst } : undefined),
  );
}

/** Gives each column its role, and checks all but the features. */
export function collectExamples(table: RawTable, roles: Roles): Examples {
  if (table.rows === 0) throw new BoostwoodError("The table has no rows.");
  if ((roles.target === undefined) === (roles.labels === undefined)) {
    throw new BoostwoodError(`Give either "target", the column to predict, or "labels", its values.`);
  }
  const names = new ColumnNames(table.names);
  const positionsOf = (option: "ignore" | "categorical") =>
    (roles[option] ?? []).map((reference) => names.require(reference, `option "${option}"`));
  const taken = new Set(positionsOf("ignore"));
  const categorical = new Set(positionsOf("categorical").map((position) => table.names[position]));
  const take = (option: "target" | "labels" | "weight" | "group" | "time"): RawColumn | undefined => {
    const given = roles[option];
    if (given === undefined) return undefined;
    if (typeof given === "object") {
      if (given.length === table.rows) return columnOf(option, given);
      throw new BoostwoodError(
        `Option "${option}" has ${given.length} values, but the table has ${table.rows} rows.`,
      );
    }
    const position = names.require(given, `option "${option}"`);
    taken.add(position);
    return table.read([position])[0];
  };
  const [target, labels, weight, group, time] = (
    ["target", "labels", "weight", "group", "time"] as const
  ).map(take);
  const wanted = roles.like?.features.map(({ name }) => names.find(name));
  const candidates =
    wanted && !wanted.some((position) => position < 0 || taken.has(position))
      ? wanted
      : [...table.names.keys()];
  const inputs = table.read(
    candidates.filter((position) => !taken.has(position) && !UNNAMED.test(table.names[position])),
  );
  const textClasses = roles.like?.classes?.some((label) => typeof label === "string") ?? false;

  // Rows of weight 0 go before anything looks at them or numbers them.
  const weights = weight ? readWeights(table, weight) : new Float64Array(0);
  const kept = weights.includes(0)
    ? Uint32Array.from(weights.keys()).filter((row) => weights[row] > 0)
    : undefined;
  const source = kept
    ? { rows: kept.length, decimal: table.decimal, place: (row: number) => table.place(kept[row]) }
    : table;
  const keep = (column: RawColumn) => (kept ? selectRows(column, kept) : column);
  return {
    inputs: tableOf(source, table.layout, inputs.map(keep)),
    columns: table.names,
    categorical,
    target: new Target(
      source,
      keep((target ?? labels) as RawColumn),
      textClasses || (target !== undefined && categorical.has(target.name)),
    ),
    targetName: target?.name,
    positive: roles.positive,
    weights: kept ? weights.filter((value) => value > 0) : weights,
    groups: group && readGroups(source, keep(group)),
    times: time && readTimes(source, keep(time)),
  };
}
