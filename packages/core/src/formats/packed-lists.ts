// The container of a binary model: a signature, a checksum, a JSON header, and lists of numbers.

import * as v from "valibot";
import { damaged } from "../model/faults.ts";
import { bytesOf } from "../storage/ranges.ts";
import { readFields } from "./model-json.ts";
import { parseJson } from "./model-text.ts";

/** As in PNG, these bytes do not survive a transfer that takes the file for text. */
const SIGNATURE = [0x89, 0x42, 0x57, 0x4d, 0x0d, 0x0a, 0x1a, 0x0a];

/** Where the checksum and the header's length lie, in words, and where the header starts, in bytes. */
const [CHECKSUM, HEADER_LENGTH, HEADER] = [2, 3, 16];

/** From the narrowest. */
const TYPES = { u8: Uint8Array, u16: Uint16Array, u32: Uint32Array, f32: Float32Array, f64: Float64Array };
const TYPE_NAMES = Object.keys(TYPES) as (keyof typeof TYPES)[];

/** A list as it is stored. */
export type PackedList = Uint8Array | Uint16Array | Uint32Array | Float32Array | Float64Array;

const listFields = v.object({
  lists: v.array(
    v.tuple([v.string(), v.picklist(TYPE_NAMES), v.pipe(v.number(), v.safeInteger(), v.minValue(0))]),
  ),
});

const padded = (bytes: number) => Math.ceil(bytes / 8) * 8;

/** Each step can be undone, so a change to any one word changes the result. */
function checksum(words: Int32Array): number {
  let sum = 0;
  for (let at = HEADER_LENGTH; at < words.length; at++)
    sum = Math.imul(((sum << 5) | (sum >>> 27)) ^ words[at], 0x01000193);
  return sum;
}

function narrowest(list: PackedList): keyof typeof TYPES {
  const holds = (name: keyof typeof TYPES) => {
    const cell = new TYPES[name](1);
    for (let at = 0; at < list.length; at++) {
      cell[0] = list[at];
      if (cell[0] !== list[at]) return false;
    }
    return true;
  };
  return TYPE_NAMES.find(holds) ?? "f64";
}

/** Whether some bytes start as such a file does. */
export function isPacked(bytes: Uint8Array): boolean {
  return (
    bytes.length > 0 && SIGNATURE.slice(0, Math.min(4, bytes.length)).every((byte, at) => bytes[at] === byte)
  );
}

/** A file of a header and some lists, each in the narrowest type that holds it exactly. */
export function packLists(header: object, lists: Record<string, PackedList>): Uint8Array {
  const table = Object.entries(lists).map(([name, list]) => [name, narrowest(list), list.length] as const);
  const parts = [
    new TextEncoder().encode(JSON.stringify({ ...header, lists: table })),
    ...table.map(([name, type]) => bytesOf(new TYPES[type](lists[name]))),
  ];
  const file = new Uint8Array(parts.reduce((length, part) => length + padded(part.length), HEADER));
  const words = new Int32Array(file.buffer);
  file.set(SIGNATURE);
  words[HEADER_LENGTH] = parts[0].length;
  for (let part = 0, at = HEADER; part < parts.length; at += padded(parts[part++].length))
    file.set(parts[part], at);
  words[CHECKSUM] = checksum(words);
  return file;
}

/** Opens such a file. `readHeader` sees the header first, so that it can refuse a newer version. The lists are views. */
export function unpackLists<Header>(
  given: Uint8Array,
  origin: string,
  readHeader: (json: unknown) => Header,
): { header: Header; lists: Map<string, PackedList> } {
  const bytes = given.byteOffset % 8 === 0 ? given : new Uint8Array(given);
  const buffer = bytes.buffer as ArrayBuffer;
  const words = new Int32Array(buffer, bytes.byteOffset, Math.floor(bytes.length / 4));
  const isWhole =
    bytes.length > HEADER && bytes.length % 8 === 0 && SIGNATURE.every((byte, at) => bytes[at] === byte);
  if (!isWhole || checksum(words) !== words[CHECKSUM])
    throw damaged(origin, "it was cut short or changed after it was saved");
  const headerEnd = HEADER + (words[HEADER_LENGTH] >>> 0);
  const json = parseJson(bytes.subarray(HEADER, headerEnd), origin);
  const header = readHeader(json);
  const lists = new Map<string, PackedList>();
  let at = padded(headerEnd);
  for (const [name, type, length] of readFields(listFields, json, origin).lists) {
    const size = length * TYPES[type].BYTES_PER_ELEMENT;
    if (at + size > bytes.length) throw damaged(origin, "a list runs past its end");
    lists.set(name, new TYPES[type](buffer, bytes.byteOffset + at, length));
    at += padded(size);
  }
  return { header, lists };
}
