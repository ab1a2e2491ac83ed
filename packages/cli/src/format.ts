import type { BackendInfo, Scores } from "@boostwood/core";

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

/** A share as a percentage. One that is not 0 or 1 never looks it. */
export function formatRate(share: number): string {
  const percent = Number((100 * share).toPrecision(3));
  return percent === 100 && share < 1 ? ">99.9%" : `${percent}%`;
}

/** Metrics on one line. */
export function formatScores(scores: Scores): string {
  return Object.entries(scores)
    .map(([name, value]) => `${name} ${formatScore(value as number)}`)
    .join(", ");
}

/** A backend, with its instruction set or the reason for it. */
export function formatBackend({ name, instructionSet, reason }: BackendInfo): string {
  return name === "native" ? `native (${instructionSet})` : `typescript, because ${reason}`;
}
