// One column of one block as bytes: a header, the numbers in the narrowest form that loses nothing, each row's word as
// 16 bits, and the words.

import type { Engine } from "../kernels/engine.ts";
import { ColumnBuilder, type RawColumn, type Word } from "./raw-table.ts";

/** The header's 32-bit fields. `form` is a place in `FORMS`, and `factor` the power of ten under any decimals. */
const HEADER = { form: 0, factor: 1, wordBytes: 2, dates: 3, bytes: 16 } as const;

/** No numbers at all; decimals in two widths; and floats in two. */
const FORMS = [undefined, Int16Array, Int32Array, Float32Array, Float64Array];
const LIMITS = [2 ** 15 - 1, 2 ** 31 - 1];
const MAX_FACTOR = 1e9;

let scratch = new Uint8Array(0);
let codes = new Int32Array(0);

const padded = (bytes: number) => Math.ceil(bytes / 8) * 8;

/** Whether any of the values is not NaN. */
export function holdsNumber(values: Float64Array): boolean {
  for (let row = 0; row < values.length; row++) if (!Number.isNaN(values[row])) return true;
  return false;
}

function isFloat32(values: Float64Array): boolean {
  for (let row = 0; row < values.length; row++)
    if (Math.fround(values[row]) !== values[row] && !Number.isNaN(values[row])) return false;
  return true;
}

/** Tries the narrowest decimals first. Each value that does not fit them asks for more places, or more bits. */
function chooseForm(
  engine: Engine,
  values: Float64Array,
): { form: number; factor: number; cells: ArrayLike<number> } {
  if (!holdsNumber(values)) return { form: 0, factor: 1, cells: [] };
  if (codes.length < values.length) codes = new Int32Array(values.length);
  for (let [width, factor] = [0, 1]; width < LIMITS.length && factor <= MAX_FACTOR; ) {
    const count = engine.call("encodeDecimals", values, factor, LIMITS[width], codes);
    if (count === values.length) return { form: 1 + width, factor, cells: codes.subarray(0, count) };
    if (Math.abs(values[count] * factor) >= LIMITS[width] - 1) width++;
    else factor *= 10;
  }
  return { form: isFloat32(values) ? 3 : 4, factor: 1, cells: values };
}

/** What cannot stand in a list of words as it is: the mark that ends one, the mark of an escape, and half a character. */
const ODD = /[\0\ufffe\p{Cs}]/u;
const ESCAPE = "\ufffe";

/** Words as text that can be joined to more of the same. Those that are not plain text are written as JSON. */
export function encodeWords(words: Word[]): Uint8Array {
  const spell = (word: Word) =>
    typeof word === "string" && !ODD.test(word)
      ? word
      : ESCAPE + JSON.stringify(typeof word === "bigint" ? [String(word)] : word);
  return new TextEncoder().encode(`${words.map(spell).join("\0")}\0`);
}

function decodeWords(bytes: Uint8Array): Word[] {
  const text = new TextDecoder("utf-8", { ignoreBOM: true }).decode(bytes.subarray(0, -1));
  const read = (word: Word | [string]) => (typeof word === "object" ? BigInt(word[0]) : word);
  const words = text.split("\0");
  return text.includes(ESCAPE)
    ? words.map((word) => (word[0] === ESCAPE ? read(JSON.parse(word.slice(1))) : word))
    : words;
}

/** Numbers, and any words from `encodeWords`, as bytes that are valid until the next call. */
export function encodeBlock(
  engine: Engine,
  numbers: Float64Array,
  ids?: Uint16Array,
  text: ArrayLike<number> = [],
  dates = false,
): Uint8Array {
  const rows = numbers.length;
  const { form, factor, cells } = chooseForm(engine, numbers);
  const type = FORMS[form];
  const idsAt = HEADER.bytes + padded((type?.BYTES_PER_ELEMENT ?? 0) * rows);
  const size = padded(idsAt + (ids ? 2 * rows : 0) + text.length);
  if (scratch.length < size) scratch = new Uint8Array(size);
  const { buffer } = scratch;
  scratch.fill(0, idsAt - 8, size);
  new Uint32Array(buffer).set([form, factor, text.length, Number(dates)]);
  if (type) new type(buffer, HEADER.bytes, rows).set(cells);
  if (ids) {
    new Uint16Array(buffer, idsAt, rows).set(ids);
    scratch.set(text, idsAt + 2 * rows);
  }
  return scratch.subarray(0, size);
}

/** Fills `out` with a block's numbers from the row `begin` on. */
export function decodeNumbers(
  engine: Engine,
  { buffer, byteOffset }: Uint8Array,
  begin: number,
  out: Float64Array,
): Float64Array {
  const header = new Uint32Array(buffer, byteOffset, HEADER.bytes / 4);
  const type = FORMS[header[HEADER.form]];
  if (!type) return out.fill(NaN);
  const cells = new type(
    buffer as ArrayBuffer,
    byteOffset + HEADER.bytes + begin * type.BYTES_PER_ELEMENT,
    out.length,
  );
  if (cells instanceof Int16Array || cells instanceof Int32Array)
    engine.call("decodeDecimals", cells, header[HEADER.factor], out);
  else out.set(cells);
  return out;
}

/** The column that a block holds. Its numbers go in `room`, if that is given. */
export function decodeBlock(
  engine: Engine,
  bytes: Uint8Array,
  name: string,
  rows: number,
  room?: Float64Array,
): RawColumn {
  const { buffer, byteOffset } = bytes;
  const header = new Uint32Array(buffer, byteOffset, HEADER.bytes / 4);
  const type = FORMS[header[HEADER.form]];
  const { column } = new ColumnBuilder(
    name,
    rows,
    type && decodeNumbers(engine, bytes, 0, room?.subarray(0, rows) ?? new Float64Array(rows)),
  );
  column.dates = header[HEADER.dates] === 1;
  if (header[HEADER.wordBytes] === 0) return column;
  const idsAt = byteOffset + HEADER.bytes + padded((type?.BYTES_PER_ELEMENT ?? 0) * rows);
  column.ids = new Uint32Array(new Uint16Array(buffer, idsAt, rows));
  column.words = decodeWords(new Uint8Array(buffer, idsAt + 2 * rows, header[HEADER.wordBytes]));
  return column;
}
