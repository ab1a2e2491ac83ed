import { BoostwoodError, quote } from "../error.ts";
import type { Place } from "./cell-collector.ts";
import { ColumnNames, type ColumnReference } from "./names.ts";
import type { RawTable } from "./raw-table.ts";
import { asNumbers, isSavedIndex, lookUp, partOf, readStored, type StoredType } from "./stored-cells.ts";

/** A table or record batch of apache-arrow or of flechette. */
export interface ArrowTable {
  readonly numRows: number;
  readonly schema: { readonly fields: readonly { readonly name: string }[] };
  getChildAt(position: number): unknown;
}

interface ArrowType {
  typeId: number;
  unit?: number;
  bitWidth?: number;
  precision?: number;
  scale?: number;
  timezone?: string | null;
  dictionary?: ArrowType;
}

/** One record batch's share of a column. Each library has one of each pair of optional parts. */
interface Chunk {
  length: number;
  nullCount: number;
  values: ArrayBufferView & ArrayLike<unknown>;
  dictionary?: Vector;
  offsets?: ArrayLike<unknown>;
  valueOffsets?: ArrayLike<unknown>;
  isValid?(row: number): boolean;
  getValid?(row: number): boolean;
}

interface Vector {
  type: ArrowType;
  length: number;
  data: Chunk[];
  get(row: number): unknown;
}

/** The type numbers of the Arrow format. */
const TYPE = {
  int: 2,
  float: 3,
  text: 5,
  longText: 20,
  decimal: 7,
  date: 8,
  time: 9,
  timestamp: 10,
  duration: 18,
};

/** Whether a value is an Arrow table, of whichever library. */
export function isArrowTable(value: unknown): value is ArrowTable {
  const table = value as Partial<ArrowTable> | undefined;
  return typeof table?.getChildAt === "function" && Array.isArray(table.schema?.fields);
}

function storedType({ typeId, unit = 0, scale = 0, timezone, dictionary }: ArrowType): StoredType {
  if (dictionary) return storedType(dictionary);
  if (typeId === TYPE.date) return { kind: "day", milliseconds: unit === 0 ? 86_400_000 : 1 };
  if (typeId === TYPE.timestamp) return { kind: "time", digits: 3 * unit, zoned: Boolean(timezone) };
  return typeId === TYPE.decimal ? { kind: "decimal", digits: scale } : { kind: "plain" };
}

function wideIntegers({ buffer, byteOffset }: ArrayBufferView, bits: number, begin: number, end: number) {
  const limbs = bits / 32;
  const words = new Int32Array(buffer, byteOffset, end * limbs);
  return Array.from({ length: end - begin }, (_, row) => {
    const first = (begin + row) * limbs;
    let top = first + limbs - 1;
    while (top > first && words[top] === words[top - 1] >> 31) top--;
    if (top === first) return words[first];
    let value = BigInt(words[top]);
    while (top > first) value = (value << 32n) + BigInt(words[--top] >>> 0);
    return value;
  });
}

const dictionaries = new WeakMap<Vector, unknown[]>();

function entriesOf(dictionary: Vector): unknown[] {
  const entries =
    dictionaries.get(dictionary) ??
    runsOf(dictionary, 0, dictionary.length).flatMap((run) => Array.from(run));
  dictionaries.set(dictionary, entries);
  return entries;
}

/** Text that is all ASCII, which one call decodes and offsets in bytes can cut. */
function asciiTexts(
  { values, offsets, valueOffsets }: Chunk,
  begin: number,
  end: number,
): string[] | undefined {
  const bounds = asNumbers(partOf(offsets ?? valueOffsets ?? [], begin, end + 1));
  if (!bounds) return undefined;
  const bytes = partOf(values, bounds[0], bounds[end - begin]) as Uint8Array;
  const text = new TextDecoder().decode(bytes);
  if (text.length !== bytes.length) return undefined;
  const texts = new Array<string>(end - begin);
  for (let at = 0; at < texts.length; at++)
    texts[at] = text.slice(bounds[at] - bounds[0], bounds[at + 1] - bounds[0]);
  return texts;
}

/** Values as they are stored, since the two libraries turn them into cells in different ways. Nothing for other types. */
function storedValues(type: ArrowType, chunk: Chunk, begin: number, end: number) {
  const { typeId } = type;
  const { values, dictionary } = chunk;
  if (typeId === TYPE.text || typeId === TYPE.longText) return asciiTexts(chunk, begin, end);
  if (dictionary) return lookUp(entriesOf(dictionary), asNumbers(partOf(values, begin, end)) ?? []);
  if (typeId === TYPE.decimal) return wideIntegers(values, type.bitWidth ?? 128, begin, end);
  if (typeId === TYPE.timestamp || typeId === TYPE.duration || (typeId === TYPE.date && type.unit !== 0))
    return new BigInt64Array(values.buffer, values.byteOffset, end).subarray(begin);
  const isNumber =
    [TYPE.int, TYPE.date, TYPE.time].includes(typeId) || (typeId === TYPE.float && type.precision);
  return isNumber ? partOf(values, begin, end) : undefined;
}

function withNulls(stored: ArrayLike<unknown>, chunk: Chunk, first: number): ArrayLike<unknown> {
  const numbers = asNumbers(stored);
  const run = numbers ? new Float64Array(numbers) : Array.from(stored);
  for (let at = 0; at < run.length; at++)
    if (!(chunk.isValid?.(first + at) ?? chunk.getValid?.(first + at))) run[at] = NaN;
  return run;
}

function runsOf(vector: Vector, begin: number, end: number): ArrayLike<unknown>[] {
  const runs: ArrayLike<unknown>[] = [];
  let first = 0;
  for (const chunk of vector.data) {
    const [from, to] = [Math.max(0, begin - first), Math.min(chunk.length, end - first)];
    if (from < to) {
      const stored = storedValues(vector.type, chunk, from, to);
      if (stored && stored.length !== to - from) throw new RangeError("a column has fewer values than rows");
      if (stored && chunk.nullCount === 0) runs.push(stored);
      else if (stored) runs.push(withNulls(stored, chunk, from));
      else runs.push(Array.from({ length: to - from }, (_, at) => vector.get(first + from + at)));
    }
    first += chunk.length;
  }
  return runs;
}

/** Refuses a table that has two columns of one name. `source` says which table. */
export function requireDistinct(names: string[], source: string): void {
  const seen = new Set<string>();
  for (const name of names) {
    if (seen.has(name)) throw new BoostwoodError(`There are two columns named ${quote(name)} in ${source}.`);
    seen.add(name);
  }
}

/** The rows of an Arrow table from `begin` up to `end`. */
export function fromArrow(
  table: ArrowTable,
  place: Place,
  { begin = 0, end = table.numRows, verbatim = [] as readonly ColumnReference[], source = "the table" } = {},
): RawTable {
  const { fields } = table.schema;
  const children = [...fields.keys()].filter((child) => !isSavedIndex(fields[child].name, verbatim));
  const names = children.map((child) => fields[child].name ?? "");
  requireDistinct(names, source);
  const index = new ColumnNames(names);
  const spelled = new Set(verbatim.map((reference) => index.find(reference)));
  const read = (position: number) => {
    const vector = table.getChildAt(children[position]) as Vector;
    const column = { name: names[position], type: storedType(vector.type), verbatim: spelled.has(position) };
    return readStored(column, runsOf(vector, begin, end), place);
  };
  return { rows: end - begin, decimal: ".", place, layout: "columns", names, read: (at) => at.map(read) };
}
