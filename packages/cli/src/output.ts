import { accessSync, constants, statSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { pipeline } from "node:stream/promises";
import { BoostwoodError, holdBack, listSources, writeFileAtomically } from "@boostwood/core";

function statOf(path: string) {
  try {
    return statSync(path);
  } catch {
    return undefined;
  }
}

/** Refuses an output path before any work is spent: one that is an input, or that cannot be written. */
export function checkOutput(out: string | undefined, inputs: string[]): void {
  if (out === undefined) return;
  const existing = statOf(out);
  if (existing?.isDirectory())
    throw new BoostwoodError(`The output ${out} is a folder. Give the name of a file.`);
  const isOutput = (path: string) => {
    const input = statOf(path === "-" ? "/dev/stdin" : path);
    return input?.ino === existing?.ino && input?.dev === existing?.dev;
  };
  if (existing?.isFile() && listSources(inputs).some(({ origin }) => isOutput(String(origin))))
    throw new BoostwoodError(`The output ${out} is also an input, and would be lost. Choose another name.`);
  try {
    accessSync(existing ? out : dirname(out), constants.W_OK);
  } catch {
    throw new BoostwoodError(`Cannot write ${out}: its folder does not exist, or you may not write there.`);
  }
}

/** The same for several outputs by the names of their flags, no two of which may be one file. */
export function checkOutputs(outputs: Record<string, string | undefined>, inputs: string[]): void {
  const flags = new Map<string, string>();
  for (const [flag, path] of Object.entries(outputs)) {
    if (path === undefined) continue;
    checkOutput(path, inputs);
    const other = flags.get(resolve(path));
    if (other) throw new BoostwoodError(`--${other} and --${flag} name the same file.`);
    flags.set(resolve(path), flag);
  }
}

/** Sends a result to a file, or else to standard output, whole or not at all. */
export function emit(
  out: string | undefined,
  text: Iterable<string> | AsyncIterable<string>,
  spill?: string | string[],
): Promise<void> {
  return out === undefined
    ? pipeline(holdBack(text, spill), process.stdout, { end: false })
    : writeFileAtomically(out, text);
}
