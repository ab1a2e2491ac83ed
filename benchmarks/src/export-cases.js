// The models that the export check writes: every kind, on generated rows, and the defaults on the shared tables.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { Dataset, trainSync } from "boostwood";
import Papa from "papaparse";

/** Uniform numbers in (0, 1). */
export function seeded(seed) {
  let state = seed * 7919;
  return () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
}

const times = (count, make) => Array.from({ length: count }, (_, at) => make(at));
const random = seeded(1);
const pick = (count) => Math.floor(random() * count);
const ODD_LEVELS = [
  'say "hi"',
  "a b",
  "é",
  "日本",
  "back\\slash",
  "two\nlines",
  "</script>",
  "__proto__",
  "😀",
];

const samples = times(2000, () => {
  const [shop, odd, size, day, sign] = [pick(300), pick(9), pick(12), pick(400), 2 * pick(2) - 1];
  const gappy = random() < 0.3 ? null : pick(40);
  const row = {
    a: pick(1e4) / 1e4,
    b: Math.fround(random() - 0.5),
    gappy,
    sign,
    shop: `s${shop}`,
    "odd [name]:\n<é>": random() < 0.1 ? null : ODD_LEVELS[odd],
    size: 3 * size,
    day: new Date(Date.UTC(2023, 0, day)),
  };
  const effects = 3 * row.a + Math.sin(6 * row.b) + (gappy === null ? 2 : gappy / 40) + sign / 2;
  return { row, value: 2 + effects + (shop % 3) + (odd % 2) + (size % 2) + day / 300 + random() };
});

function generated(label, options = {}, { change = (row) => row, ...roles } = {}) {
  return () => {
    const rows = samples.map(({ row }, at) => change(row, at));
    const categorical = "size" in rows[0] ? ["size"] : [];
    const labels = samples.map(({ value }, at) => label(value, at));
    const data = Dataset.from(rows, { labels, categorical, ...roles });
    return { rows, model: trainSync(data, { preset: "plain", rounds: 20, threads: 1, ...options }) };
  };
}

function sparse(absent, options) {
  return () => {
    const matrix = { data: [], indices: [], indptr: [0], columns: 90 };
    const labels = times(1500, () => {
      let label = random();
      for (const column of new Set(times(5, () => 2 * pick(40) + 1))) {
        matrix.indices.push(column);
        matrix.data.push(pick(20) / 4 - 2);
        label += Math.sin(column) * matrix.data.at(-1);
      }
      matrix.indptr.push(matrix.data.length);
      return label;
    });
    const data = Dataset.from(matrix, { labels, absent });
    return { model: trainSync(data, { preset: "plain", rounds: 20, threads: 1, ...options }) };
  };
}

const value = (own) => own;
const high = (own) => own > 7.5;
const grade = (own) => "abcd"[Math.max(0, Math.min(3, Math.floor(own / 1.5) - 3))];
const pair = (own, at) => [own, 1 + 9 * samples[at].row.a];
const numbers = { change: ({ a, b, sign }) => ({ a, b, sign }) };
const extreme = (own) => (own < 6 ? -Infinity : own > 9 ? Infinity : own > 8.5 ? NaN : Math.round(own));
const rowOffset = { change: (row, at) => ({ ...row, exposure: (at % 7) / 10 }), offset: "exposure" };

/** `[name, make, the formats that must refuse it]`. */
export const GENERATED = [
  ...["squared", "absolute", "huber", "quantile", "mape", "poisson", "gamma", "tweedie"].map((objective) => [
    objective,
    generated(value, { objective }),
  ]),
  ["squaredLog", generated(value, { objective: "squaredLog" }), "xgboost lightgbm"],
  ["binary", generated(high)],
  ["positive first", generated((own) => (own > 9 ? "alert" : "calm"))],
  ["nearly always", generated((_, at) => at > 0, { minChildWeight: 0 })],
  ["focal", generated(high, { objective: "focal" })],
  ["crossEntropy", generated((own) => own / 16, { objective: "crossEntropy" })],
  ["multiclass", generated(grade)],
  ["two-class softmax", generated(high, { objective: "multiclass" })],
  ["multi-label", generated((own) => [own > 7, own > 9])],
  ["lambdarank", generated(Math.floor, { objective: "lambdarank" }, { group: times(2000, (at) => at >> 4) })],
  ["two targets", generated(pair)],
  ["two targets, quantile", generated(pair, { objective: "quantile" })],
  ["two targets, poisson", generated(pair, { objective: "poisson" }), "lightgbm"],
  ["quantiles", generated(value, { objective: "quantile", quantiles: [0.45, 0.5, 0.55] }), "lightgbm"],
  ["dart", generated(grade, { booster: "dart", dropRate: 0.3 })],
  ["forest", generated(value, { booster: "forest", maxDepth: 8 })],
  ["forest, binary", generated(high, { booster: "forest", maxDepth: 8 })],
  ["forest, poisson", generated(value, { booster: "forest", maxDepth: 8, objective: "poisson" })],
  ["forest, multiclass", generated(grade, { booster: "forest", maxDepth: 8 }), "xgboost lightgbm"],
  ["linear, numbers", generated(grade, { booster: "linear" }, numbers), "lightgbm"],
  ["linear, all columns", generated(high, { booster: "linear" }), "xgboost lightgbm"],
  ["offset", generated(value, { objective: "poisson" }, rowOffset), "lightgbm"],
  ["deep", generated(value, { maxDepth: 0, maxLeaves: 1000, growPolicy: "lossguide", treeMethod: "exact" })],
  ["3,000 rounds", generated(value, { rounds: 3000, maxDepth: 2, learningRate: 0.01 }, numbers)],
  ["constant", generated(() => 7, { objective: "squared" })],
  ["targets near 1e9", generated((own) => 1e9 + own)],
  ["targets near 1e-50", generated((own) => 1e-50 * own, { objective: "squared" }), "xgboost onnx"],
  [
    "infinite values",
    generated(value, {}, { change: ({ a }, at) => ({ a, x: extreme(samples[at].value) }) }),
  ],
  [
    "epoch seconds",
    generated(value, {}, { change: ({ a }) => ({ x: 1.7e9 + Math.round(a * 99) }) }),
    "xgboost",
  ],
  ["sparse", sparse("zero")],
  ["sparse, absent is missing", sparse("missing")],
  ["sparse, linear", sparse("zero", { booster: "linear" }), "lightgbm"],
];

const SHARED_ROWS = 50_000;

/** The shared CSV tables, each with up to so many rows, spread evenly, and 100 rounds. */
export function sharedCases(folder) {
  const { sets } = JSON.parse(readFileSync(join(folder, "manifest.json"), "utf8"));
  return sets
    .filter(({ files }) => /^tabular.*csv/.test(files.data ?? ""))
    .map(({ name, files, target, task, categorical }) => [
      name,
      () => {
        const text = gunzipSync(readFileSync(join(folder, files.data))).toString();
        const all = Papa.parse(text, { header: true, skipEmptyLines: true, dynamicTyping: true }).data;
        const rows = all.filter((_, at) => at % Math.ceil(all.length / SHARED_ROWS) === 0);
        const objective = task === "regression" ? "squared" : task;
        const options = { preset: "plain", objective, threads: 1, rounds: task === "multiclass" ? 20 : 100 };
        return { rows, model: trainSync(Dataset.from(rows, { target, categorical }), options) };
      },
    ]);
}
