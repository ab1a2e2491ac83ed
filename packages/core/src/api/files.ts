import { isTextWithNumbers } from "../data/column-type.ts";
import { TableJoiner } from "../data/concatenate.ts";
import { type RawTable, readAll } from "../data/raw-table.ts";
import { BoostwoodError, quote } from "../error.ts";
import { type CsvSettings, readCsv } from "../formats/csv-reader.ts";
import type { FILE_OPTIONS } from "../options/data-table.ts";
import type { OptionsOf } from "../options/table.ts";
import { createEngine, finish, host, type RunOptions } from "./runtime.ts";

/** The options for reading a file. */
export type FileOptions = OptionsOf<typeof FILE_OPTIONS> & RunOptions;

/** Returns `path` if it can be one. */
export function checkPath(path: unknown): string {
  if (typeof path === "string" && path !== "") return path;
  throw new BoostwoodError(`Expected the path of a file, not ${quote(path)}.`);
}

/** Reads a CSV file a block of rows at a time. */
export async function* readBlocks(
  path: string,
  verbatim: CsvSettings["verbatim"],
  options: FileOptions,
): AsyncGenerator<RawTable> {
  const settings = { header: options.header ?? true, verbatim };
  for await (const table of readCsv(createEngine(options), checkPath(path), host.readBytes(path), settings)) {
    options.signal?.throwIfAborted();
    yield table;
  }
}

/** Reads CSV files into one table. */
export async function readFiles(
  paths: string | readonly string[],
  verbatim: CsvSettings["verbatim"],
  options: FileOptions,
): Promise<RawTable> {
  const joiner = new TableJoiner();
  for (const path of [paths].flat()) {
    for await (const table of readBlocks(path, verbatim, options)) joiner.add(table, path);
  }
  const engine = createEngine(options);
  const table = await finish(engine, joiner.finish(engine), options);
  // A column that turns to text only after its first rows was parsed as numbers, which merges 1.1 and 1.10.
  const late = readAll(table).filter((column) => isTextWithNumbers(table, column));
  return late.length === 0
    ? table
    : readFiles(paths, [...verbatim, ...late.map(({ name }) => name)], options);
}

/** Writes text to a file that appears whole or not at all. An old file survives any failure. */
export function writeFileAtomically(
  path: string,
  text: Iterable<string> | AsyncIterable<string>,
): Promise<void> {
  return host.writeText(checkPath(path), text);
}
