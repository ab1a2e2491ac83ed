import type { GivenOptions } from "../options/settings.ts";
import { ColumnNames, type ColumnReference } from "./names.ts";
import type { Feature, Schema } from "./schema.ts";
import type { LongTable } from "./stored-table.ts";

/** What a table takes over from the model or data set that it is read `like`. */
export interface Pattern extends Schema {
  /** A model's objective, and the option that shapes it. */
  objective?: Extract<GivenOptions["objective"], string> | "custom";
  loss?: GivenOptions;
}

/** What the caller's own options say about a table's columns, by position. They outrank a pattern. */
export interface Overrides {
  /** Those that are ignored or have a role. */
  taken: Set<number>;
  /** Those that are listed under `categorical` or `include`. */
  listed: number[];
  ignore: ColumnReference[];
  targets: ColumnReference[];
}

/** A pattern as it applies to one table. */
export interface Likeness extends Pattern {
  /** The columns that the pattern lacks, and that the caller has made features. */
  added: string[];
  /** The other columns that it did not have. */
  novel: string[];
}

/** Whether the table's target is another than the pattern's, and not just the same under a new name. */
function hasOtherTarget(like: Pattern, names: ColumnNames, given: ColumnReference[]): boolean {
  const own = like.targets ?? (like.target === undefined ? [] : [like.target]);
  if (own.length === 0 || given.length === 0) return false;
  if (own.length !== given.length) return true;
  const [positions, before] = [
    given.map((reference) => names.find(reference)),
    new ColumnNames(like.columns),
  ];
  if (own.every((name) => positions.includes(names.find(name)))) return false;
  return own.some((name) => names.find(name) >= 0) || given.some((reference) => before.find(reference) >= 0);
}

/** Finds a pattern's columns. One that differs only in case may be another of them, and must not stand in. */
function finderOf({ columns }: Pattern, names: string[]): (name: string) => number {
  const [index, known] = [new ColumnNames(names), new Set(columns)];
  return (name) => {
    const position = index.find(name);
    return names[position] !== name && known.has(names[position]) ? -1 : position;
  };
}

/** The features that are not ignored. A column that has vanished may be ignored too. */
export function keptFeatures(like: Pattern, ignore: ColumnReference[] = []): Feature[] {
  const find = finderOf(
    like,
    ignore.filter((reference) => typeof reference === "string"),
  );
  return like.features.filter(({ name }) => find(name) < 0);
}

/**
 * Lays a pattern over a table. `positions` are the columns to read as features, unless their names do not show
 * which those are. `columns` are the table's names, with the features spelled as the pattern has them.
 */
export function applyPattern(
  like: Pattern,
  table: Pick<LongTable, "names" | "layout">,
  { taken, listed, ignore, targets }: Overrides,
): { likeness: Likeness; positions?: number[]; columns: string[] } {
  const find = finderOf(like, table.names);
  const isNumbered = table.layout === "positions" || Boolean(like.sparse);
  // Without names, a feature in the place of the target shows that the columns have shifted.
  const features = keptFeatures(like, isNumbered ? ignore.map(String) : ignore).filter(
    ({ name }) => table.layout === "positions" || !taken.has(find(name)),
  );
  const found = features.map(({ name }) => find(name));
  const spellings = new Map(found.map((position, at) => [position, features[at].name]));
  const isFree = (position: number) => !taken.has(position) && !spellings.has(position);
  const byName = found.every((position) => position >= 0 && !taken.has(position));
  const mayExtend = byName || (table.layout === "records" && like.imported?.named !== false);
  const added = new Set(mayExtend ? listed.filter(isFree) : []);
  const known = new Set(like.columns.map(find));
  const isNovel = (_: string, position: number) =>
    mayExtend && isFree(position) && !added.has(position) && !known.has(position);
  const { columns, sparse, offset, imported } = like;
  const isOther = hasOtherTarget(like, new ColumnNames(table.names), targets);
  return {
    likeness: {
      ...(isOther ? { columns, sparse, offset, imported } : like),
      features,
      added: [...added].map((position) => table.names[position]),
      novel: table.names.filter(isNovel),
    },
    positions: byName ? [...found, ...added] : undefined,
    columns: table.names.map((name, position) => spellings.get(position) ?? name),
  };
}
