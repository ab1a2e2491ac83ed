import { BoostwoodError, quote } from "../error.ts";
import type { Steps } from "../kernels/engine.ts";
import type { DATA_OPTIONS } from "../options/data-table.ts";
import type { OptionsOf } from "../options/spec.ts";
import { findRow, read, type Values } from "../storage/values.ts";
import type { Declared } from "./features.ts";
import { readGroups } from "./groups.ts";
import { dropWeightless, type KeptRows, listWeighted } from "./kept-rows.ts";
import type { LongColumn, Piece } from "./long-column.ts";
import { ColumnNames, type ColumnReference } from "./names.ts";
import { applyPattern, type Likeness, type Pattern } from "./pattern.ts";
import { tableOf } from "./raw-table.ts";
import { namedColumns, readOffsets, readRole, readTimes, readWeights } from "./role-columns.ts";
import { absentValue, type Label } from "./schema.ts";
import { type LongTable, StoredTable } from "./stored-table.ts";
import { Target } from "./target.ts";

/** The options that give columns their roles. */
export type Roles = Omit<OptionsOf<typeof DATA_OPTIONS>, "like"> & { like?: Pattern };

/** A table's rows of positive weight, with its columns sorted by role. */
export interface Examples {
  /** The columns that have no other role. */
  inputs: LongTable;
  /** The names of all the table's columns. */
  columns: string[];
  declared: Declared;
  /** Set if the table was read like a model or a data set. */
  like?: Likeness;
  targets: Target[];
  /** The names of the targets. A single one that came without a column has none. */
  targetNames: string[];
  /** Each row's starting scores: no column, one for all outputs, or one for each. */
  offsets: Values[];
  /** Set if there are offsets: the columns that held them. */
  offsetNames?: string[];
  /** For a sparse table, what an absent cell means and which columns to leave out. */
  sparse?: { absent: "zero" | "missing"; ignored: Set<number> };
  /** Set if rows of weight 0 were dropped. */
  kept?: KeptRows;
  positive?: Label;
  /** Empty if all rows weigh the same. */
  weights: Values;
  /** A number for each row's group. */
  groups?: Values;
  times?: Values;
}

const ROLES = ["target", "labels", "offset", "weight", "group", "time"] as const;

/** The name of a column that has none in its file, as a saved data frame's row numbers do. */
const UNNAMED = /^Unnamed: \d+$/;

/** The roles that a table has been given, with those that follow from its form or from `like`. */
export function settleRoles(
  table: Pick<LongTable, "names"> & { sparse?: object },
  given: Roles,
): { roles: Roles; sparse?: Examples["sparse"] } {
  const all = { offset: given.like?.offset?.length ? given.like.offset : undefined, ...given };
  const inherited = all.like && Number.isNaN(absentValue(all.like)) ? "missing" : "zero";
  const { ignore = [], absent = inherited, ...roles } = all;
  if (!table.sparse && all.absent)
    throw new BoostwoodError(`Option "absent" is for sparse data. This table has every cell.`);
  if (table.sparse) {
    // Its features are numbered, and its named columns have the roles that their format gives them.
    if (roles.categorical?.length)
      throw new BoostwoodError(
        `Option "categorical" does not work with sparse data, whose columns are all numbers.`,
      );
    const named = ignore.find((reference) => !/^\d+$/.test(String(reference)));
    if (named !== undefined)
      throw new BoostwoodError(
        `Option "ignore" names ${quote(named)}, but sparse columns have only numbers.`,
      );
    if (table.names.includes("label") && !roles.labels) roles.target ??= "label";
    if (table.names.includes("qid")) roles.group ??= "qid";
  }
  if ((roles.target === undefined) === (roles.labels === undefined))
    throw new BoostwoodError(
      `Give either "target" (--target), the column to predict, or "labels", its values.`,
    );
  return table.sparse ? { roles, sparse: { absent, ignored: new Set(ignore.map(Number)) } } : { roles: all };
}

/** Each column that is named as a target, an offset, a weight, a group or a time, with the option that names it. */
export function roleReferences(roles: Roles): [ColumnReference, string][] {
  return ROLES.flatMap((option) => {
    const given = roles[option];
    const named = given === undefined ? [] : (namedColumns(option, given) ?? []);
    return named.map((reference): [ColumnReference, string] => [reference, `option "${option}"`]);
  });
}

/** Drops the rows of weight 0, before anything looks at them or numbers them. */
function weighRows(
  all: LongTable,
  column: LongColumn | undefined,
): { table: LongTable; weights: Values; kept?: KeptRows } {
  if (!column) return { table: all, weights: new Float64Array(0) };
  const weights = readWeights(column);
  if (findRow(weights, (weight) => weight === 0) < 0) return { table: all, weights };
  const partOf = ({ source, firstRow }: Piece) => read(weights, [firstRow, firstRow + source.rows]);
  const kept = { rows: column.gather((piece) => listWeighted(partOf(piece), piece.firstRow)), of: all.rows };
  return {
    table: dropWeightless(all, weights, kept),
    weights: column.gather((piece) => partOf(piece).filter(Boolean)),
    kept,
  };
}

function narrow(table: LongTable, positions: number[]): LongTable {
  return table instanceof StoredTable
    ? table.narrow(positions.filter((position) => table.catalog.columns[position].tickets))
    : { ...tableOf(table, table.layout, table.read(positions)), sparse: table.sparse };
}

/** Gives each column its role, and checks all but the features. */
export function* collectExamples(all: LongTable, given: Roles): Steps<Examples> {
  if (all.rows === 0) throw new BoostwoodError("The table has no rows.");
  const { roles, sparse } = settleRoles(all, given);
  const names = new ColumnNames(all.names);
  const former = new ColumnNames(roles.like?.columns ?? []);
  const hasVanished = (reference: ColumnReference) =>
    names.find(reference) < 0 && former.find(reference) >= 0;
  const positionsOf = (option: "ignore" | "categorical" | "include") =>
    (sparse ? [] : (roles[option] ?? []))
      .filter((reference) => option !== "ignore" || !hasVanished(reference))
      .map((reference) => names.require(reference, `option "${option}"`));
  const namesOf = (option: "categorical" | "include") =>
    new Set(positionsOf(option).map((position) => all.names[position]));
  const taken = new Set([
    ...positionsOf("ignore"),
    ...roleReferences(roles).map(([reference]) => names.find(reference)),
  ]);
  const declared = {
    categorical: namesOf("categorical"),
    included: namesOf("include"),
    dateOrder: roles.dateOrder,
  };
  const take = (option: (typeof ROLES)[number], table: LongTable, kept?: KeptRows) => {
    const source = roles[option];
    if (source === undefined) return { columns: [], named: false };
    const columns = readRole(table, names, option, source, kept);
    if (columns.length > 1 && !["target", "labels", "offset"].includes(option))
      throw new BoostwoodError(`Option "${option}" takes one value for each row, not ${columns.length}.`);
    return { columns, named: namedColumns(option, source) !== undefined };
  };
  const { table, weights, kept } = weighRows(all, take("weight", all).columns[0]);
  const [target, offset, group, time] = (
    [roles.labels ? "labels" : "target", "offset", "group", "time"] as const
  ).map((option) => take(option, table, kept));
  const targetNames = target.named || target.columns.length > 1 ? target.columns.map(({ name }) => name) : [];
  if (new Set(targetNames).size < targetNames.length)
    throw new BoostwoodError(`Option "target" names a column twice.`);
  const applied =
    roles.like &&
    applyPattern(roles.like, all, {
      taken,
      listed: [...positionsOf("categorical"), ...positionsOf("include")],
      ignore: given.ignore ?? [],
      targets: target.named ? targetNames : [],
    });
  const like = applied?.likeness;
  // Stored columns cost nothing to keep, and another model may need them.
  const keepsAll = like?.sparse || (all instanceof StoredTable && all.layout !== "positions");
  const candidates = sparse ? [] : ((keepsAll ? undefined : applied?.positions) ?? [...all.names.keys()]);
  const inputs = narrow(
    table,
    candidates.filter((position) => !taken.has(position) && !UNNAMED.test(all.names[position])),
  );
  const targets: Target[] = [];
  for (const column of target.columns)
    targets.push(yield* Target.of(column, target.named && declared.categorical.has(column.name), like));
  return {
    inputs,
    columns: sparse ? [] : (applied?.columns ?? all.names),
    declared,
    like: like && { ...like, novel: like.novel.filter((name) => !UNNAMED.test(name)) },
    sparse,
    kept,
    targets,
    targetNames,
    offsets: offset.columns.map(readOffsets),
    offsetNames:
      roles.offset === undefined
        ? undefined
        : offset.columns.filter(() => offset.named).map(({ name }) => name),
    positive: roles.positive,
    weights,
    groups: group.columns.map(readGroups)[0],
    times: time.columns[0] && (yield* readTimes(time.columns[0], declared)),
  };
}
