// Real data sets, in the form of the synthetic ones, with categories and classes numbered so that every
// library gets the same matrix.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import Papa from "papaparse";

/** Which of five folds a row of a real data set is in. */
export const foldOf = (row) => (Math.imul(row, 2654435761) >>> 16) % 5;

const parsed = new Map();

/** The text of a file, which may be gzipped. */
export function readText(path) {
  const bytes = readFileSync(path);
  return (path.endsWith(".gz") ? gunzipSync(bytes) : bytes).toString();
}

/** A CSV file whose last column is the target, with one fold held out. `codes` names numbered categories. */
export function table(path, { classes = false, codes = [], fold = 0 } = {}) {
  if (!parsed.has(path)) parsed.set(path, Papa.parse(readText(path), { skipEmptyLines: true }).data);
  const [header, ...rows] = parsed.get(path);
  const columns = header.length - 1;
  const levels = header.map((name, column) => {
    const distinct = [...new Set(rows.map((row) => row[column]))].filter((cell) => cell !== "").sort();
    const numbered =
      (classes && column === columns) ||
      codes.includes(name) ||
      distinct.some((cell) => Number.isNaN(Number(cell)));
    return numbered ? new Map(distinct.map((cell, code) => [cell, code])) : undefined;
  });
  const number = (cell, column) => (cell === "" ? NaN : (levels[column]?.get(cell) ?? Number(cell)));
  const part = (held) => {
    const own = rows.filter((_, row) => (foldOf(row) === fold) === held);
    return {
      x: new Float32Array(own.length * columns).map((_, at) =>
        number(own[Math.floor(at / columns)][at % columns], at % columns),
      ),
      y: Float32Array.from(own, (row) => number(row[columns], columns)),
    };
  };
  const categorical = [...header.keys()].filter((column) => column < columns && levels[column]);
  return { columns, classes: levels[columns]?.size, categorical, train: part(false), test: part(true) };
}

/** One of the shared tables, or nothing without their folder. */
export const real = (folder, name, options) =>
  folder && table(join(folder, "tabular", `${name}.csv.gz`), options);

function readLibsvm(stem) {
  return readText(`${stem}.libsvm.gz`)
    .trim()
    .split("\n")
    .map((line) => line.trim().split(" "));
}

function sparsePart(lines) {
  const pairs = lines.flatMap((line) => line.slice(1).map((pair) => pair.split(":")));
  const indptr = new Int32Array(lines.length + 1);
  for (const [row, line] of lines.entries()) indptr[row + 1] = indptr[row] + line.length - 1;
  return {
    x: Float32Array.from(pairs, ([, value]) => Number(value)),
    y: Float32Array.from(lines, ([label]) => Number(label)),
    indices: Int32Array.from(pairs, ([column]) => Number(column)),
    indptr,
  };
}

function sparseSet([train, test]) {
  const columns =
    1 + Math.max(...[train, test].map(({ indices }) => indices.reduce((a, b) => Math.max(a, b))));
  return { columns, categorical: [], train, test };
}

const stems = (folder, name) => ["train", "test"].map((part) => join(folder, "tabular", `${name}.${part}`));

/** A shared pair of LibSVM files. */
export const libsvm = (folder, name) => sparseSet(stems(folder, name).map(readLibsvm).map(sparsePart));

/** The queries of such a pair together, with one fold of them held out. */
export function queries(folder, name, fold) {
  const all = stems(folder, name).flatMap((stem) => {
    const lines = readLibsvm(stem);
    return readText(`${stem}.query`)
      .trim()
      .split(/\s+/)
      .map((size) => lines.splice(0, Number(size)));
  });
  const part = (held) => {
    const own = all.filter((_, query) => (foldOf(query) === fold) === held);
    return {
      ...sparsePart(own.flat()),
      group: Float32Array.from(own.flatMap((lines, query) => lines.map(() => query))),
    };
  };
  return sparseSet([part(false), part(true)]);
}
