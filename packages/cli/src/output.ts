import { accessSync, constants, statSync } from "node:fs";
import { dirname } from "node:path";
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
