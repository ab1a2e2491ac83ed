import { unfitCell } from "../data/cell-collector.ts";
import { ColumnNames, type ColumnReference } from "../data/names.ts";
import { ColumnBuilder, type RawColumn, type RawTable, type Word } from "../data/raw-table.ts";
import { BoostwoodError, quote } from "../error.ts";
import type { ByteQueue } from "./byte-queue.ts";
import { TextBlock } from "./text-block.ts";

// JSON.parse would round long whole numbers, lose the spelling of the others, put keys such as "2024"
// first, and refuse the NaN that Python writes. So records are scanned here, and only text is left to it.

const BLOCK_BYTES = 1 << 19;
const LONGEST_LINE = 16 << 20;
/** Records with few keys in common make a table of many more cells than they hold. */
const MOST_CELLS = 1 << 20;
const [LINE_FEED, RETURN, SPACE, QUOTE, COMMA, COLON, BACKSLASH] = [...'\n\r ",:\\'].map((mark) =>
  mark.charCodeAt(0),
);
const [OPEN_LIST, CLOSE_LIST, OPEN, CLOSE, ZERO, POINT] = [..."[]{}0."].map((mark) => mark.charCodeAt(0));
const NUMBER = /^-?((0|[1-9]\d*)(\.\d+)?([eE][+-]?\d+)?|Infinity)$/;
const LITERALS = new Map<string, boolean | number>([
  ["true", true],
  ["false", false],
  ["null", NaN],
  ["NaN", NaN],
]);
const strictText = new TextDecoder("utf-8", { fatal: true });

/** A key, and where its values lie. */
interface Key {
  name: string;
  /** Its bytes with their quotes, as it was first written. */
  spelling: Uint8Array;
  /** The key that followed it last time, and most likely will again. */
  next?: Key;
  /** Its latest cell, or -1. */
  last: number;
}

/** The parts of a cell in `cells`: its row, the bounds of its value, and the key's cell before it. */
const CELL = { row: 0, begin: 1, end: 2, earlier: 3, size: 4 };

/** Finds the values in a block of records. They are read later, and only those of the columns that are needed. */
class RecordScanner {
  readonly keys = new Map<string, Key>();
  readonly lines: number[] = [];
  line: number;
  readonly #block: TextBlock;
  readonly #bytes: Uint8Array;
  readonly #file: string;
  readonly #newline: number;
  readonly #start: Key = { name: "", spelling: new Uint8Array(0), last: -1 };
  /** Grows as needed, and may be handed to the next block. */
  cells: Int32Array;
  #used = 0;

  constructor(bytes: Uint8Array, file: string, line: number, newline: number, cells: Int32Array) {
    this.cells = cells;
    this.#block = new TextBlock(bytes);
    this.#bytes = bytes;
    this.#file = file;
    this.#newline = newline;
    this.line = line;
  }

  /** Returns how many bytes it took. */
  scan(): number {
    const bytes = this.#bytes;
    let at = 0;
    for (; at < bytes.length && this.lines.length * this.keys.size < MOST_CELLS; at++, this.line++) {
      // Files that were joined may have a byte-order mark on any line.
      if (bytes[at] === 0xef && bytes[at + 1] === 0xbb && bytes[at + 2] === 0xbf) at += 3;
      at = this.#skipSpaces(at);
      if (bytes[at] === this.#newline) continue;
      if (bytes[at] !== OPEN) this.#refuse(at, "a record in braces");
      at = this.#skipSpaces(this.#record(at));
      if (bytes[at] !== this.#newline) this.#refuse(at, "the end of the line");
      this.lines.push(this.line);
    }
    return at;
  }

  #record(begin: number): number {
    const bytes = this.#bytes;
    let at = this.#skipSpaces(begin + 1);
    if (bytes[at] === CLOSE) return at + 1;
    for (let previous = this.#start; ; at = this.#skipSpaces(at + 1)) {
      let key = previous.next;
      if (key && this.#spells(at, key.spelling)) at += key.spelling.length;
      else {
        if (bytes[at] !== QUOTE) this.#refuse(at, "a key in double quotes");
        const end = this.#skipText(at);
        key = this.#key(at, end);
        previous.next = key;
        at = end;
      }
      at = this.#skipSpaces(at);
      if (bytes[at] !== COLON) this.#refuse(at, "a colon");
      const value = this.#skipSpaces(at + 1);
      at = this.#skipValue(value);
      this.#add(key, value, at);
      at = this.#skipSpaces(at);
      if (bytes[at] === CLOSE) return at + 1;
      if (bytes[at] !== COMMA) this.#refuse(at, "a comma or a closing brace");
      previous = key;
    }
  }

  #spells(begin: number, spelling: Uint8Array): boolean {
    const bytes = this.#bytes;
    for (let at = 0; at < spelling.length; at++) if (bytes[begin + at] !== spelling[at]) return false;
    return true;
  }

  #key(begin: number, end: number): Key {
    const name = this.#text(begin, end, this.line);
    const key = this.keys.get(name) ?? { name, spelling: this.#bytes.subarray(begin, end), last: -1 };
    this.keys.set(name, key);
    return key;
  }

  #add(key: Key, begin: number, end: number): void {
    const row = this.lines.length;
    if (key.last >= 0 && this.cells[key.last + CELL.row] === row)
      throw new BoostwoodError(`Line ${this.line} of ${this.#file} has the key ${quote(key.name)} twice.`);
    const at = this.#used;
    if (at === this.cells.length) {
      const more = new Int32Array(4 * at);
      more.set(this.cells);
      this.cells = more;
    }
    const cells = this.cells;
    cells[at + CELL.row] = row;
    cells[at + CELL.begin] = begin;
    cells[at + CELL.end] = end;
    cells[at + CELL.earlier] = key.last;
    key.last = at;
    this.#used += CELL.size;
  }

  // Every block ends with a newline, which stops each of these loops.
  #skipSpaces(begin: number): number {
    const bytes = this.#bytes;
    let at = begin;
    while (bytes[at] <= SPACE && bytes[at] !== this.#newline) at++;
    return at;
  }

  #skipText(begin: number): number {
    const bytes = this.#bytes;
    let at = begin + 1;
    for (; bytes[at] !== QUOTE; at++) {
      if (bytes[at] === BACKSLASH) at++;
      if (bytes[at] === this.#newline) this.#refuse(at, "a closing quote");
    }
    return at + 1;
  }

  #skipValue(begin: number): number {
    const bytes = this.#bytes;
    let at = begin;
    if (bytes[at] === QUOTE) return this.#skipText(at);
    if (bytes[at] !== OPEN && bytes[at] !== OPEN_LIST) {
      for (let byte = bytes[at]; byte > SPACE && byte !== COMMA && byte !== CLOSE; ) byte = bytes[++at];
      if (at === begin) this.#refuse(at, "a value");
      return at;
    }
    let depth = 0;
    do {
      const byte = bytes[at];
      if (byte === this.#newline) this.#refuse(at, "a closing bracket");
      if (byte === OPEN || byte === OPEN_LIST) depth++;
      else if (byte === CLOSE || byte === CLOSE_LIST) depth--;
      at = byte === QUOTE ? this.#skipText(at) : at + 1;
    } while (depth > 0);
    return at;
  }

  #refuse(at: number, expected: string): never {
    const rest = this.#block.text(at, Math.min(at + 200, this.#bytes.indexOf(this.#newline, at))).trim();
    throw new BoostwoodError(
      `Line ${this.line} of ${this.#file} ${rest ? `has ${quote(rest)}` : "ends"} where ${expected} belongs. JSON Lines has one whole record on each line.`,
    );
  }

  #text(begin: number, end: number, line: number): string {
    const characters = this.#block.characters(begin, end);
    try {
      return JSON.parse(
        /[\x80-\xff]/.test(characters) ? strictText.decode(this.#bytes.subarray(begin, end)) : characters,
      );
    } catch (cause) {
      const fault = cause instanceof SyntaxError ? "a JSON string" : "UTF-8";
      const text = quote(this.#block.text(begin, end));
      throw new BoostwoodError(`Line ${line} of ${this.#file} holds ${text}, which is not ${fault}.`);
    }
  }

  /** Any value but a plain number or text. */
  #otherValue(key: Key, begin: number, end: number, row: number, verbatim: boolean): Word | number {
    const token = this.#block.characters(begin, end);
    if (NUMBER.test(token)) {
      const value = Number(token);
      const isCode = Math.abs(value) > Number.MAX_SAFE_INTEGER && /^-?\d+$/.test(token);
      // A long slice would keep the whole block alive.
      return verbatim || isCode ? (token.length > 12 ? JSON.parse(`"${token}"`) : token) : value;
    }
    const literal = LITERALS.get(token);
    if (literal !== undefined) return literal;
    const place = `line ${this.lines[row]} of ${this.#file}`;
    if (/^[[{]/.test(token)) throw unfitCell(key.name, token[0] === "[" ? "an array" : "an object", place);
    throw new BoostwoodError(
      `Column ${quote(key.name)} holds ${quote(token)} at ${place}, which is not JSON.`,
    );
  }

  /** One key's values. In a `verbatim` column numbers keep their spelling. */
  read(key: Key, verbatim: boolean): RawColumn {
    const rows = this.lines.length;
    const cells = this.cells;
    const cellOfRow = new Int32Array(rows).fill(-1);
    for (let at = key.last; at >= 0; at = cells[at + CELL.earlier]) cellOfRow[cells[at + CELL.row]] = at;
    const numbers = new Float64Array(rows).fill(NaN);
    const builder = new ColumnBuilder(key.name, rows, numbers);
    const texts = new Map<string, string>();
    for (let row = 0; row < rows; row++) {
      const at = cellOfRow[row];
      if (at < 0) {
        builder.column.firstAbsent ??= row;
        continue;
      }
      const begin = cells[at + CELL.begin];
      const end = cells[at + CELL.end];
      if (this.#bytes[begin] === QUOTE) {
        const spelling = this.#block.characters(begin, end);
        let text = texts.get(spelling);
        if (text === undefined) {
          text = this.#text(begin, end, this.lines[row]);
          texts.set(spelling, text);
        }
        if (text !== "") builder.setWord(row, text);
        continue;
      }
      const padded = this.#bytes[begin] === ZERO && end > begin + 1 && this.#bytes[begin + 1] !== POINT;
      const plain = verbatim || padded ? NaN : this.#block.plainNumber(begin, end);
      const value = Number.isNaN(plain) ? this.#otherValue(key, begin, end, row, verbatim) : plain;
      if (typeof value === "number") numbers[row] = value;
      else builder.setWord(row, value);
    }
    return builder.column;
  }
}

/** Reads a file of one JSON record a line as a series of tables. There is always at least one. */
export async function* readJsonLines(
  queue: ByteQueue,
  file: string,
  verbatim: readonly ColumnReference[],
): AsyncGenerator<RawTable> {
  const start = await queue.take(1 << 16);
  queue.putBack(start);
  const newline = start.includes(LINE_FEED) || !start.includes(RETURN) ? LINE_FEED : RETURN;
  let rows = 0;
  let cells: Int32Array = new Int32Array(1 << 12);
  for (let line = 1, bytes: Uint8Array | undefined; bytes?.length !== 0 || !queue.drained; ) {
    if (!bytes?.length) bytes = await queue.takeLines(BLOCK_BYTES, newline, LONGEST_LINE);
    if (!bytes) throw new BoostwoodError(`Line ${line} of ${file} is longer than ${LONGEST_LINE >> 20} MB.`);
    const scanner = new RecordScanner(bytes, file, line, newline, cells);
    bytes = bytes.subarray(scanner.scan());
    ({ line, cells } = scanner);
    const { lines } = scanner;
    rows += lines.length;
    if (lines.length === 0 && (rows > 0 || !queue.drained)) continue;
    const [names, keys] = [[...scanner.keys.keys()], [...scanner.keys.values()]];
    const index = new ColumnNames(names);
    const spelled = new Set(verbatim.map((reference) => index.find(reference)));
    yield {
      rows: lines.length,
      decimal: ".",
      place: (row) => `line ${lines[row]} of ${file}`,
      lines,
      layout: "records",
      names,
      read: (positions) => positions.map((position) => scanner.read(keys[position], spelled.has(position))),
    };
  }
}
