import {
  closeSync,
  ftruncateSync,
  openSync,
  readSync,
  statfsSync,
  statSync,
  unlinkSync,
  writeSync,
} from "node:fs";
import { freemem, homedir, tmpdir } from "node:os";
import { join } from "node:path";
import { BoostwoodError } from "../../error.ts";
import type { Disk, DiskFile, Extent } from "../../storage/disk.ts";
import { formatSize } from "../../storage/sizes.ts";
import { reasonOf } from "../../system-error.ts";
import { moveAll, startCourier } from "./courier.ts";

/** What Linux calls tmpfs and ramfs. */
const MEMORY_FILE_SYSTEMS = [0x01021994, 0x858458f6];

const forgotten = new FinalizationRegistry<number>((descriptor) => closeSync(descriptor));

/** A file that the courier can reach too. */
export class OpenFile implements DiskFile {
  readonly descriptor: number;
  /** Its folder, or its path if it has one. */
  readonly place: string;
  readonly #temporary: boolean;

  constructor(place: string, temporary: boolean) {
    this.place = place;
    this.#temporary = temporary;
    const path = temporary ? join(place, `boostwood-${crypto.randomUUID()}`) : place;
    this.descriptor = this.#attempt(() => openSync(path, temporary ? "wx+" : "r", 0o600));
    forgotten.register(this, this.descriptor, this);
    if (temporary) this.#attempt(() => unlinkSync(path));
  }

  read(extent: Extent): void {
    this.#attempt(() => moveAll(readSync, this.descriptor, extent));
  }

  write(extent: Extent): void {
    this.#attempt(() => moveAll(writeSync, this.descriptor, extent));
  }

  resize(bytes: number): void {
    this.#attempt(() => ftruncateSync(this.descriptor, bytes));
  }

  close(): void {
    if (forgotten.unregister(this)) closeSync(this.descriptor);
  }

  /** The error to throw for a failure. */
  explain(cause: Error): BoostwoodError {
    return this.#temporary
      ? pagesError(this.place, cause)
      : new BoostwoodError(`Cannot read ${this.place}: ${reasonOf(cause)}.`, { cause });
  }

  #attempt<Result>(action: () => Result): Result {
    try {
      return action();
    } catch (error) {
      throw this.explain(error as Error);
    }
  }
}

function pagesError(folder: string, cause: Error): BoostwoodError {
  return new BoostwoodError(
    `Cannot keep temporary pages in ${folder}: ${reasonOf(cause)}. Name another folder with option "spill", or raise option "memory".`,
    { cause },
  );
}

function isRealDisk(folder: string): boolean {
  try {
    if (MEMORY_FILE_SYSTEMS.includes(statfsSync(folder).type)) return false;
    new OpenFile(folder, true).close();
    return true;
  } catch {
    return false;
  }
}

/** The first of some folders that is writable and not memory. */
export function firstRealDisk(folders: string[]): string {
  const found = folders.find(isRealDisk);
  if (found !== undefined) return found;
  throw new BoostwoodError(
    `Temporary files are needed, but none of ${folders.join(", ")} is a writable folder on a disk. Name one with option "spill", or raise option "memory".`,
  );
}

function requireRoom(folders: readonly string[], bytes: number): void {
  const claimed = new Map<number, number>();
  for (const folder of folders) {
    try {
      const { dev } = statSync(folder);
      const { bavail, bsize } = statfsSync(folder);
      const wanted = (claimed.get(dev) ?? 0) + bytes / folders.length;
      claimed.set(dev, wanted);
      if (wanted > bavail * bsize)
        throw new Error(
          `they need about ${formatSize(wanted)}, and only ${formatSize(bavail * bsize)} is free`,
        );
    } catch (error) {
      throw pagesError(folder, error as Error);
    }
  }
}

let drain: InstanceType<typeof MessagePort> | undefined;

/** The memory and disks of a machine that runs Node.js. */
export const nodeDisk: Disk = {
  // A container's own count includes the file cache, which gives way, so the process's is used instead.
  freeMemory: () =>
    Math.min(freemem(), (process.constrainedMemory() || Infinity) - process.memoryUsage.rss()),
  defaultFolder: () => firstRealDisk([tmpdir(), "/var/tmp", process.cwd(), homedir()]),
  requireRoom,
  createFile: (folder) => new OpenFile(folder, true),
  openFile: (path) => new OpenFile(path, false),
  startCourier,
  discard(buffer) {
    // A closed port drops what is transferred to it.
    if (!drain) {
      drain = new MessageChannel().port1;
      drain.close();
    }
    drain.postMessage(null, [buffer]);
  },
};
