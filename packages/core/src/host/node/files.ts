import { randomUUID } from "node:crypto";
import {
  createReadStream,
  createWriteStream,
  existsSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { readFile, realpath, rename, stat, writeFile } from "node:fs/promises";
import { pipeline as connect } from "node:stream";
import { pipeline } from "node:stream/promises";
import { createGunzip } from "node:zlib";
import { BoostwoodError } from "../../error.ts";

/** Names the file in an error from the operating system or from zlib, and passes any other on. */
function explain(error: unknown, action: string, path: string): unknown {
  if (!(error instanceof Error && "errno" in error)) return error;
  const reason = error.message.replace(/^\w+: /, "").replace(/, \w+( '.*)?$/, "");
  return new BoostwoodError(`Cannot ${action} ${path}: ${reason}.`, { cause: error });
}

/** A file's bytes, decompressed if its name ends in `.gz`. */
export async function* readBytes(path: string): AsyncGenerator<Uint8Array> {
  const file = createReadStream(path, { highWaterMark: 1 << 20 });
  try {
    yield* /\.gz$/i.test(path) ? connect(file, createGunzip({ chunkSize: 1 << 18 }), () => {}) : file;
  } catch (error) {
    throw explain(error, "read", path);
  }
}

/** A file's text. */
export async function readText(path: string): Promise<string> {
  try {
    return new TextDecoder().decode(await readFile(path));
  } catch (error) {
    throw explain(error, "read", path);
  }
}

/** A file's text, or nothing if there is no such file. */
export function peekText(path: string): string | undefined {
  try {
    return existsSync(path) ? new TextDecoder().decode(readFileSync(path)) : undefined;
  } catch (error) {
    throw explain(error, "read", path);
  }
}

function partialName(target: string): string {
  return `${target}.${randomUUID().slice(0, 8)}.partial`;
}

/** Replaces a regular file all at once, before it returns. */
export function writeTextSync(path: string, text: string): void {
  const existing = existsSync(path) ? statSync(path) : undefined;
  const target = existing ? realpathSync(path) : path;
  const partial = partialName(target);
  try {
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
  text: Iterable<string> | AsyncIterable<string>,
  mode?: number,
): Promise<void> {
  const partial = partialName(target);
  writeFileSync(partial, "", { flag: "wx", mode });
  if (partials.add(partial).size === 1) process.on("exit", discardPartials);
  try {
    await pipeline(text, createWriteStream(partial, { flags: "r+", flush: true }));
    await rename(partial, target);
  } finally {
    rmSync(partial, { force: true });
    partials.delete(partial);
    if (partials.size === 0) process.off("exit", discardPartials);
  }
}

/** Writes beside the file and renames, so that a reader or a failure never meets half of it. */
export async function writeText(path: string, text: Iterable<string> | AsyncIterable<string>): Promise<void> {
  const existing = await stat(path).catch(() => undefined);
  try {
    // A device or a pipe must be written to, not replaced.
    if (existing && !existing.isFile()) await writeFile(path, text);
    else await replaceFile(existing ? await realpath(path) : path, text, existing?.mode);
  } catch (error) {
    throw explain(error, "write", path);
  }
}
