import { randomUUID } from "node:crypto";
import { accessSync, constants, createReadStream, rmSync, statSync } from "node:fs";
import { appendFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { pipeline } from "node:stream/promises";
import { BoostwoodError, writeFileAtomically } from "@boostwood/core";

/** Refuses an output path before any work is spent: one that is an input, or that cannot be written. */
export function checkOutput(out: string | undefined, inputs: string[]): void {
  if (out === undefined) return;
  const statOf = (path: string) => {
    try {
      return statSync(path);
    } catch {
      return undefined;
    }
  };
  const existing = statOf(out);
  if (existing?.isDirectory())
    throw new BoostwoodError(`The output ${out} is a folder. Give the name of a file.`);
  if (
    existing?.isFile() &&
    inputs.map(statOf).some((input) => input?.ino === existing.ino && input.dev === existing.dev)
  ) {
    throw new BoostwoodError(`The output ${out} is also an input, and would be lost. Choose another name.`);
  }
  try {
    accessSync(existing ? out : dirname(out), constants.W_OK);
  } catch {
    throw new BoostwoodError(`Cannot write ${out}: its folder does not exist, or you may not write there.`);
  }
}

/** Output up to this many characters waits in memory. */
const HELD_CHARACTERS = 1 << 23;

/**
 * Sends a result to a file, or else to standard output, whole or not at all. A pipe cannot take text back,
 * so nothing is sent until all of it exists.
 */
export async function emit(out: string | undefined, text: string[] | AsyncIterable<string>): Promise<void> {
  if (out !== undefined) return writeFileAtomically(out, text);
  let held = "";
  let spool: string | undefined;
  for await (const piece of text) {
    if (held.length > HELD_CHARACTERS) {
      spool ??= createSpool();
      await appendFile(spool, held, { mode: 0o600 }).catch(refuseSpool);
      held = "";
    }
    held += piece;
  }
  if (spool) await pipeline(createReadStream(spool), process.stdout, { end: false });
  await pipeline([held], process.stdout, { end: false });
}

function createSpool(): string {
  const path = join(tmpdir(), `boostwood-${randomUUID()}`);
  process.on("exit", () => rmSync(path, { force: true }));
  return path;
}

function refuseSpool(cause: Error): never {
  throw new BoostwoodError(`Cannot hold the output in ${tmpdir()} (${cause.message}). Write it with --out.`, {
    cause,
  });
}
