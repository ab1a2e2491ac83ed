import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { gunzipSync } from "node:zlib";

const folder = process.env.IMPORT_FIXTURES ?? fileURLToPath(new URL(".", import.meta.url));

/** The libraries and versions that `record.py` was run with, such as `xgboost-3.4.2`. */
export const releases = readdirSync(folder)
  .filter((name) => name.endsWith(".json.gz"))
  .map((name) => name.replace(".json.gz", ""));

/** A release's recorded cases, each with its model's `bytes`. */
export function casesOf(release) {
  const cases = JSON.parse(gunzipSync(readFileSync(join(folder, `${release}.json.gz`))));
  return cases.map((one) => ({
    ...one,
    bytes: Buffer.from(one.model, one.name.endsWith("ubj") ? "base64" : "utf8"),
  }));
}

/** One of those. */
export function caseOf(release, name) {
  return casesOf(release).find((one) => one.name === name);
}

/** Rows of numbers as a sparse matrix that leaves out what `isAbsent`. */
export function sparseOf(rows, isAbsent) {
  const [data, indices, indptr] = [[], [], [0]];
  for (const row of rows) {
    for (const [column, cell] of row.entries()) {
      if (isAbsent(cell)) continue;
      data.push(cell ?? NaN);
      indices.push(column);
    }
    indptr.push(data.length);
  }
  return { data: Float64Array.from(data), indices, indptr, columns: rows[0].length };
}
