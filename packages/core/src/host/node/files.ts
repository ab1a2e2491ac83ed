import {
  createWriteStream,
  existsSync,
  readFile,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { explain } from "../../system-error.ts";
import { builtin } from "./builtin.ts";
import { localPath } from "./paths.ts";

type Text = Iterable<string | Uint8Array> | AsyncIterable<string>;

/** All the bytes of a file. */
export async function readBytes(place: string | URL): Promise<Uint8Array> {
  const path = localPath(place, "bytes");
  // Loading `node:fs/promises` takes longer than reading most models.
  return new Promise((resolve, reject) =>
    readFile(path, (error, bytes) => (error ? reject(explain(error, "read", path)) : resolve(bytes))),
  );
}

/** A file's text, or nothing if there is no such file. */
export function peekText(path: string): string | undefined {
  try {
    return existsSync(path) ? new TextDecoder().decode(readFileSync(path)) : undefined;
  } catch (error) {
    throw explain(error, "read", path);
  }
}

/** The text of a system file, which not every system has. */
export function readOrEmpty(path: string): string {
  try {
    return readFileSync(path, "utf8");
  } catch {
    return "";
  }
}

function partialName(target: string): string {
  return `${target}.${crypto.randomUUID().slice(0, 8)}.partial`;
}

/** Replaces a regular file all at once, before it returns. */
export function writeTextSync(path: string, text: string): void {
  const existing = existsSync(path) ? statSync(path) : undefined;
  const target = existing ? realpathSync(path) : path;
  // One name for every attempt, so that what a killed process left is gone after the next.
  const partial = `${target}.partial`;
  try {
    rmSync(partial, { force: true });
    writeFileSync(partial, text, { flag: "wx", flush: true, mode: existing?.mode });
    renameSync(partial, target);
  } catch (error) {
    if (existsSync(partial)) rmSync(partial);
    throw explain(error, "write", path);
  }
}

/** The files that are being written, to remove if the process exits first. */
const partials = new Set<string>();

function discardPartials(): void {
  for (const partial of partials) rmSync(partial, { force: true });
}

async function replaceFile(
  target: string,
  write: (file: NodeJS.WritableStream) => Promise<void>,
  mode?: number,
): Promise<void> {
  const partial = partialName(target);
  writeFileSync(partial, "", { flag: "wx", mode });
  if (partials.add(partial).size === 1) process.on("exit", discardPartials);
  try {
    await write(createWriteStream(partial, { flags: "r+", flush: true, highWaterMark: 1 << 20 }));
    await builtin("node:fs/promises").rename(partial, target);
  } finally {
    rmSync(partial, { force: true });
    partials.delete(partial);
    if (partials.size === 0) process.off("exit", discardPartials);
  }
}

/** Writes beside the file and renames, so that a reader or a failure never meets half of it. */
export async function writeText(path: string, text: Text): Promise<void> {
  const { realpath, stat } = builtin("node:fs/promises");
  const { pipeline } = builtin("node:stream/promises");
  const write = (file: NodeJS.WritableStream) =>
    /\.gz$/i.test(path)
      ? pipeline(text, builtin("node:zlib").createGzip({ level: 1, chunkSize: 1 << 20 }), file)
      : pipeline(text, file);
  const existing = await stat(path).catch(() => undefined);
  try {
    // A device or a pipe must be written to, not replaced.
    if (existing && !existing.isFile()) await write(createWriteStream(path));
    else await replaceFile(existing ? await realpath(path) : path, write, existing?.mode);
  } catch (error) {
    throw explain(error, "write", path);
  }
}
