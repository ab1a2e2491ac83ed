import { accessSync, constants, createReadStream, mkdtempSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { pipeline } from "node:stream/promises";
import { type BackendInfo, BoostwoodError, type Scores, writeFileAtomically } from "@boostwood/core";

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
  if (existing?.isDirectory()) throw new BoostwoodError(`--out ${out} is a folder. Give the name of a file.`);
  if (
    existing?.isFile() &&
    inputs.map(statOf).some((input) => input?.ino === existing.ino && input.dev === existing.dev)
  ) {
    throw new BoostwoodError(`--out ${out} is also an input, and would be lost. Choose another name.`);
  }
  try {
    accessSync(existing ? out : dirname(out), constants.W_OK);
  } catch {
    throw new BoostwoodError(`Cannot write ${out}: its folder does not exist, or you may not write there.`);
  }
}

/**
 * Sends a result to a file, or else to standard output, whole or not at all. A pipe cannot take text back,
 * so text that may yet fail waits in a temporary file.
 */
export async function emit(out: string | undefined, text: string[] | AsyncIterable<string>): Promise<void> {
  if (out !== undefined) return writeFileAtomically(out, text);
  if (Array.isArray(text)) return pipeline(text, process.stdout, { end: false });
  const folder = mkdtempSync(join(tmpdir(), "boostwood-"));
  process.on("exit", () => rmSync(folder, { recursive: true, force: true }));
  await writeFileAtomically(join(folder, "output"), text);
  await pipeline(createReadStream(join(folder, "output")), process.stdout, { end: false });
}

/** Lines up rows of cells. Control characters in names from a file are shown, not sent to the terminal. */
export function formatTable(rows: string[][]): string {
  const shown = rows.map((row) =>
    row.map((cell) =>
      cell.replace(/\p{Cc}/gu, (control) => `\\x${control.charCodeAt(0).toString(16).padStart(2, "0")}`),
    ),
  );
  const widths = shown[0].map((_, column) =>
    shown.reduce((width, row) => Math.max(width, row[column].length), 0),
  );
  return shown
    .map(
      (row) =>
        `${row
          .map((cell, column) => cell.padEnd(widths[column]))
          .join("  ")
          .trimEnd()}\n`,
    )
    .join("");
}

/** A metric's value, short enough to read. */
export function formatScore(value: number): string {
  return String(Number(value.toPrecision(6)));
}

/** Metrics on one line. */
export function formatScores(scores: Scores): string {
  return Object.entries(scores)
    .map(([name, value]) => `${name} ${formatScore(value)}`)
    .join(", ");
}

/** A backend, with its instruction set or the reason for it. */
export function formatBackend({ name, instructionSet, reason }: BackendInfo): string {
  return name === "native" ? `native (${instructionSet})` : `typescript, because ${reason}`;
}
