import { createReadStream, open, statSync } from "node:fs";
import type { Range } from "../../storage/ranges.ts";
import { explain } from "../../system-error.ts";
import { builtin } from "./builtin.ts";
import { isStandardInput } from "./paths.ts";

/** The bytes of a file, a pipe or standard input. */
export async function openBytes(path: string, range?: Range): Promise<AsyncIterable<Uint8Array>> {
  if (isStandardInput(path)) return process.stdin;
  try {
    if (!statSync(path).isFIFO())
      return createReadStream(path, {
        highWaterMark: 1 << 20,
        start: range?.[0],
        end: range && range[1] - 1,
      });
    // A file stream that waits on a silent pipe cannot be stopped, and keeps the process from exiting.
    const { Socket } = builtin("node:net");
    return new Socket({ fd: await builtin("node:util").promisify(open)(path, "r"), writable: false });
  } catch (error) {
    throw explain(error, "read", path);
  }
}

/** Decompresses the bytes of the gzip file `name`. */
export async function* gunzip(bytes: AsyncIterable<Uint8Array>, name: string): AsyncGenerator<Uint8Array> {
  const { pipeline, Readable } = builtin("node:stream");
  try {
    yield* pipeline(
      Readable.from(bytes, { objectMode: false }),
      builtin("node:zlib").createGunzip({ chunkSize: 1 << 20 }),
      () => {},
    );
  } catch (error) {
    throw explain(error, "read", name);
  }
}
