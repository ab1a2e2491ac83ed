import { isArrowTable } from "../data/arrow-table.ts";
import type { ColumnReference } from "../data/names.ts";
import type { RawTable } from "../data/raw-table.ts";
import type { Table } from "../data/tables.ts";
import { BoostwoodError, quote } from "../error.ts";
import { ByteQueue } from "../formats/byte-queue.ts";
import type { CsvPart } from "../formats/csv-reader.ts";
import type { Progress } from "../kernels/engine.ts";
import { total } from "../numeric/mean.ts";
import type { FILE_OPTIONS } from "../options/file-table.ts";
import type { OptionsOf } from "../options/spec.ts";
import type { Range } from "../storage/ranges.ts";
import { Feed, isChunk, type Stream } from "./feed.ts";
import { readTables } from "./read-source.ts";
import { type FileFacts, host, type RunOptions } from "./runtime.ts";

/** The options for reading a file. */
export type FileOptions = OptionsOf<typeof FILE_OPTIONS> & RunOptions;

/** What a stream carries: bytes, text, batches of rows or single records. */
type Item = Uint8Array | string | Table | object;

type OneInput = string | URL | Uint8Array | AsyncIterable<Item> | Iterable<Item> | { getReader(): unknown };

/** Where rows come from: a path, a glob, `-` for standard input, a stream, or a list of these. */
export type Input = OneInput | readonly OneInput[];

/** One file or stream. */
export interface Source {
  /** Its path, or what messages call it. */
  name: string;
  /** Set for a regular file, which can be read again: its size, and text that changes whenever it does. */
  file?: FileFacts;
  /** What is opened to read it: a path, or the caller's stream. */
  origin: string | Stream;
  /** Set if only the lines in a range of its bytes are to be read. */
  part?: Omit<CsvPart, "bytes"> & { range: Range };
}

/** Where the query sizes of a LibSVM file may lie: in `a.libsvm.query` or `a.query`, or the same with `.group`. */
function querySizePaths(path: string): string[] {
  const plain = path.replace(/\.gz$/i, "");
  const stems = new Set([path, plain, plain.replace(/\.(libsvm|svm|svmlight|txt)$/i, "")]);
  return [...stems].flatMap((stem) => [`${stem}.query`, `${stem}.group`]);
}

function findQuerySizes(path: string): { file: string; text: string } | undefined {
  for (const file of querySizePaths(path)) {
    const text = host.peekText(file);
    if (text !== undefined) return { file, text };
  }
  return undefined;
}

function describe(path: string): FileFacts | undefined {
  const file = host.describeFile(path);
  if (!file) return undefined;
  const beside = querySizePaths(path).flatMap((other) => host.describeFile(other)?.stamp ?? []);
  return { ...file, stamp: [file.stamp, ...beside].join(", ") };
}

/** The stamp that a file has now, or nothing if it is gone. */
export function stampOf(path: string): string | undefined {
  return describe(path)?.stamp;
}

function isStream(value: unknown): value is Stream {
  if (typeof value !== "object" || value === null) return false;
  return Symbol.asyncIterator in value || Symbol.iterator in value || "getReader" in value;
}

function isBatch(value: unknown): boolean {
  if (Array.isArray(value)) return value.every((row) => typeof row !== "string");
  if (typeof value !== "object" || value === null || value instanceof URL) return false;
  return !isStream(value) || isArrowTable(value);
}

/** The files and streams of an input, in the order of their rows. */
export function listSources(input: Input): Source[] {
  const isList = Array.isArray(input) && !(input.length > 0 && input.every(isBatch));
  const parts: unknown[] = isList ? input : [input];
  if (parts.length === 0) throw new BoostwoodError("No file was given.");
  // A Node stream that fails before its turn would end the process. It fails again when it is read.
  for (const part of parts) if (isStream(part)) (part as NodeJS.ReadableStream).on?.("error", () => {});
  return parts.flatMap((part, at): Source[] => {
    if ((typeof part === "string" && part !== "") || part instanceof URL) {
      return host.findFiles(part).map((path) => ({
        name: path === "-" ? "standard input" : path,
        file: describe(path),
        origin: path,
      }));
    }
    if (!isStream(part))
      throw new BoostwoodError(`Expected the path of a file, or a stream, not ${quote(part)}.`);
    const { path } = part as { path?: unknown };
    const name = parts.length > 1 ? `stream ${at + 1}` : "the stream";
    return [
      {
        name: typeof path === "string" ? path : name,
        origin: isChunk(part) || isArrowTable(part) ? [part] : part,
      },
    ];
  });
}

/** The streams that have been read, and would seem empty if they were read again. */
const spent = new WeakSet<object>();

async function openFeed({ name, file, origin }: Source, signal?: AbortSignal, range?: Range): Promise<Feed> {
  const stream = typeof origin === "string" ? await host.openBytes(file?.path ?? origin, range) : origin;
  if (spent.has(stream))
    throw new BoostwoodError(`Cannot read ${name} a second time. Save it as a file, or open it again.`);
  if (["next", "pipe", "getReader"].some((method) => method in stream)) spent.add(stream);
  return new Feed(stream, name, signal);
}

/**
 * Reads a source a block of rows at a time. In the `verbatim` columns numbers keep their spelling.
 * `onBytes` is told how many of the source's own bytes have been read.
 */
async function* readSource(
  source: Source,
  verbatim: readonly ColumnReference[],
  options: FileOptions,
  onBytes: (bytes: number) => void,
): AsyncGenerator<RawTable> {
  const feed = await openFeed(source, options.signal);
  let counted = 0;
  const count = (bytes: number) => {
    counted = Math.max(counted, bytes);
    onBytes(counted);
  };
  let own: Feed | undefined;
  try {
    const { part } = source;
    own = part && (await openFeed(source, options.signal, part.range));
    for await (const table of readTables({
      source,
      feed,
      verbatim,
      options,
      part: part && own && { ...part, bytes: new ByteQueue(own.bytes(false, count)) },
      onBytes: part ? () => {} : count,
      findQuerySizes: () => source.file && findQuerySizes(source.name),
    })) {
      // Some readers never wait, and would keep timers and signals from being heard.
      await host.nextTurn();
      options.signal?.throwIfAborted();
      yield table;
    }
  } finally {
    await feed.close();
    await own?.close();
  }
}

/** One block of an input's rows, and how far the reading has come. */
export interface Block {
  table: RawTable;
  source: Source;
  /** Whether it is the first of that source. */
  starts: boolean;
  progress: Progress;
}

/** Reads the sources one after another, and reports the progress. */
export async function* readSources(
  sources: Source[],
  verbatim: readonly ColumnReference[],
  options: FileOptions,
): AsyncGenerator<Block> {
  const all = sources.every(({ file }) => file)
    ? total(sources.map(({ file, part }) => (part ? part.range[1] - part.range[0] : (file?.bytes ?? 0))))
    : undefined;
  let done = 0;
  for (const source of sources) {
    const before = done;
    const onBytes = (bytes: number) => {
      done = before + bytes;
    };
    let starts = true;
    for await (const table of readSource(source, verbatim, options, onBytes)) {
      yield { table, source, starts, progress: { phase: "reading", done, total: all } };
      options.onProgress?.({ phase: "reading", done, total: all });
      starts = false;
    }
  }
}
