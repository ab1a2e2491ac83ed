import { ColumnBuilder, type RawTable, tableOf } from "../data/raw-table.ts";
import type { Engine } from "../kernels/engine.ts";
import { type ByteQueue, skipLines } from "./byte-queue.ts";
import { BlockParser, type ParsedBlock } from "./csv-block.ts";
import { longLineError, MAX_ROW_BYTES, tableBytes } from "./csv-bytes.ts";
import { FooterWatch } from "./csv-footer.ts";
import { type CsvLayout, type CsvSettings, openQuoteError, readLayout } from "./csv-layout.ts";

const BLOCK_BYTES = 1 << 20;

/** Each column of a block has a fixed cost, so the blocks of a very wide file are larger. */
function blockSize({ lineBytes }: CsvLayout): number {
  return Math.min(4 * BLOCK_BYTES, Math.max(BLOCK_BYTES, Math.ceil(64 * lineBytes)));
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
  before: number,
): AsyncGenerator<ParsedBlock & { last: boolean }> {
  const parsers = Array.from(
    { length: Math.min(engine.threads, 8) + 2 },
    () => new BlockParser(engine, file, layout),
  );
  const pending: { bytes: Uint8Array | undefined; parser: BlockParser; parsed: Promise<unknown> }[] = [];
  let lines = before;
  // What the next block needs beyond its usual size. It doubles for as long as one row stays open.
  let openSize = 0;
  const startParsers = async () => {
    let extra = openSize;
    while (parsers.length > 0 && !queue.drained) {
      const parser = parsers.pop() as BlockParser;
      const bytes = await queue.takeLines(blockBytes + extra, "any", MAX_ROW_BYTES, (size) =>
        parser.room(size),
      );
      if (bytes?.length === 0) return;
      const parsed = bytes ? parser.parse(bytes) : Promise.resolve();
      // It is awaited in its turn; until then its failure must not count as unhandled.
      parsed.catch(() => {});
      pending.push({ bytes, parser, parsed });
      extra = 0;
    }
  };
  for (await startParsers(); pending.length > 0; ) {
    const [{ bytes, parser, parsed }] = pending.splice(0, 1);
    if (!bytes) throw longLineError(file, lines + 1);
    await parsed;
    if (parser.endedInQuotes) {
      const cut = skipLines(bytes, parser.lines).offset;
      const openBytes = bytes.length - cut;
      if (
        openBytes > MAX_ROW_BYTES ||
        (cut === 0 && openSize > MAX_ROW_BYTES) ||
        (pending.length === 0 && queue.drained)
      )
        throw openQuoteError(file, lines + parser.lines + 1);
      for (const later of pending.splice(0).reverse()) {
        await later.parsed;
        parsers.push(later.parser);
        if (later.bytes) queue.putBack(later.bytes.slice());
      }
      queue.putBack(bytes.slice(cut));
      openSize = 2 * Math.max(openBytes, cut === 0 ? openSize : 0);
      if (cut > 0) await parser.parse(bytes.subarray(0, cut));
    } else openSize = 0;
    const block = parser.endedInQuotes ? undefined : parser.collect(lines);
    lines += parser.lines;
    // The next blocks are parsed while the caller works on this one.
    await startParsers();
    if (block) yield { ...block, last: pending.length === 0 };
    parsers.push(parser);
    await startParsers();
  }
}

/** Some whole lines of a file. */
export interface CsvPart {
  bytes: ByteQueue;
  /** How many lines come before them. */
  before: number;
  isLast: boolean;
  /** Is handed what has watched them, to look for a footer once the other parts are known. */
  onWatch(watch: FooterWatch): void;
}

/** Reads a CSV file, or a part of it, as a series of tables. There is always at least one, which may have no rows. */
export async function* readCsv(
  engine: Engine,
  file: string,
  source: ByteQueue,
  settings: CsvSettings,
  part?: CsvPart,
): AsyncGenerator<RawTable> {
  const whole = await tableBytes(source, file, settings);
  const layout = await readLayout(whole, file, settings);
  const before = Math.max(layout.skippedLines, part?.before ?? 0);
  const queue = part
    ? await tableBytes(part.bytes, file, {
        skipRows: before - part.before,
        skipFooter: part.isLast ? settings.skipFooter : 0,
      })
    : whole;
  const footer = settings.skipFooter === undefined ? new FooterWatch(file, layout.verbatim) : undefined;
  if (footer) part?.onWatch(footer);
  const asTable = ({ columns, lines }: ParsedBlock): RawTable => ({
    ...tableOf(
      { rows: lines.length, decimal: layout.decimal, place: placeIn(file, lines), lines },
      settings.header === false ? "positions" : "columns",
      columns,
    ),
    dialect: layout.dialect,
  });
  let empty = true;
  for await (const block of parseBlocks(
    engine,
    queue,
    file,
    layout,
    settings.blockBytes ?? blockSize(layout),
    before,
  )) {
    empty = false;
    footer?.add(block);
    if (block.last && !part) footer?.check();
    yield asTable(block);
  }
  if (!empty) return;
  yield asTable({
    columns: layout.names.map((name) => new ColumnBuilder(name, 0).column),
    lines: new Float64Array(0),
  });
}

function placeIn(file: string, lines: Float64Array): (row: number) => string {
  return (row) => `line ${lines[row]} of ${file}`;
}
