import type { ColumnChunk, FileMetaData, SchemaElement, SchemaTree } from "hyparquet";
import { parquetHeader, readPage } from "hyparquet/src/column.js";
import { convert, DEFAULT_PARSERS } from "hyparquet/src/convert.js";
import { parquetMetadata, parquetSchema } from "hyparquet/src/metadata.js";
import { compressors } from "hyparquet-compressors";
import { requireDistinct } from "../data/arrow-table.ts";
import { unfitCell } from "../data/cell-collector.ts";
import { ColumnNames, type ColumnReference } from "../data/names.ts";
import type { RawColumn, RawTable } from "../data/raw-table.ts";
import {
  asNumbers,
  isSavedIndex,
  lookUp,
  partOf,
  readStored,
  type StoredType,
} from "../data/stored-cells.ts";
import { cutRows, decoding, placeAfter } from "./blocks.ts";
import type { Seekable } from "./seekable.ts";

type Chunk = NonNullable<ColumnChunk["meta_data"]>;
type Decoder = Parameters<typeof convert>[1];

const TIME_DIGITS: Record<string, number> = { MILLIS: 3, MICROS: 6, NANOS: 9 };
const strictText = new TextDecoder("utf-8", { fatal: true, ignoreBOM: true });

function bigEndian(bytes: Uint8Array): bigint {
  let value = 0n;
  for (const byte of bytes) value = (value << 8n) + BigInt(byte);
  return BigInt.asIntN(8 * bytes.length, value);
}

function storedType({
  type,
  converted_type: old = "UTF8",
  logical_type: logical,
  scale = 0,
}: SchemaElement): StoredType {
  if (logical?.type === "DECIMAL") return { kind: "decimal", digits: logical.scale };
  if (old === "DECIMAL") return { kind: "decimal", digits: scale };
  if (logical?.type === "DATE" || old === "DATE") return { kind: "day", milliseconds: 86_400_000 };
  if (logical?.type === "TIMESTAMP")
    return { kind: "time", digits: TIME_DIGITS[logical.unit], zoned: logical.isAdjustedToUTC };
  if (old.startsWith("TIMESTAMP_"))
    return { kind: "time", digits: TIME_DIGITS[old.split("_")[1]], zoned: true };
  return type === "INT96" ? { kind: "time", digits: 9, zoned: false } : { kind: "plain" };
}

/** Has the library leave times and decimals as whole numbers, which it would round. */
function decoderOf(
  root: SchemaTree,
  leaf: SchemaTree,
  { kind }: StoredType,
  codec: Decoder["codec"],
): Decoder {
  const { element } = leaf;
  const { name, type, type_length, repetition_type } = element;
  const bare = { name, type, type_length, repetition_type };
  const wide = kind === "decimal" && type?.endsWith("BYTE_ARRAY");
  const text = (bytes: Uint8Array) => {
    try {
      return strictText.decode(bytes);
    } catch {
      return bytes;
    }
  };
  return {
    pathInSchema: leaf.path,
    schemaPath: [root, leaf],
    type,
    // Bytes reach a parser only as text.
    element: wide ? { ...bare, converted_type: "UTF8" } : kind === "plain" ? element : bare,
    codec,
    compressors,
    parsers: {
      ...DEFAULT_PARSERS,
      stringFromBytes: wide ? bigEndian : text,
      timestampFromNanoseconds: (nanoseconds: bigint) => nanoseconds,
    },
  } as Decoder;
}

/** Walks one column of one row group, holding a page at a time however large the group is. */
class PageCursor {
  readonly #file: Seekable;
  readonly #decoder: Decoder;
  readonly #chunk: Chunk;
  readonly #end: number;
  #offset: number;
  #dictionary?: ArrayLike<unknown>;
  #page: ArrayLike<unknown> = [];
  /** The group's rows up to the end of the page. */
  #passed = 0;

  constructor(file: Seekable, chunk: Chunk, decoder: Decoder) {
    this.#file = file;
    this.#chunk = chunk;
    this.#decoder = decoder;
    this.#offset = Number(chunk.dictionary_page_offset || chunk.data_page_offset);
    this.#end = this.#offset + Number(chunk.total_compressed_size);
  }

  /** The values of some rows, which lie after all that were asked for before. */
  take(begin: number, end: number): ArrayLike<unknown>[] {
    const runs = [];
    for (let row = begin; row < end; row = this.#passed) {
      while (this.#passed <= row) this.#turn();
      const first = this.#passed - this.#page.length;
      runs.push(partOf(this.#page, row - first, end - first));
    }
    return runs;
  }

  #header(): ReturnType<typeof parquetHeader> {
    const left = this.#end - this.#offset;
    if (left <= 0) throw new Error("a column has fewer values than rows");
    // A header does not say how long it is.
    for (let size = 1 << 10; ; size *= 16) {
      const bytes = this.#file.read(this.#offset, Math.min(size, left));
      const reader = { view: new DataView(bytes.buffer), offset: 0 };
      try {
        const header = parquetHeader(reader);
        if (reader.offset >= size) continue;
        this.#offset += reader.offset;
        return header;
      } catch (error) {
        if (size >= left) throw error;
      }
    }
  }

  #turn(): void {
    const header = this.#header();
    // The library would take a damaged size at its word, and fill the memory.
    const values = (header.data_page_header ?? header.data_page_header_v2)?.num_values ?? 0;
    const entries = header.dictionary_page_header?.num_values ?? 0;
    const nulls = header.data_page_header_v2?.num_nulls ?? 0;
    if (
      this.#passed + values > this.#chunk.num_values ||
      entries > 8 * header.uncompressed_page_size ||
      nulls < 0
    )
      throw new Error("a page has more values than its column");
    const bytes = this.#file.read(this.#offset, header.compressed_page_size);
    this.#offset += bytes.length;
    const reader = { view: new DataView(bytes.buffer), offset: 0 };
    const coded = (header.data_page_header ?? header.data_page_header_v2)?.encoding.endsWith("_DICTIONARY");
    // Keys are looked up here, where numbers can go straight into a typed array.
    const { name, repetition_type } = this.#decoder.element;
    const decoder = coded ? { ...this.#decoder, element: { name, repetition_type } } : this.#decoder;
    const { data = [] } = readPage(reader, header, decoder, undefined, 0);
    if (header.type === "DICTIONARY_PAGE") {
      const entries = convert(data, decoder);
      const numbers = asNumbers(entries);
      this.#dictionary = numbers ? new Float64Array(numbers) : entries;
      return;
    }
    if (!coded) this.#page = data;
    else if (this.#dictionary) this.#page = lookUp(this.#dictionary, data as number[]);
    else throw new Error("a column lacks its dictionary");
    this.#passed += data.length;
  }
}

function readFooter(file: Seekable): FileMetaData {
  const tail = file.read(Math.max(0, file.size - 8), 8);
  if (String.fromCharCode(...tail.subarray(4)) !== "PAR1") throw new Error("it does not end as Parquet does");
  const length = new DataView(tail.buffer).getUint32(0, true) + tail.length;
  const metadata = parquetMetadata(file.read(file.size - length, length), { geoparquet: false });
  if (metadata.schema.slice(1).some(({ name }) => typeof name !== "string"))
    throw new Error("a column has no name");
  if (metadata.row_groups.reduce((rows, group) => rows + group.num_rows, 0n) !== metadata.num_rows)
    throw new Error("its row groups do not add up");
  return metadata;
}

/** Reads a Parquet file a block of rows at a time. Only the columns that are asked for are decoded. */
export function* readParquet(
  file: Seekable,
  source: string,
  verbatim: readonly ColumnReference[],
  onBytes?: (bytes: number) => void,
): Generator<RawTable> {
  const guarded = <Result>(decode: () => Result) => decoding(source, "Parquet", decode);
  const metadata = guarded(() => readFooter(file));
  const root = guarded(() => parquetSchema(metadata));
  const leaves = root.children.filter(({ element }) => !isSavedIndex(element.name, verbatim));
  const names = leaves.map(({ element }) => element.name);
  requireDistinct(names, source);
  const index = new ColumnNames(names);
  const spelled = new Set(verbatim.map((reference) => index.find(reference)));
  const groups = metadata.row_groups.filter((group) => group.num_rows > 0);
  const total = groups.reduce((rows, group) => rows + Number(group.num_rows), 0);
  let passed = 0;
  for (const { columns, num_rows } of total > 0 ? groups : [{ columns: [], num_rows: 0 }]) {
    const chunks = new Map(columns.map(({ meta_data }) => [meta_data?.path_in_schema?.[0], meta_data]));
    const cursors: PageCursor[] = [];
    for (const { begin, end } of cutRows(Number(num_rows), names.length)) {
      const place = placeAfter(passed, source);
      const done: RawColumn[] = [];
      const read = (position: number) => {
        const [name, leaf] = [names[position], leaves[position]];
        const column = { name, type: storedType(leaf.element), verbatim: spelled.has(position) };
        if (begin === end) return readStored(column, [], place);
        if (leaf.children.length > 0 || leaf.element.repetition_type === "REPEATED")
          throw unfitCell(name, "nested values", place(0));
        const chunk = chunks.get(name);
        if (!chunk) throw new Error("a row group lacks a column");
        cursors[position] ??= new PageCursor(file, chunk, decoderOf(root, leaf, column.type, chunk.codec));
        return readStored(column, cursors[position].take(begin, end), place);
      };
      passed += end - begin;
      onBytes?.(passed === total ? file.size : Math.floor((passed / total) * file.size));
      yield {
        rows: end - begin,
        decimal: ".",
        place,
        layout: "columns",
        names,
        read: (positions) => guarded(() => positions.map((position) => (done[position] ??= read(position)))),
      };
    }
  }
}
