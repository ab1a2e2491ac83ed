import type { ColumnReference } from "../data/names.ts";
import { type RawTable, tableOf } from "../data/raw-table.ts";
import { MAX_SPARSE, orderCells } from "../data/sparse-table.ts";
import { columnOf } from "../data/tables.ts";
import { readWord } from "../data/words.ts";
import { BoostwoodError, quote } from "../error.ts";
import type { ByteQueue } from "./byte-queue.ts";
import { TextBlock } from "./text-block.ts";

const BLOCK_BYTES = 1 << 19;
const LONGEST_LINE = 1 << 28;
const [LINE_FEED, RETURN, SPACE, HASH, COLON] = [..."\n\r #:"].map((mark) => mark.charCodeAt(0));
const decoder = new TextDecoder();

/** Whether a file is named as LibSVM, or starts with a label and `column:value` pairs. */
export function isLibsvm(file: string, start: Uint8Array): boolean {
  if (/\.(libsvm|svm|svmlight)(\.gz)?$/i.test(file)) return true;
  const lines = decoder.decode(start.subarray(0, 1 << 16)).split(/[\r\n]+/);
  const first = lines.find((line) => !/^\s*([+-]?[\d.]+)?\s*(#.*)?$/.test(line)) ?? "";
  return /^\s*([+-]?[\w.]+\s+|\d+(,\d+)+\s+)?(qid|\d+):[\w.+-]+(\s|$)/i.test(first);
}

/** The cells of one block of lines, as they are found. */
class BlockParser {
  readonly labels: (string | number)[] = [];
  readonly queries: (string | undefined)[] = [];
  readonly lines: number[] = [];
  readonly starts = [0];
  readonly columns: Uint32Array;
  readonly values: Float64Array;
  line: number;
  size = 0;
  readonly #bytes: Uint8Array;
  readonly #block: TextBlock;
  readonly #file: string;
  /** Whether labels keep their spelling. */
  readonly #verbatim: boolean;

  constructor(bytes: Uint8Array, file: string, line: number, verbatim: boolean) {
    // The shortest pair, with its space, has four bytes.
    this.columns = new Uint32Array(1 + (bytes.length >>> 2));
    this.values = new Float64Array(this.columns.length);
    this.line = line;
    this.#bytes = bytes;
    this.#block = new TextBlock(bytes);
    this.#file = file;
    this.#verbatim = verbatim;
  }

  parse(newline: number): void {
    const bytes = this.#bytes;
    for (let at = 0; at < bytes.length; this.line++) {
      const end = bytes.indexOf(newline, at);
      for (let tokens = 0; at < end && bytes[at] !== HASH; ) {
        if (bytes[at] <= SPACE) {
          at++;
          continue;
        }
        const begin = at;
        let colon = -1;
        for (; bytes[at] > SPACE && bytes[at] !== HASH; at++) if (bytes[at] === COLON) colon = at;
        if (tokens++ === 0) this.#startRow(colon < 0 ? this.#label(begin, at) : NaN);
        if (colon >= 0) this.#pair(begin, colon, at);
        else if (tokens > 1) this.#refuse(begin, at, "which is not a pair like 3:0.5");
        this.starts[this.labels.length] = this.size;
      }
      at = end + 1;
    }
  }

  #startRow(label: string | number): void {
    this.labels.push(label);
    this.queries.push(undefined);
    this.lines.push(this.line);
  }

  #label(begin: number, end: number): string | number {
    const plain = this.#block.plainNumber(begin, end);
    if (!Number.isNaN(plain) && !this.#verbatim) return plain;
    const text = this.#block.text(begin, end);
    if (text.includes(","))
      this.#refuse(begin, end, "but a label is one value, with a point as its decimal mark");
    const reading = readWord(text, ".");
    return reading.kind === "number" && !this.#verbatim ? reading.value : text;
  }

  #pair(begin: number, colon: number, end: number): void {
    const column = this.#block.plainNumber(begin, colon);
    if (!(Number.isInteger(column) && column >= 0 && column < MAX_SPARSE)) {
      if (this.#block.characters(begin, colon).toLowerCase() !== "qid")
        this.#refuse(begin, end, `whose column is not a whole number below ${MAX_SPARSE}`);
      this.queries[this.labels.length - 1] = this.#block.text(colon + 1, end);
      return;
    }
    let value = this.#block.plainNumber(colon + 1, end);
    if (Number.isNaN(value)) {
      const text = this.#block.characters(colon + 1, end);
      value = /^[\d.e+-]+$/i.test(text) ? Number(text) : NaN;
      const reading = Number.isNaN(value) ? readWord(text, ".") : undefined;
      if (reading && "value" in reading) value = reading.value;
      else if (reading && reading.kind !== "missing")
        this.#refuse(begin, end, "whose value is not a number with a point as its decimal mark");
    }
    this.columns[this.size] = column;
    this.values[this.size++] = value;
  }

  #refuse(begin: number, end: number, fault: string): never {
    throw new BoostwoodError(
      `Line ${this.line} of ${this.#file} holds ${quote(this.#block.text(begin, Math.min(end, begin + 200)))}, ${fault}.`,
    );
  }
}

/** Numbers the rows by query, given the sizes that a file beside the data lists. */
function* queryNumbers(text: string, file: string): Generator<string> {
  for (const [query, size] of text.split(/\s+/).filter(Boolean).entries()) {
    if (!/^\d+$/.test(size))
      throw new BoostwoodError(`${file} holds ${quote(size)}, which is not the size of a query.`);
    for (let row = 0; row < Number(size); row++) yield `${file} ${query}`;
  }
}

/**
 * Reads a LibSVM file a block of rows at a time, as a sparse table with the columns `label` and perhaps
 * `qid`. Queries come from `qid:` pairs, or else from `sizes`.
 */
export async function* readLibsvm(
  queue: ByteQueue,
  file: string,
  sizes?: { file: string; text: string },
  verbatim: readonly ColumnReference[] = [],
): AsyncGenerator<RawTable> {
  const start = await queue.take(1 << 16);
  const newline = start.includes(LINE_FEED) || !start.includes(RETURN) ? LINE_FEED : RETURN;
  queue.putBack(start.subarray(start[0] === 0xef && start[1] === 0xbb ? 3 : 0));
  const listed = sizes && queryNumbers(sizes.text, sizes.file);
  const mismatch = () =>
    new BoostwoodError(`The query sizes in ${sizes?.file} do not add up to the rows of ${file}.`);
  let tagged: boolean | undefined;
  for (let line = 1; tagged === undefined || !queue.drained; ) {
    const bytes = await queue.takeLines(BLOCK_BYTES, newline, LONGEST_LINE);
    if (!bytes) throw new BoostwoodError(`Line ${line} of ${file} is longer than ${LONGEST_LINE} bytes.`);
    const block = new BlockParser(bytes, file, line, verbatim.includes("label"));
    block.parse(newline);
    line = block.line;
    const { labels, lines, size } = block;
    if (labels.length === 0 && (tagged !== undefined || !queue.drained)) continue;
    const place = (row: number) => `line ${lines[row]} of ${file}`;
    tagged ??= block.queries[0] !== undefined;
    const odd = block.queries.findIndex((query) => (query !== undefined) !== tagged);
    if (odd >= 0)
      throw new BoostwoodError(`Some rows have a qid and some have none, first at ${place(odd)}.`);
    const queries = tagged ? block.queries : listed && labels.map(() => listed.next().value);
    if (queries?.includes(undefined)) throw mismatch();
    const sparse = {
      starts: Uint32Array.from(block.starts),
      columns: block.columns.slice(0, size),
      values: block.values.slice(0, size),
    };
    orderCells(sparse, place);
    const columns = [columnOf("label", labels), ...(queries ? [columnOf("qid", queries)] : [])];
    yield { ...tableOf({ rows: labels.length, decimal: ".", place, lines }, "columns", columns), sparse };
  }
  if (!tagged && listed && !listed.next().done) throw mismatch();
}
