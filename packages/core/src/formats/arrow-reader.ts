import { decodeBlocks } from "@uwdata/flechette/src/decode/block.js";
import { decodeMessage } from "@uwdata/flechette/src/decode/message.js";
import { decodeSchema } from "@uwdata/flechette/src/decode/schema.js";
import { createTable } from "@uwdata/flechette/src/decode/table-from-ipc.js";
import { readInt16, readInt32, readInt64, readObject } from "@uwdata/flechette/src/util/read.js";
import { fromArrow } from "../data/arrow-table.ts";
import type { ColumnReference } from "../data/names.ts";
import type { RawTable } from "../data/raw-table.ts";
import { BoostwoodError } from "../error.ts";
import { installCodecs } from "./arrow-codecs.ts";
import { cutRows, decoding, placeAfter } from "./blocks.ts";
import type { ByteQueue } from "./byte-queue.ts";
import type { Seekable } from "./seekable.ts";

type Parts = Parameters<typeof createTable>[0];
type Contents = { [Part in keyof Parts]-?: NonNullable<Parts[Part]> };
type Message = Pick<ReturnType<typeof decodeMessage>, "type" | "content">;

const MESSAGE = { schema: 1, dictionary: 2, records: 3 } as const;
const MAGIC = "ARROW1";
/** Where flatbuffers keeps the fields that are read here. */
const FIELD = { version: 4, schema: 6, dictionaries: 8, records: 10, bodyLength: 10 };

/**
 * Metadata that cannot be read past its end. Flechette would take a damaged count at its word, and fill
 * the memory. Of a whole message, only the part that starts by `metadataAt` is metadata.
 */
function fenced(bytes: Uint8Array, metadataAt = -1): Uint8Array {
  const subarray = (begin: number, end: number) =>
    begin <= metadataAt ? fenced(bytes.subarray(begin, end)) : bytes.subarray(begin, end);
  return new Proxy(bytes, {
    get(target, key) {
      const value = key === "subarray" ? subarray : Reflect.get(target, key);
      if (value === undefined) throw new RangeError("its metadata points outside itself");
      return value;
    },
  });
}

function readMessage(bytes: Uint8Array, source: string): Message {
  return decoding(source, "Arrow", () => {
    const { type, content } = decodeMessage(fenced(bytes, 8), 0);
    const entries = type === MESSAGE.dictionary ? (content as Contents["dictionaries"][0]).data : undefined;
    if (!content || entries?.length !== entries?.nodes[0].length) throw new Error("a message is not whole");
    return { type, content };
  });
}

/** The messages of an Arrow or Feather file, found through its footer. */
export function* fileMessages(
  file: Seekable,
  source: string,
  onBytes?: (bytes: number) => void,
): Generator<Message> {
  const { schema, blocks } = decoding(source, "Arrow", () => {
    const tail = file.read(Math.max(0, file.size - 10), 10);
    if (String.fromCharCode(...tail.subarray(4)) !== MAGIC) throw new Error("it does not end as Arrow does");
    const length = readInt32(tail, 0);
    const field = readObject(fenced(file.read(file.size - tail.length - length, length)), 0);
    const version = field(FIELD.version, readInt16, 0) as Parameters<typeof decodeSchema>[2];
    return {
      schema: field(FIELD.schema, (bytes, at) => decodeSchema(bytes, at, version)),
      blocks: [...field(FIELD.dictionaries, decodeBlocks, []), ...field(FIELD.records, decodeBlocks, [])],
    };
  });
  yield { type: MESSAGE.schema, content: schema };
  let passed = 0;
  for (const { offset, metadataLength, bodyLength } of blocks) {
    const bytes = file.read(offset, metadataLength + bodyLength);
    passed += bytes.length;
    onBytes?.(passed);
    yield readMessage(bytes, source);
  }
  onBytes?.(file.size);
}

/** The messages of an Arrow stream, or of several that follow one another. */
export async function* streamMessages(queue: ByteQueue, source: string): AsyncGenerator<Message> {
  const take = async (size: number) => {
    const bytes = await queue.take(size);
    if (!(size >= 0 && bytes.length >= size))
      throw new BoostwoodError(`${source} is damaged or cut short: its Arrow stream has no end.`);
    return bytes;
  };
  for (let ended = false; ; ) {
    let bytes = await queue.take(8);
    if (ended && bytes.length === 0) return;
    const reach = async (size: number) => {
      if (size >= 0 && bytes.length >= size) return;
      queue.putBack(bytes);
      bytes = await take(size);
    };
    await reach(8);
    if (readInt32(bytes, 0) !== -1) throw new BoostwoodError(`${source} is damaged, or is not Arrow.`);
    let size = 8 + readInt32(bytes, 4);
    ended = size === 8;
    if (!ended) {
      await reach(size);
      size += decoding(source, "Arrow", () =>
        readObject(bytes.subarray(8), 0)(FIELD.bodyLength, readInt64, 0),
      );
      await reach(size);
      yield readMessage(bytes.subarray(0, size), source);
    }
    queue.putBack(bytes.subarray(size));
  }
}

/** Decodes record batches as they come, with the dictionaries that hold for them. */
async function* decodeBatches(messages: Iterable<Message> | AsyncIterable<Message>, source: string) {
  let schema: Contents["schema"] | undefined;
  let dictionaries: Contents["dictionaries"] = [];
  let records: Contents["records"] = [];
  let rows = 0;
  const decode = () =>
    decoding(source, "Arrow", () => {
      if (!schema) throw new Error("it has no schema");
      const table = createTable(
        { schema, dictionaries, records, metadata: null },
        {
          useBigInt: true,
        },
      );
      if (table.children.some(({ length }) => length !== rows))
        throw new Error("its columns and batches differ in length");
      [records, rows] = [[], 0];
      return table;
    });
  for await (const { type, content } of messages) {
    if (type !== MESSAGE.records && records.length > 0) yield decode();
    if (type === MESSAGE.schema) [schema, dictionaries] = [content as Contents["schema"], []];
    else if (type === MESSAGE.dictionary) {
      const added = content as Contents["dictionaries"][0];
      dictionaries = [...dictionaries.filter(({ id }) => added.isDelta || id !== added.id), added];
    } else {
      const batch = content as Contents["records"][0];
      records.push(batch);
      rows += batch.length ?? 0;
      // Each decoding pays for the dictionaries again, so small batches wait until they outweigh them.
      if (dictionaries.every(({ data }) => (data?.length ?? 0) <= rows)) yield decode();
    }
  }
  yield decode();
}

/** Reads the messages of an Arrow file or stream as a series of blocks. */
export async function* readArrow(
  messages: Iterable<Message> | AsyncIterable<Message>,
  source: string,
  verbatim: readonly ColumnReference[],
): AsyncGenerator<RawTable> {
  installCodecs();
  let passed = 0;
  let empty: RawTable | undefined;
  for await (const batch of decodeBatches(messages, source)) {
    for (const range of cutRows(batch.numRows, batch.numCols)) {
      const table = fromArrow(batch, placeAfter(passed, source), { ...range, verbatim, source });
      passed += table.rows;
      if (table.rows === 0) empty = table;
      else yield { ...table, read: (positions) => decoding(source, "Arrow", () => table.read(positions)) };
    }
  }
  if (passed === 0 && empty) yield empty;
}
