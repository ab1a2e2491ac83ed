import { ColumnNames, type ColumnReference } from "../data/names.ts";
import { ColumnBuilder, type RawTable, tableOf } from "../data/raw-table.ts";
import { BoostwoodError } from "../error.ts";
import type { Engine } from "../kernels/engine.ts";
import type { CSV_OPTIONS } from "../options/csv-table.ts";
import type { OptionsOf } from "../options/spec.ts";
import { type ByteQueue, skipLines } from "./byte-queue.ts";
import { BlockParser, notTextError, type ParsedBlock } from "./csv-block.ts";
import { type CsvLayout, detectLayout } from "./csv-layout.ts";

/** How to read a CSV file. */
export interface CsvSettings extends OptionsOf<typeof CSV_OPTIONS> {
  /** Columns in which numbers keep their spelling. */
  verbatim: readonly ColumnReference[];
  /** Bytes parsed in one call. It never changes the result. */
  blockBytes?: number;
}

/** The longest row. The limit also stops a quote that is never closed from swallowing a whole file. */
const MAX_ROW_BYTES = 16 << 20;

const HEAD_BYTES = 1 << 16;
const BLOCK_BYTES = 1 << 20;

async function readLayout(queue: ByteQueue, file: string, settings: CsvSettings): Promise<CsvLayout> {
  for (let size = HEAD_BYTES; ; size *= 4) {
    const bytes = await queue.take(size + 1);
    const head = bytes.subarray(0, size);
    const text = new TextDecoder().decode(head);
    if (text.includes("\0")) throw notTextError(file);
    const complete = bytes.length <= size;
    // A very wide file needs a longer look to show a header and some rows.
    if (!complete && size < MAX_ROW_BYTES && text.split(/[\r\n]+/, 8).length < 8) {
      queue.putBack(bytes);
      continue;
    }
    const layout = detectLayout(file, text, complete, settings.header ?? true);
    if (layout.names.some((name) => name.includes("\ufffd"))) throw notTextError(file);
    const names = new ColumnNames(layout.names);
    for (const position of settings.verbatim.map((reference) => names.find(reference))) {
      if (position >= 0) layout.verbatim[position] = true;
    }
    const marked = head[0] === 0xef && head[1] === 0xbb && head[2] === 0xbf;
    queue.putBack(
      bytes.subarray(
        Math.max(marked ? 3 : 0, skipLines(bytes, layout.newline.charCodeAt(0), layout.skippedLines)),
      ),
    );
    return layout;
  }
}

/**
 * Blocks are cut at a newline and parsed side by side, on the guess that it is not inside quotes. When the
 * guess fails, the open row and all after it go back to the queue.
 */
async function* parseBlocks(
  engine: Engine,
  queue: ByteQueue,
  file: string,
  layout: CsvLayout,
  blockBytes: number,
): AsyncGenerator<ParsedBlock> {
  const newline = layout.newline.charCodeAt(0);
  const parsers = Array.from(
    { length: Math.min(engine.threads, 8) },
    () => new BlockParser(engine, file, layout),
  );
  const pending: { bytes: Uint8Array | undefined; parser: BlockParser; parsed: Promise<unknown> }[] = [];
  let lines = layout.skippedLines;
  let openBytes = 0;
  while (pending.length > 0 || !queue.drained) {
    while (parsers.length > 0 && !queue.drained) {
      const bytes = await queue.takeLines(blockBytes + 2 * openBytes, newline, MAX_ROW_BYTES);
      if (bytes?.length === 0) break;
      const parser = parsers.pop() as BlockParser;
      const parsed = bytes ? parser.parse(bytes) : Promise.resolve();
      // It is awaited in its turn; until then its failure must not count as unhandled.
      parsed.catch(() => {});
      pending.push({ bytes, parser, parsed });
      openBytes = 0;
    }
    const next = pending.shift();
    if (!next) return;
    const { bytes, parser } = next;
    if (!bytes)
      throw new BoostwoodError(`Line ${lines + 1} of ${file} is longer than ${MAX_ROW_BYTES >> 20} MB.`);
    await next.parsed;
    parsers.push(parser);
    if (parser.endedInQuotes) {
      const cut = skipLines(bytes, newline, parser.lines);
      openBytes = bytes.length - cut;
      if (
        openBytes > MAX_ROW_BYTES ||
        (pending.length === 0 && queue.drained) ||
        pending.some((later) => !later.bytes)
      ) {
        throw new BoostwoodError(
          `Line ${lines + parser.lines + 1} of ${file} opens a quote that is not closed.`,
        );
      }
      for (const later of pending.splice(0).reverse()) {
        await later.parsed;
        parsers.push(later.parser);
        queue.putBack(later.bytes as Uint8Array);
      }
      queue.putBack(bytes.subarray(cut));
      if (cut === 0) continue;
      await parser.parse(bytes.subarray(0, cut));
    }
    const block = parser.collect(lines);
    lines += parser.lines;
    yield block;
  }
}

/** Reads a CSV file as a series of tables. There is always at least one, which may have no rows. */
export async function* readCsv(
  engine: Engine,
  file: string,
  queue: ByteQueue,
  settings: CsvSettings,
): AsyncGenerator<RawTable> {
  const layout = await readLayout(queue, file, settings);
  const asTable = ({ columns, lines }: ParsedBlock) =>
    tableOf(
      { rows: lines.length, decimal: layout.decimal, place: placeIn(file, lines), lines },
      settings.header === false ? "positions" : "columns",
      columns,
    );
  let empty = true;
  for await (const block of parseBlocks(engine, queue, file, layout, settings.blockBytes ?? BLOCK_BYTES)) {
    empty = false;
    yield asTable(block);
  }
  const columns = layout.names.map((name) => new ColumnBuilder(name, 0).column);
  if (empty) yield asTable({ columns, lines: new Float64Array(0) });
}

function placeIn(file: string, lines: Float64Array): (row: number) => string {
  return (row) => `line ${lines[row]} of ${file}`;
}
