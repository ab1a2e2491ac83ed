import { type Roles, roleReferences } from "../data/examples.ts";
import { ColumnNames } from "../data/names.ts";
import { numberAt } from "../data/raw-table.ts";
import { StoredTable } from "../data/stored-table.ts";
import { BoostwoodError, quote } from "../error.ts";
import {
  type Index,
  isPrepared,
  type Origin,
  readIndex,
  shelveBlocks,
  UnusableError,
  writePrepared,
} from "../formats/prepared-file.ts";
import type { Engine } from "../kernels/engine.ts";
import { DATA_OPTIONS } from "../options/data-table.ts";
import { FILE_OPTIONS } from "../options/file-table.ts";
import { ALONE, type Cluster, unsharedError } from "../storage/cluster.ts";
import { Shelf } from "../storage/shelf.ts";
import { checkPath } from "./files.ts";
import { parseSources, type Wishes } from "./ingest.ts";
import { type FileFacts, finish, host } from "./runtime.ts";
import { type FileOptions, type Input, listSources, type Source, stampOf } from "./sources.ts";

/** A table, and where it came from. */
export interface Loaded {
  table: StoredTable;
  origin: Origin;
}

type Options = Roles & FileOptions & { cache?: string; cluster?: Cluster };

/** The roles that are names or words, and so can be saved. */
function savableRoles(options: Options): object {
  const named = new Set(roleReferences(options).map(([, role]) => role));
  const isSavable = ([name, value]: [string, unknown]) =>
    name in DATA_OPTIONS &&
    (named.has(`option "${name}"`) ||
      ["categorical", "ignore", "include"].includes(name) ||
      ["string", "number", "boolean"].includes(typeof value));
  return Object.fromEntries(Object.entries(options).filter(isSavable));
}

/** Opens a file if it is a prepared one. `accept` sees its index before any block is read, and may throw. */
async function open(
  engine: Engine,
  { path, bytes }: FileFacts,
  name: string,
  accept: (index: Index) => void,
  options: Options,
): Promise<Loaded | undefined> {
  const file = engine.store.openFile(path);
  if (!isPrepared(file, bytes)) return void file.close();
  const index = readIndex(engine, file, bytes, name);
  accept(index);
  const shelf = new Shelf(engine.store);
  await finish(engine, shelveBlocks(engine, file, index, shelf, name), options);
  const { catalog, files, recipe, roles } = index;
  return { table: new StoredTable(catalog, { shelf, engine }), origin: { files, recipe, roles } };
}

/** Refuses a prepared table that lacks what only the original text could give. */
function requireWishes(table: StoredTable, { verbatim }: Wishes, options: Options, name: string): void {
  const names = new ColumnNames(table.names);
  const { columns } = table.catalog;
  for (const [reference] of roleReferences(options)) {
    const column = columns[names.find(reference)];
    if (column && !column.tickets)
      throw new UnusableError(name, `was saved without the ignored column ${quote(column.name)}`);
  }
  if (!table.isFromCsv) return;
  for (const position of verbatim.map((reference) => names.find(reference))) {
    for (const { source, column } of columns[position]?.hasNumbers ? table.column(position).pieces() : []) {
      for (let row = 0; row < source.rows; row++)
        if (numberAt(column, row) % 1)
          throw new UnusableError(
            name,
            `holds ${quote(column.name)} as numbers, whose spelling as categories is lost`,
          );
    }
  }
}

/** Writes a prepared file, whole or not at all. */
export async function savePrepared(engine: Engine, path: string, { table, origin }: Loaded): Promise<void> {
  if (table.share.isSplit) throw unsharedError("Saving a data set");
  const existing = host.describeFile(checkPath(path));
  if (/\.gz$/i.test(path))
    throw new BoostwoodError(
      `A prepared data set is read where it lies, so ${path} cannot be compressed. Choose another name.`,
    );
  if (existing && origin.files.some(({ stamp }) => stamp.startsWith(existing.stamp)))
    throw new BoostwoodError(
      `${path} is one of the data set's own files, and would be lost. Choose another name.`,
    );
  await host.writeText(path, writePrepared(engine, table, origin));
}

/** The table in a cache, if that was made from these very files in this very way. */
async function openCache(
  engine: Engine,
  path: string,
  wanted: Origin,
  options: Options,
): Promise<Loaded | undefined> {
  const facts = host.describeFile(path);
  if (!facts || facts.bytes === 0) return undefined;
  const accept = ({ files, recipe }: Index) => {
    if (JSON.stringify([files, recipe]) !== JSON.stringify([wanted.files, wanted.recipe]))
      throw new UnusableError(path, "is stale");
  };
  try {
    const loaded = await open(engine, facts, path, accept, options);
    if (loaded) return loaded;
  } catch (error) {
    if (error instanceof UnusableError) return undefined;
    throw error;
  }
  throw new BoostwoodError(
    `Option "cache" names ${path}, which is not a prepared data set, and would be lost. Choose another file.`,
  );
}

async function openSaved(
  engine: Engine,
  { name, file }: Source,
  options: Options,
): Promise<Loaded | undefined> {
  const accept = ({ files }: Index) => {
    const changed = files.find(({ path, stamp }) => (stampOf(path) ?? stamp) !== stamp);
    if (changed) throw new UnusableError(name, `is stale: ${changed.path} has changed since it was saved`);
  };
  return file && open(engine, file, name, accept, options);
}

/** The table of an input: a prepared file, a fresh cache of it, or else what parsing it gives. */
export async function loadTable(
  engine: Engine,
  input: Input,
  wishes: Wishes,
  options: Options,
): Promise<Loaded> {
  const sources = listSources(input);
  const { cache, cluster = ALONE } = options;
  engine.store.allowances.shelves = (engine.store.budget * wishes.share) / 2;
  const saved = sources.length === 1 ? await openSaved(engine, sources[0], options) : undefined;
  if (cluster.size > 1 && (saved || cache))
    throw unsharedError(saved ? "A prepared data set" : `Option "cache"`);
  if (saved) {
    requireWishes(saved.table, wishes, options, sources[0].name);
    return saved;
  }
  const reading = Object.keys(FILE_OPTIONS).map((name) => Reflect.get(options, name));
  const origin = {
    files: sources.flatMap(({ file }) => (file ? [{ path: file.path, stamp: file.stamp }] : [])),
    recipe: JSON.stringify([reading, wishes.verbatim, wishes.skipped, wishes.needed]),
    roles: savableRoles(options),
  };
  if (cache !== undefined && origin.files.length < sources.length)
    throw new BoostwoodError(
      `Option "cache" needs files: nothing shows whether a stream has changed. Save the data set instead.`,
    );
  const cached = cache === undefined ? undefined : await openCache(engine, cache, origin, options);
  if (cached) return { table: cached.table, origin };
  const loaded = { table: await parseSources(engine, sources, wishes, options, cluster), origin };
  if (cache !== undefined) await savePrepared(engine, cache, loaded);
  return loaded;
}
