import { isTextWithNumbers } from "../data/column-type.ts";
import { TableJoiner } from "../data/concatenate.ts";
import { type RawTable, readAll } from "../data/raw-table.ts";
import { BoostwoodError, quote } from "../error.ts";
import { createEngine, finish, host } from "./runtime.ts";
import { type FileOptions, type Input, listSources, readSource } from "./sources.ts";

/** Returns `path` if it can be one. */
export function checkPath(path: unknown): string {
  if (typeof path === "string" && path !== "") return path;
  throw new BoostwoodError(`Expected the path of a file, not ${quote(path)}.`);
}

/** Reads files into one table. */
export async function readFiles(
  paths: Input,
  verbatim: readonly (string | number)[],
  options: FileOptions,
): Promise<RawTable> {
  const joiner = new TableJoiner();
  for (const source of listSources(paths)) {
    for await (const table of readSource(source, verbatim, options)) joiner.add(table, source.name);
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
