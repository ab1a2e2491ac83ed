import { randomUUID } from "node:crypto";
import {
  accessSync,
  appendFile,
  closeSync,
  constants,
  fstatSync,
  openSync,
  readSync,
  statfsSync,
  unlinkSync,
} from "node:fs";
import { homedir, tmpdir } from "node:os";
import { join } from "node:path";
import { BoostwoodError } from "../../error.ts";
import type { Seekable } from "../../formats/seekable.ts";
import { explain } from "../../system-error.ts";

/** What Linux calls tmpfs and ramfs. */
const MEMORY_FILE_SYSTEMS = [0x01021994, 0x858458f6];

function seekable(descriptor: number, name: string): Seekable {
  const { size } = fstatSync(descriptor);
  return {
    size,
    read(offset, length) {
      const cutShort = () => new BoostwoodError(`${name} is damaged or cut short: it points past its end.`);
      if (!(offset >= 0 && length >= 0 && offset + length <= size)) throw cutShort();
      const bytes = new Uint8Array(length);
      try {
        for (let at = 0; at < length; ) {
          const count = readSync(descriptor, bytes, at, Math.min(length - at, 1 << 30), offset + at);
          if (count === 0) throw cutShort();
          at += count;
        }
      } catch (error) {
        throw explain(error, "read", name);
      }
      return bytes;
    },
    close: () => closeSync(descriptor),
  };
}

/** Opens a regular file to be read in any order. */
export function openSeekable(path: string, name: string): Seekable {
  try {
    return seekable(openSync(path, "r"), name);
  } catch (error) {
    throw explain(error, "read", name);
  }
}

function isWritableDisk(folder: string): boolean {
  try {
    accessSync(folder, constants.W_OK);
    return !MEMORY_FILE_SYSTEMS.includes(statfsSync(folder).type);
  } catch {
    return false;
  }
}

/** Copies bytes to a file on disk that has no name, so that nothing is left however the process ends. */
export async function spool(pieces: AsyncIterable<Uint8Array>, name: string): Promise<Seekable> {
  const folder = [tmpdir(), "/var/tmp", homedir(), "."].find(isWritableDisk);
  if (folder === undefined)
    throw new BoostwoodError(
      `There is no disk to hold ${name} on. Use a file, or set TMPDIR to a folder on disk.`,
    );
  const refuse = (error: unknown) => Promise.reject(explain(error, `hold ${name} in`, folder));
  const path = join(folder, `boostwood-${randomUUID()}`);
  let descriptor: number;
  try {
    descriptor = openSync(path, "wx+", 0o600);
    unlinkSync(path);
  } catch (error) {
    return refuse(error);
  }
  try {
    for await (const piece of pieces) {
      const error = await new Promise((resolve) => appendFile(descriptor, piece, resolve));
      if (error) await refuse(error);
    }
    return seekable(descriptor, name);
  } catch (error) {
    closeSync(descriptor);
    throw error;
  }
}
