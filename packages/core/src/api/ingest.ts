import { type Roles, roleReferences, settleRoles } from "../data/examples.ts";
import { joinShares } from "../data/join-shares.ts";
import { survey } from "../data/long-column.ts";
import { findFeatures } from "../data/match-schema.ts";
import { ColumnNames, type ColumnReference } from "../data/names.ts";
import { keptFeatures } from "../data/pattern.ts";
import type { RawTable } from "../data/raw-table.ts";
import { categoryNames } from "../data/schema.ts";
import type { StoredTable } from "../data/stored-table.ts";
import type { Wanted } from "../data/table-writer.ts";
import { TableWriter } from "../data/table-writer.ts";
import { hasTextClasses } from "../data/target.ts";
import { setAside } from "../data/unnamed-columns.ts";
import { BoostwoodError, quote } from "../error.ts";
import type { Engine, Steps } from "../kernels/engine.ts";
import { ALONE, type Cluster } from "../storage/cluster.ts";
import { Shelf } from "../storage/shelf.ts";
import { finish } from "./runtime.ts";
import { readShare } from "./share-sources.ts";
import { type FileOptions, readSources, type Source } from "./sources.ts";

/** What the roles ask of the reading. */
export interface Wishes {
  /** The columns in which numbers keep their spelling. */
  verbatim: ColumnReference[];
  /** The columns that need not be read, unless they are also `needed`. */
  skipped: ColumnReference[];
  needed: ColumnReference[];
  /** The columns that are no features, of which every rank needs all the rows. */
  roles?: ColumnReference[];
  /** If a pattern gives the other columns their types, those whose cells must. */
  untyped?: ColumnReference[];
  /** The share of the budget that the rows may take. */
  share: number;
  /** Refuses a table that lacks what is needed. It sees the first rows. */
  check?(table: RawTable): void;
}

/** So much of the input shows how large its table will be. */
const SAMPLE_BYTES = 16 << 20;

/** What reading for a data set must do. Rows for validation leave most of the budget to those for training. */
export function wishesOf(roles: Roles, forValidation = false): Wishes {
  const { categorical = [], ignore = [], include = [], like, group } = roles;
  const needed = roleReferences(roles).map(([reference]) => reference);
  return {
    verbatim: [
      ...categorical,
      ...categoryNames(like?.features ?? []),
      ...(typeof group === "string" ? [group] : []),
      ...(like?.target !== undefined && hasTextClasses(like) ? [like.target] : []),
    ],
    skipped: ignore,
    needed: ignore.length > 0 ? needed : [],
    roles: needed,
    untyped: like && [...needed, ...include],
    share: forValidation ? 1 / 8 : 1 / 2,
    check(table) {
      const names = new ColumnNames(table.names);
      if (table.layout === "records" || table.rows === 0) return;
      const references = roleReferences(settleRoles(table, roles).roles);
      for (const [reference, role] of references) names.require(reference, role);
      const others = [...ignore, ...references.map(([reference]) => reference)];
      if (like && table.layout === "columns" && !table.sparse)
        findFeatures({ ...like, features: keptFeatures(like, ignore) }, setAside(table, others));
    },
  };
}

function wantedBy({ skipped, needed }: Wishes): Wanted {
  return (names) => {
    const [left, kept] = [skipped, needed].map(
      (references) => new Set(references.map((reference) => names.find(reference))),
    );
    return (position) => kept.has(position) || !left.has(position);
  };
}

async function readOnce(
  engine: Engine,
  sources: Source[],
  wishes: Wishes,
  options: FileOptions,
): Promise<StoredTable> {
  const { store } = engine;
  // A stream's size cannot be foreseen, and what it has put in memory stays there.
  const allowance = store.budget * Math.min(wishes.share, sources.every(({ file }) => file) ? 1 : 1 / 4);
  store.allowances.shelves = allowance;
  const shelf = new Shelf(store);
  let [sparse, foreseen] = [false, false];
  const writer = new TableWriter({ shelf, engine }, (names) =>
    sparse ? () => true : wantedBy(wishes)(names),
  );
  for await (const { table, source, starts, progress } of readSources(sources, wishes.verbatim, options)) {
    if (starts) writer.startSource(source.name);
    if (writer.rows === 0) wishes.check?.(table);
    sparse = table.sparse !== undefined;
    writer.add(table);
    if (foreseen || !progress.total || shelf.size < Math.min(SAMPLE_BYTES, allowance / 2)) continue;
    foreseen = true;
    const expected = (shelf.size * progress.total) / Math.max(1, progress.done);
    if (expected <= allowance) continue;
    store.allowances.shelves = 0;
    store.requireRoom(expected - shelf.size);
  }
  return writer.finish();
}

/** Reads this rank's share of the sources, as its part of one table. */
async function readSpread(
  engine: Engine,
  sources: Source[],
  wishes: Wishes,
  options: FileOptions,
  cluster: Cluster,
): Promise<StoredTable> {
  // A position counts in the first file, which this rank may not have.
  const named = { ...wishes, skipped: wishes.skipped.filter((reference) => typeof reference === "string") };
  let release = () => {};
  const local = await readShare(cluster, sources, options, (own) => {
    release();
    const endScope = engine.store.scope();
    return readOnce(engine, own, named, options).finally(() => {
      release = endScope();
    });
  });
  engine.store.own(release);
  const common: Wanted = (names) => (position) =>
    (wishes.roles ?? []).some((role) => names.find(role) === position);
  return finish(engine, joinShares(cluster, local, wantedBy(wishes), common), options);
}

/** The columns that turned to text only after some of their cells were parsed as numbers, which merges 1.1 and 1.10. */
function* findLateText(table: StoredTable): Steps<string[]> {
  const late: string[] = [];
  for (const [position, { name, plain, hasNumbers }] of table.catalog.columns.entries())
    if (!plain && hasNumbers && (yield* survey(table.column(position))).lostSpelling) late.push(name);
  return late;
}

/** Parses the sources into one table, within the engine's budget. */
export async function parseSources(
  engine: Engine,
  sources: Source[],
  wishes: Wishes,
  options: FileOptions,
  cluster = ALONE,
): Promise<StoredTable> {
  const read = (own: Wishes) =>
    cluster.size > 1
      ? readSpread(engine, sources, own, options, cluster)
      : readOnce(engine, sources, own, options);
  const endScope = engine.store.scope();
  const table = await read(wishes);
  const release = endScope();
  const late = table.isFromCsv ? await finish(engine, findLateText(table), options) : [];
  if (late.length === 0) return table;
  const stream = sources.find(({ file }) => !file);
  if (stream) {
    const names = new ColumnNames(table.names);
    const untyped = wishes.untyped?.map((reference) => table.names[names.find(reference)]) ?? late;
    const lost = late.find((name) => untyped.includes(name));
    if (lost === undefined) return table;
    throw new BoostwoodError(
      `Column ${quote(lost)} starts as numbers but holds codes or text further on, and ${stream.name} cannot be read again. List it under option "categorical" or option "ignore".`,
    );
  }
  release();
  return read({ ...wishes, verbatim: [...wishes.verbatim, ...late] });
}
