import { isTextWithNumbers } from "../data/column-type.ts";
import { TableJoiner } from "../data/concatenate.ts";
import { type RawTable, readAll } from "../data/raw-table.ts";
import { BoostwoodError, quote } from "../error.ts";
import { ByteQueue } from "../formats/byte-queue.ts";
import { type CsvSettings, readCsv } from "../formats/csv-reader.ts";
import { isLibsvm, readLibsvm } from "../formats/libsvm-reader.ts";
import type { FILE_OPTIONS } from "../options/data-table.ts";
import type { OptionsOf } from "../options/spec.ts";
import { createEngine, finish, host, type RunOptions } from "./runtime.ts";

/** The options for reading a file. */
export type FileOptions = OptionsOf<typeof FILE_OPTIONS> & RunOptions;

/** Returns `path` if it can be one. */
export function checkPath(path: unknown): string {
  if (typeof path === "string" && path !== "") return path;
  throw new BoostwoodError(`Expected the path of a file, not ${quote(path)}.`);
}

/** The query sizes that lie beside a LibSVM file: in `a.libsvm.query` or `a.query`, or the same with `.group`. */
function findQuerySizes(path: string): { file: string; text: string } | undefined {
  const plain = path.replace(/\.gz$/i, "");
  for (const stem of [path, plain, plain.replace(/\.(libsvm|svm|svmlight|txt)$/i, "")]) {
    for (const file of [`${stem}.query`, `${stem}.group`]) {
      const text = host.peekText(file);
      if (text !== undefined) return { file, text };
    }
  }
  return undefined;
}

/** Reads a CSV or LibSVM file a block of rows at a time. */
export async function* readBlocks(
  path: string,
  verbatim: CsvSettings["verbatim"],
  options: FileOptions,
): AsyncGenerator<RawTable> {
  const settings = { header: options.header ?? true, verbatim };
  const queue = new ByteQueue(host.readBytes(checkPath(path)));
  try {
    const start = await queue.take(1 << 16);
    queue.putBack(start);
    const libsvm = options.format ? options.format === "libsvm" : isLibsvm(path, start);
    for await (const table of libsvm
      ? readLibsvm(queue, path, findQuerySizes(path))
      : readCsv(createEngine(options), path, queue, settings)) {
      options.signal?.throwIfAborted();
      yield table;
    }
  } finally {
    await queue.close();
  }
}

/** Reads files into one table. */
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
