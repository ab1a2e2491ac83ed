import { BoostwoodError, quote } from "../error.ts";
import type { DATA_OPTIONS } from "../options/data-table.ts";
import type { OptionsOf } from "../options/spec.ts";
import { ColumnReader, readNumbers } from "./column-reader.ts";
import { inferType } from "./column-type.ts";
import { ColumnNames } from "./names.ts";
import { type RawColumn, type RawTable, type RowSource, selectRows, tableOf } from "./raw-table.ts";
import { namedColumns, readOffsets, readRole } from "./role-columns.ts";
import { countCells, type Feature, type Label } from "./schema.ts";
import { selectSparseRows } from "./sparse-table.ts";
import { Target } from "./target.ts";

/** The options that give columns their roles. */
export type Roles = Omit<OptionsOf<typeof DATA_OPTIONS>, "like"> & {
  like?: { readonly features: Feature[]; readonly classes?: Label[]; readonly offset?: string[] };
};

/** A table's rows of positive weight, with its columns sorted by role. */
export interface Examples {
  /** The columns that have no other role. */
  inputs: RawTable;
  /** The names of all the table's columns. */
  columns: string[];
  /** The names of the columns that were declared to be categories. */
  categorical: Set<string>;
  targets: Target[];
  /** The names of the targets. A single one that came without a column has none. */
  targetNames: string[];
  /** Each row's starting scores, one whole column after another. Empty if there are none. */
  offsets: Float64Array;
  /** Set if there are offsets: the columns that held them. */
  offsetNames?: string[];
  /** For a sparse table, what an absent cell means and which columns to leave out. */
  sparse?: { absent: "zero" | "missing"; ignored: Set<number> };
  /** If rows of weight 0 were dropped, the table's number for each row that is left, and how many it had. */
  kept?: { rows: Uint32Array; of: number };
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

/** A column as checked weights. */
export function readWeights(source: RowSource, column: RawColumn): Float64Array {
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

/** A column as groups, numbered from 0. */
export function readGroups(source: RowSource, column: RawColumn): Float64Array {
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

/** A sparse table's features are numbered, and its named columns have the roles that their format gives them. */
function sparseRoles({ names }: RawTable, { ignore = [], absent = "zero", ...roles }: Roles) {
  if (roles.categorical?.length)
    throw new BoostwoodError(
      `Option "categorical" does not work with sparse data, whose columns are all numbers.`,
    );
  const named = ignore.find((reference) => !/^\d+$/.test(String(reference)));
  if (named !== undefined)
    throw new BoostwoodError(`Option "ignore" names ${quote(named)}, but sparse columns have only numbers.`);
  if (names.includes("label") && !roles.labels) roles.target ??= "label";
  if (names.includes("qid")) roles.group ??= "qid";
  return { roles: roles as Roles, sparse: { absent, ignored: new Set(ignore.map(Number)) } };
}

/** Gives each column its role, and checks all but the features. */
export function collectExamples(table: RawTable, given: Roles): Examples {
  if (table.rows === 0) throw new BoostwoodError("The table has no rows.");
  const { roles, sparse } = table.sparse ? sparseRoles(table, given) : { roles: given, sparse: undefined };
  if (roles.absent)
    throw new BoostwoodError(`Option "absent" is for sparse data. This table has every cell.`);
  if ((roles.target === undefined) === (roles.labels === undefined)) {
    throw new BoostwoodError(
      `Give either "target" (--target), the column to predict, or "labels", its values.`,
    );
  }
  const names = new ColumnNames(table.names);
  const positionsOf = (option: "ignore" | "categorical") =>
    (roles[option] ?? []).map((reference) => names.require(reference, `option "${option}"`));
  const taken = new Set(positionsOf("ignore"));
  const categorical = new Set(positionsOf("categorical").map((position) => table.names[position]));
  const take = (option: "target" | "labels" | "offset" | "weight" | "group" | "time") => {
    const source = roles[option];
    if (source === undefined) return { columns: [], named: false };
    const columns = readRole(table, names, option, source);
    const named = namedColumns(option, source);
    for (const reference of named ?? []) taken.add(names.find(reference));
    if (columns.length > 1 && !["target", "labels", "offset"].includes(option))
      throw new BoostwoodError(`Option "${option}" takes one value for each row, not ${columns.length}.`);
    return { columns, named: named !== undefined };
  };
  const target = take(roles.labels ? "labels" : "target");
  const offset = take("offset");
  const [weight, group, time] = (["weight", "group", "time"] as const).map((option) =>
    take(option).columns.at(0),
  );
  const targetNames = target.named || target.columns.length > 1 ? target.columns.map(({ name }) => name) : [];
  if (new Set(targetNames).size < targetNames.length)
    throw new BoostwoodError(`Option "target" names a column twice.`);
  const wanted = sparse ? [] : roles.like?.features.map(({ name }) => names.find(name));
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
    inputs: {
      ...tableOf(source, table.layout, inputs.map(keep)),
      sparse: table.sparse && kept ? selectSparseRows(table.sparse, kept) : table.sparse,
    },
    columns: sparse ? [] : table.names,
    categorical,
    sparse,
    kept: kept && { rows: kept, of: table.rows },
    targets: target.columns.map(
      (column) =>
        new Target(source, keep(column), textClasses || (target.named && categorical.has(column.name))),
    ),
    targetNames,
    offsets: readOffsets(source, offset.columns.map(keep)),
    offsetNames:
      roles.offset === undefined
        ? undefined
        : offset.columns.filter(() => offset.named).map(({ name }) => name),
    positive: roles.positive,
    weights: kept ? weights.filter((value) => value > 0) : weights,
    groups: group && readGroups(source, keep(group)),
    times: time && readTimes(source, keep(time)),
  };
}
