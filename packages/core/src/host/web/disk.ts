import { BoostwoodError } from "../../error.ts";
import type { Disk, DiskFile, Extent } from "../../storage/disk.ts";

/** The error for something that cannot be done without a disk. */
export function needsDisk(what: string, remedy: string): BoostwoodError {
  return new BoostwoodError(`${what} needs a disk, and the browser build has none. ${remedy}.`);
}

function refusePages(): never {
  throw needsDisk("Data that outgrows its memory", 'Raise option "memory", or leave it out');
}

/** A platform with no disk. By default everything stays in memory, whose limit only the platform knows. */
export const noDisk: Disk = {
  freeMemory: () => 2 ** 44,
  defaultFolder: refusePages,
  requireRoom: refusePages,
  createFile: refusePages,
  openFile: refusePages,
  startCourier: refusePages,
  discard: () => {},
};

/** A file that is held in memory. */
export class MemoryFile implements DiskFile {
  #bytes = new Uint8Array(0);

  read({ bytes, position }: Extent): void {
    bytes.set(this.#bytes.subarray(position, position + bytes.length));
  }

  write({ bytes, position }: Extent): void {
    const end = position + bytes.length;
    if (end > this.#bytes.length) this.resize(Math.max(end, Math.ceil(1.5 * this.#bytes.length)));
    this.#bytes.set(bytes, position);
  }

  resize(size: number): void {
    const held = this.#bytes;
    this.#bytes = new Uint8Array(size);
    this.#bytes.set(held);
  }

  close(): void {
    this.#bytes = new Uint8Array(0);
  }
}
