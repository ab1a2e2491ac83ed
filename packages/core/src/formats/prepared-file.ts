// A prepared file is a signature, the blocks of a stored table, an index as JSON, and that index's size and checksum.

import type { Catalog, StoredTable } from "../data/stored-table.ts";
import { BoostwoodError } from "../error.ts";
import type { Engine, Steps } from "../kernels/engine.ts";
import { hash } from "../numeric/random.ts";
import type { DiskFile } from "../storage/disk.ts";
import { bytesOf } from "../storage/ranges.ts";
import type { Shelf } from "../storage/shelf.ts";

const SIGNATURE = new TextEncoder().encode("\0boostwood rows\n");

/** It rises whenever the blocks, or what the readers make of a file, change. */
const VERSION = 1;

/** What a table was parsed from, and how. */
export interface Origin {
  /** The regular files among its sources. */
  files: { path: string; stamp: string }[];
  /** The options that decided its cells. */
  recipe: string;
  /** The roles that its columns had. */
  roles: object;
}

/** What a prepared file says of itself. */
export interface Index extends Origin {
  catalog: Catalog;
  sizes: number[];
  checksum: number;
}

const padded = (size: number) => Math.ceil(size / 8) * 8;

function checksumOf(engine: Engine, { buffer, byteOffset, length }: Uint8Array): number {
  return engine.call("fingerprint", new Uint32Array(buffer, byteOffset, length / 4));
}

/** The bytes of a prepared file. */
export function* writePrepared(
  engine: Engine,
  { catalog, shelf }: StoredTable,
  origin: Origin,
): Generator<Uint8Array> {
  const old: number[] = [];
  const renumber = (ticket: number) => (ticket < 0 ? ticket : old.push(ticket) - 1);
  const renumbered = {
    ...catalog,
    columns: catalog.columns.map((column) => ({ ...column, tickets: column.tickets?.map(renumber) })),
    runs: catalog.runs.map((run) => ({
      ...run,
      ticket: run.ticket === undefined ? undefined : renumber(run.ticket),
    })),
    sparse: catalog.sparse && {
      ...catalog.sparse,
      parts: catalog.sparse.parts.map((part) => part.map(renumber)),
    },
  };
  yield SIGNATURE;
  let checksum = 0;
  for (const ticket of old) {
    const bytes = shelf.get(ticket);
    checksum = hash(checksum, checksumOf(engine, bytes));
    yield bytes;
  }
  const index: Index = {
    ...origin,
    catalog: renumbered,
    sizes: old.map((ticket) => shelf.locate(ticket).size),
    checksum,
  };
  const text = new TextEncoder().encode(JSON.stringify(index));
  const bytes = new Uint8Array(padded(text.length)).fill(0x20);
  bytes.set(text);
  yield bytes;
  yield bytesOf(Uint32Array.of(bytes.length, checksumOf(engine, bytes), VERSION, 0));
}

function readBytes(file: DiskFile, position: number, size: number): Uint8Array {
  const bytes = new Uint8Array(size);
  file.read({ bytes, position });
  return bytes;
}

/** Whether a file of this size starts as a prepared one. */
export function isPrepared(file: DiskFile, size: number): boolean {
  return (
    size >= SIGNATURE.length &&
    readBytes(file, 0, SIGNATURE.length).every((byte, at) => byte === SIGNATURE[at])
  );
}

/** A prepared file that cannot be used. */
export class UnusableError extends BoostwoodError {
  constructor(name: string, fault: string) {
    super(`The prepared data set ${name} ${fault}. Read the original files again.`);
  }
}

/** Reads a prepared file's index. */
export function readIndex(engine: Engine, file: DiskFile, size: number, name: string): Index {
  const [length, checksum, version] = new Uint32Array(readBytes(file, size - 16, 16).buffer);
  const fits = length > 0 && length % 8 === 0 && length <= Math.min(size - 16 - SIGNATURE.length, 2 ** 28);
  const bytes = fits ? readBytes(file, size - 16 - length, length) : undefined;
  if (!bytes || checksumOf(engine, bytes) !== checksum)
    throw new UnusableError(name, "is damaged or cut short");
  if (version !== VERSION) throw new UnusableError(name, "was written by another release");
  return JSON.parse(new TextDecoder().decode(bytes));
}

/** Checks a prepared file's blocks, and puts them on an empty shelf where they lie. */
export function* shelveBlocks(
  engine: Engine,
  file: DiskFile,
  { sizes, checksum }: Index,
  shelf: Shelf,
  name: string,
): Steps<void> {
  let [position, found] = [SIGNATURE.length, 0];
  for (const size of sizes) {
    found = hash(found, checksumOf(engine, shelf.get(shelf.refer(file, position, size), true)));
    position += size;
    yield* engine.pause();
  }
  if (found !== checksum) throw new UnusableError(name, "is damaged");
}
