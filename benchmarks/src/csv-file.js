import { closeSync, existsSync, openSync, statSync, writeSync } from "node:fs";
import { synthetic } from "./synthetic.js";

/** A seeded file of at least this size: a binary target, and features with six decimals. It is kept for the next run. */
export function writeCsv(path, columns, bytes) {
  if (existsSync(path) && statSync(path).size >= bytes) return path;
  const file = openSync(path, "w");
  let size = writeSync(file, `y,${Array.from({ length: columns }, (_, column) => `x${column}`).join()}\n`);
  for (let rows = 20_000; size < bytes; rows++) {
    const { x, y } = synthetic(rows, columns, "binary").train;
    const cells = (row) =>
      Array.from(x.subarray(row * columns, (row + 1) * columns), (value) => value.toFixed(6));
    size += writeSync(file, Array.from(y, (target, row) => `${target},${cells(row).join()}\n`).join(""));
  }
  closeSync(file);
  return path;
}
