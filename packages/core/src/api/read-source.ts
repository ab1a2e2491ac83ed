import type { ColumnReference } from "../data/names.ts";
import type { RawTable } from "../data/raw-table.ts";
import { readBatches } from "../formats/batch-reader.ts";
import { ByteQueue } from "../formats/byte-queue.ts";
import { type CsvPart, readCsv } from "../formats/csv-reader.ts";
import { detectFormat, type Format, isArrowFile } from "../formats/detect.ts";
import { readJsonLines } from "../formats/json-lines-reader.ts";
import { readLibsvm } from "../formats/libsvm-reader.ts";
import { type Feed, isChunk } from "./feed.ts";
import { createEngine, host } from "./runtime.ts";
import { seekable, spool } from "./seekable.ts";
import type { FileOptions, Source } from "./sources.ts";

/** One pass over a source. */
export interface Reading {
  source: Source;
  feed: Feed;
  /** Set if only some lines of a CSV file are wanted. `feed` then serves to learn its layout. */
  part?: CsvPart;
  verbatim: readonly ColumnReference[];
  options: FileOptions;
  onBytes(bytes: number): void;
  findQuerySizes(): { file: string; text: string } | undefined;
}

async function peek(queue: ByteQueue, size: number): Promise<Uint8Array> {
  const start = await queue.take(size);
  queue.putBack(start);
  return start;
}

async function* drain(queue: ByteQueue): AsyncGenerator<Uint8Array> {
  while (!queue.drained) yield await queue.take(1 << 18);
}

/** Reads a format whose index is at its end. Only a plain file can be read in place. */
async function* readIndexed(format: Format, queue: ByteQueue, inPlace: boolean, reading: Reading) {
  const { source, verbatim } = reading;
  const { name } = source;
  const facts = inPlace ? source.file : undefined;
  const onBytes = facts ? reading.onBytes : undefined;
  const file = facts
    ? seekable(host.disk.openFile(facts.path), facts.bytes, name)
    : await spool(drain(queue), name, reading.options.spill);
  try {
    if (format === "parquet") {
      const { readParquet } = await import("../formats/parquet-reader.ts");
      yield* readParquet(file, name, verbatim, onBytes);
    } else {
      const { fileMessages, readArrow } = await import("../formats/arrow-reader.ts");
      yield* readArrow(fileMessages(file, name, onBytes), name, verbatim);
    }
  } finally {
    file.close();
  }
}

async function* readInOrder(format: Format, queue: ByteQueue, reading: Reading) {
  const { source, verbatim, options } = reading;
  const { name } = source;
  if (format === "arrow") {
    const { readArrow, streamMessages } = await import("../formats/arrow-reader.ts");
    yield* readArrow(streamMessages(queue, name), name, verbatim);
  } else if (format === "jsonl") yield* readJsonLines(queue, name, verbatim);
  else if (format === "libsvm") yield* readLibsvm(queue, name, reading.findQuerySizes(), verbatim);
  else {
    const separator = options.separator ?? (format === "tsv" ? "tab" : undefined);
    yield* readCsv(createEngine(options), name, queue, { ...options, separator, verbatim }, reading.part);
  }
}

/** Finds out what a source holds, and hands it to the reader of that format. */
export async function* readTables(reading: Reading): AsyncGenerator<RawTable> {
  const { source, feed, options } = reading;
  const isPath = typeof source.origin === "string";
  const first = await feed.peek();
  if (!isPath && (first.done ? !options.format : !isChunk(first.value))) {
    for await (const table of readBatches(feed, source.name, reading.verbatim))
      yield { ...table, dialect: { format: "batches" } };
    return;
  }
  const raw = new ByteQueue(feed.bytes(!isPath, reading.onBytes));
  const magic = await peek(raw, 2);
  const gzip = magic[0] === 0x1f && magic[1] === 0x8b;
  const queue = gzip ? new ByteQueue(host.gunzip(drain(raw), source.name)) : raw;
  try {
    const start = await peek(queue, 1 << 16);
    const format = detectFormat(source.name, start, options.format);
    const indexed = format === "parquet" || (format === "arrow" && isArrowFile(start));
    for await (const table of indexed
      ? readIndexed(format, queue, !gzip, reading)
      : readInOrder(format, queue, reading))
      yield { ...table, dialect: { format, ...table.dialect, ...(gzip && { compression: "gzip" }) } };
  } finally {
    await queue.close();
  }
}
