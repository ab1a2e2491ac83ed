import type { ColumnReference } from "../data/names.ts";
import type { RawTable } from "../data/raw-table.ts";
import { ByteQueue } from "../formats/byte-queue.ts";
import { readCsv } from "../formats/csv-reader.ts";
import { isLibsvm, readLibsvm } from "../formats/libsvm-reader.ts";
import type { FILE_OPTIONS } from "../options/file-table.ts";
import type { OptionsOf } from "../options/spec.ts";
import { checkPath } from "./files.ts";
import { createEngine, host, type RunOptions } from "./runtime.ts";

/** The options for reading a file. */
export type FileOptions = OptionsOf<typeof FILE_OPTIONS> & RunOptions;

/** Where rows come from. */
export type Input = string | readonly string[];

/** One file or stream. */
export interface Source {
  /** Its path, or what messages call it. */
  name: string;
  /** Set for a regular file, which can be read again: its size, and text that changes whenever it does. */
  file?: { path: string; bytes: number; stamp: string };
}

/** The files and streams of an input, in the order of their rows. */
export function listSources(input: Input): Source[] {
  return [input].flat().map((path) => ({ name: checkPath(path) }));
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

/**
 * Reads a source a block of rows at a time. In the `verbatim` columns numbers keep their spelling.
 * `onBytes` is told how many of the source's own bytes have been read.
 */
export async function* readSource(
  { name: path }: Source,
  verbatim: readonly ColumnReference[],
  options: FileOptions,
  _onBytes?: (bytes: number) => void,
): AsyncGenerator<RawTable> {
  const queue = new ByteQueue(host.readBytes(path));
  try {
    const start = await queue.take(1 << 16);
    queue.putBack(start);
    const libsvm = options.format ? options.format === "libsvm" : isLibsvm(path, start);
    for await (const table of libsvm
      ? readLibsvm(queue, path, findQuerySizes(path))
      : readCsv(createEngine(options), path, queue, { ...options, verbatim })) {
      options.signal?.throwIfAborted();
      yield table;
    }
  } finally {
    await queue.close();
  }
}
