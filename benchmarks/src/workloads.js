// The data sets and settings that are timed. Each set is a row-major Float32Array with a fifth held out.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import Papa from "papaparse";

const DEPTH_6 = { rounds: 100, learningRate: 0.1, maxDepth: 6, maxLeaves: 0 };
const LEAVES_255 = { rounds: 100, learningRate: 0.1, maxDepth: 0, maxLeaves: 255 };

/** Which of five folds a row of a real data set is in. */
export const foldOf = (row) => (Math.imul(row, 2654435761) >>> 16) % 5;

function seededRandom(seed) {
  let state = seed;
  return () => {
    state = (state + 0x9e3779b9) | 0;
    let bits = Math.imul(state ^ (state >>> 16), 0x21f0aaad);
    bits = Math.imul(bits ^ (bits >>> 15), 0x735a2d97);
    return (((bits ^ (bits >>> 15)) >>> 0) + 0.5) / 2 ** 32;
  };
}

/** Normal features, and a noisy target with linear, curved and interacting terms of falling size. */
function synthetic(rows, columns, objective, missing = 0) {
  const random = seededRandom(rows + columns);
  const normal = () => Math.sqrt(-2 * Math.log(random())) * Math.cos(2 * Math.PI * random());
  const draw = (count) => {
    const x = Float32Array.from({ length: count * columns }, normal);
    const y = new Float32Array(count).map((_, row) => {
      let signal = 0;
      for (let term = 0; term < Math.min(columns - 1, 40); term++) {
        const [a, b] = [x[row * columns + term], x[row * columns + term + 1]];
        signal += [a, Math.sin(2 * a), a * b, Math.abs(a) - 0.8][term % 4] / Math.sqrt(1 + term);
      }
      return objective === "binary" ? Number(random() < 1 / (1 + Math.exp(-signal))) : signal + normal();
    });
    return { x: missing > 0 ? x.map((value) => (random() < missing ? NaN : value)) : x, y };
  };
  return {
    columns,
    objective,
    classes: 2,
    categorical: [],
    train: draw(rows),
    test: draw(Math.ceil(rows / 4)),
  };
}

/** A real set, with its categories and classes numbered so that every library gets the same matrix. */
function real(folder, name, objective) {
  if (!folder) return undefined;
  const text = gunzipSync(readFileSync(join(folder, "tabular", `${name}.csv.gz`))).toString();
  const [header, ...rows] = Papa.parse(text, { skipEmptyLines: true }).data;
  const columns = header.length - 1;
  const levels = header.map((_, column) => {
    const distinct = [...new Set(rows.map((row) => row[column]))].filter((cell) => cell !== "").sort();
    const numbered = column === columns || distinct.some((cell) => Number.isNaN(Number(cell)));
    return numbered ? new Map(distinct.map((cell, code) => [cell, code])) : undefined;
  });
  const number = (cell, column) => (cell === "" ? NaN : (levels[column]?.get(cell) ?? Number(cell)));
  const part = (held) => {
    const own = rows.filter((_, row) => (foldOf(row) === 0) === held);
    return {
      x: Float32Array.from(own.flatMap((row) => row.slice(0, columns).map(number))),
      y: Float32Array.from(own, (row) => number(row[columns], columns)),
    };
  };
  const categorical = [...header.keys()].filter((column) => column < columns && levels[column]);
  return {
    columns,
    objective,
    classes: levels[columns].size,
    categorical,
    train: part(false),
    test: part(true),
  };
}

/** `load` takes the folder of real data, and returns nothing if it needs one and there is none. */
export const WORKLOADS = {
  tall: { title: "1M x 28, binary", shape: DEPTH_6, repeats: 1, load: () => synthetic(1e6, 28, "binary") },
  leaves: {
    title: "1M x 28, 255 leaves",
    shape: LEAVES_255,
    repeats: 1,
    load: () => synthetic(1e6, 28, "binary"),
  },
  wide: {
    title: "100k x 300, regression",
    shape: DEPTH_6,
    repeats: 1,
    load: () => synthetic(1e5, 300, "squared"),
  },
  small: { title: "5k x 20, binary", shape: DEPTH_6, repeats: 9, load: () => synthetic(5000, 20, "binary") },
  missing: {
    title: "500k x 50, 20% missing",
    shape: DEPTH_6,
    repeats: 1,
    load: () => synthetic(5e5, 50, "binary", 0.2),
  },
  covertype: {
    title: "covertype, 7 classes",
    shape: DEPTH_6,
    repeats: 3,
    load: (folder) => real(folder, "covertype", "multiclass"),
  },
  adult: {
    title: "adult, categories",
    shape: DEPTH_6,
    repeats: 7,
    load: (folder) => real(folder, "adult", "binary"),
  },
};
