import { BoostwoodError, quote } from "../error.ts";
import { host } from "./runtime.ts";

/** Returns `path` if it can be one. */
export function checkPath(path: unknown): string {
  if (typeof path === "string" && path !== "") return path;
  throw new BoostwoodError(`Expected the path of a file, not ${quote(path)}.`);
}

/** Writes text to a file that appears whole or not at all. An old file survives any failure. */
export function writeFileAtomically(
  path: string,
  text: Iterable<string> | AsyncIterable<string>,
): Promise<void> {
  return host.writeText(checkPath(path), text);
}
