import { BoostwoodError } from "../error.ts";
import type { Seekable } from "../formats/seekable.ts";
import type { DiskFile } from "../storage/disk.ts";
import { host, type RunOptions } from "./runtime.ts";

/** An open file of this size, which messages call `name`, to be read in any order. */
export function seekable(file: DiskFile, size: number, name: string): Seekable {
  return {
    size,
    read(position, length) {
      if (!(position >= 0 && length >= 0 && position + length <= size))
        throw new BoostwoodError(`${name} is damaged or cut short: it points past its end.`);
      const bytes = new Uint8Array(length);
      file.read({ bytes, position });
      return bytes;
    },
    close: () => file.close(),
  };
}

/** Copies bytes to a file on disk that is gone once it is closed, or the process ends. */
export async function spool(
  pieces: AsyncIterable<Uint8Array>,
  name: string,
  spill?: RunOptions["spill"],
): Promise<Seekable> {
  const file = host.createSpool([spill].flat()[0]);
  let position = 0;
  try {
    for await (const bytes of pieces) {
      file.write({ bytes, position });
      position += bytes.length;
    }
    return seekable(file, position, name);
  } catch (error) {
    file.close();
    throw error;
  }
}
