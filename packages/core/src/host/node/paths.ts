import { existsSync, globSync, statSync } from "node:fs";
import { dirname, join, relative, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import type { FileFacts } from "../../api/runtime.ts";
import { BoostwoodError } from "../../error.ts";
import { explain } from "../../system-error.ts";

/** Whether a path stands for standard input. */
export function isStandardInput(path: string): boolean {
  return ["-", "/dev/stdin", "/dev/fd/0"].includes(path);
}

/** The facts of a regular file, or nothing for anything else. */
export function describeFile(path: string): FileFacts | undefined {
  if (isStandardInput(path) || !existsSync(path)) return undefined;
  const facts = statSync(path, { bigint: true, throwIfNoEntry: false });
  if (!facts?.isFile()) return undefined;
  const { size, ino, mtimeNs, ctimeNs } = facts;
  return { path: resolve(path), bytes: Number(size), stamp: `${size} ${ino} ${mtimeNs} ${ctimeNs}` };
}

/** Orders by code unit, but runs of digits by value, so that no locale has a say. */
function sortNaturally(paths: string[]): string[] {
  const keys = paths.map((path) => `${path.replace(/\d+/g, (digits) => digits.padStart(64, "0"))}\0${path}`);
  return keys.sort().map((key) => key.slice(key.indexOf("\0") + 1));
}

function expand(pattern: string): string[] {
  // Folders that exist are taken as they are spelled, whatever marks their names hold.
  let folder = dirname(pattern);
  while (!existsSync(folder) && folder !== dirname(folder)) folder = dirname(folder);
  const rest = relative(folder, pattern).replace(/[()|]/g, "[$&]");
  const found = globSync(rest, { cwd: folder, followSymlinks: true }).filter((path) =>
    statSync(join(folder, path), { throwIfNoEntry: false })?.isFile(),
  );
  if (found.length === 0) throw new BoostwoodError(`No file matches ${pattern}.`);
  return sortNaturally(found).map((path) => join(folder, path));
}

function isUrl(place: string | URL): boolean {
  return typeof place !== "string" || place.startsWith("file://");
}

/** A path, or that of a `file:` URL. `form` is how the contents of any other URL can be passed instead. */
export function localPath(place: string | URL, form: "stream" | "bytes"): string {
  try {
    return isUrl(place) ? fileURLToPath(place) : String(place);
  } catch (cause) {
    throw new BoostwoodError(`${place} is not a local file. To read a download, pass its ${form}.`, {
      cause,
    });
  }
}

/** The paths that a path, a glob or a `file:` URL stands for. There is at least one, and none is a folder. */
export function findFiles(place: string | URL): string[] {
  const path = localPath(place, "stream");
  if (!isUrl(place) && isStandardInput(path)) return [path];
  if (!isUrl(place) && /[*?[{]/.test(path) && !existsSync(path)) return expand(path);
  try {
    if (!statSync(path).isDirectory()) return [path];
  } catch (error) {
    throw explain(error, "read", path);
  }
  throw new BoostwoodError(
    `${path} is a folder. Name its files with a glob, such as '${join(path, "*.csv")}'.`,
  );
}
