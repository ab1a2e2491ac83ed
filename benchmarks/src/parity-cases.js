// The settings whose held-out loss is compared with a peer's: XGBoost's, or LightGBM's where XGBoost lacks it.
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { rolesOf, tableOf } from "./inputs.js";
import { heldOutLoss } from "./losses.js";
import { libsvm, queries, real, table } from "./real.js";
import { sparse, synthetic } from "./synthetic.js";

const here = (path) => fileURLToPath(new URL(path, import.meta.url));
export const FIXTURES = {
  losses: here("../fixtures/peer-losses.json"),
  trees: here("../fixtures/xgboost-exact.json"),
};
export const readFixture = (name) => JSON.parse(readFileSync(FIXTURES[name], "utf8"));

const mapParts = (data, change) => ({
  ...data,
  train: { ...data.train, ...change(data.train) },
  test: { ...data.test, ...change(data.test) },
});
const retarget = (data, target) => mapParts(data, ({ y }) => ({ y: y.map(target) }));
const columnOf = ({ x, y }, column) => y.map((_, row) => x[row * (x.length / y.length) + column]);
/** XGBoost's exact method and linear booster take no categories, so both sides read their codes as numbers. */
const coded = (data) => ({ ...data, categorical: [] });

/** Moves the last feature to the targets. */
function twoTargets(data, turn = (value) => value) {
  const columns = data.columns - 1;
  const moved = mapParts(data, (part) => {
    const last = columnOf(part, columns);
    return {
      x: part.x.filter((_, at) => at % data.columns < columns),
      y: Float32Array.from(Array.from(part.y).flatMap((own, row) => [own, turn(last[row])])),
    };
  });
  return {
    ...moved,
    columns,
    targets: 2,
    categorical: data.categorical.filter((column) => column < columns),
  };
}

/** Targets of size about 2. The two rows that are highest on a spare feature get 1e4, or one row a huge weight. */
function outlying(fold, heavy) {
  const data = mapParts(synthetic(5000 + fold, 4, "squared"), (part) => {
    const [a, b, c] = [0, 1, 2].map((column) => columnOf(part, column));
    return {
      y: part.y.map((noisy, row) =>
        Math.abs(2 + Math.sin(2 * a[row]) + 0.5 * b[row] * Math.tanh(c[row]) + noisy / 20),
      ),
    };
  });
  const spare = columnOf(data.train, 3);
  for (const row of [...spare.keys()].sort((a, b) => spare[b] - spare[a]).slice(0, 2))
    data.train.y[row] = 1e4;
  if (heavy) data.train.weight = spare.map((_, row) => (row === 0 ? 1e6 : 1));
  return { ...data, byMedian: true };
}

/** Each takes the folder of shared data and a fold. Those in `LOCAL` need no folder. */
const LOCAL = {
  concrete: (_, fold) => table(here("../../examples/concrete/train.csv"), { fold }),
  classes: (_, fold) => synthetic(12_000 + fold, 10, "binary", { missing: 0.1 }),
  numbers: (_, fold) => synthetic(12_000 + fold, 10, "squared"),
  amounts: (_, fold) =>
    retarget(synthetic(12_000 + fold, 10, "squared"), (value) => 10 * Math.exp(value / 3)),
  claims: (_, fold) => synthetic(12_000 + fold, 10, "claims"),
  outliers: (_, fold) => outlying(fold, false),
  "outliers and a heavy row": (_, fold) => outlying(fold, true),
  grades: (_, fold) => synthetic(60_000 + 80 * fold, 10, "grades", { queryRows: 20 }),
  words: (_, fold) => ({ ...sparse(10_000 + fold, 2000, 10, "words"), absent: "missing" }),
};
const SHARED = {
  housing: (folder, fold) => real(folder, "california_housing", { fold }),
  "housing, coded": (folder, fold) => coded(SHARED.housing(folder, fold)),
  "housing in 100,000s": (folder, fold) => retarget(SHARED.housing(folder, fold), (value) => value / 1e5),
  "housing as shares": (folder, fold) => retarget(SHARED.housing(folder, fold), (value) => value / 6e5),
  diamonds: (folder, fold) => real(folder, "diamonds", { fold }),
  bikes: (folder, fold) => real(folder, "bike_hourly", { fold }),
  "bikes and wind": (folder, fold) => twoTargets(SHARED.bikes(folder, fold), (wind) => 500 * wind),
  adult: (folder, fold) => real(folder, "adult", { fold, classes: true }),
  "adult, coded": (folder, fold) => coded(SHARED.adult(folder, fold)),
  "adult and country": (folder, fold) =>
    twoTargets(SHARED.adult(folder, fold), (country) => Number(country === 38)),
  letter: (folder, fold) => real(folder, "letter", { fold, classes: true }),
  flights: (folder, fold) => real(folder, "flights", { fold, codes: ["flight"] }),
  insurance: (folder, fold) =>
    mapParts(real(folder, "insurance_claims", { fold }), (part) => ({
      offset: columnOf(part, 0).map((years) => Math.log(0.15 * years)),
    })),
  agaricus: (folder) => ({ ...libsvm(folder, "agaricus"), absent: "missing" }),
  ranking: (folder, fold) => ({ ...queries(folder, "lambdarank", fold), absent: "missing" }),
};
const FOLDS = { concrete: 5, agaricus: 1, ranking: 5, insurance: 5, flights: 1 };

const binary = { objective: "binary" };
const EVERY_BOOSTER = {
  hist: {},
  "1,024 bins": { maxBins: 1024 },
  approx: { treeMethod: "approx" },
  "local approx": { treeMethod: "approx", proposal: "local", sketchEpsilon: 1 / 64 },
  "extra trees": { extraTrees: true },
  goss: { sampling: "goss" },
  dart: { booster: "dart", dropRate: 0.1, learningRate: 0.3 },
  forest: {
    booster: "forest",
    learningRate: undefined,
    sampling: "uniform",
    subsample: 0.7,
    colsampleByNode: 0.6,
    maxDepth: 8,
  },
};
const WITHOUT_CATEGORIES = {
  exact: { treeMethod: "exact" },
  linear: { booster: "linear", learningRate: 0.5, lambda: 1e-3, alpha: 1e-4 },
};
const ROBUST = {
  absolute: { objective: "absolute" },
  "quantile 0.9": { objective: "quantile", quantiles: 0.9 },
  "three quantiles": { objective: "quantile", quantiles: [0.1, 0.5, 0.9] },
};
const POSITIVE = Object.fromEntries(
  ["mape", "squaredLog", "gamma"].map((objective) => [objective, { objective }]),
);
const COUNTS = { poisson: { objective: "poisson" }, tweedie: { objective: "tweedie" } };

const cross = (sets, settings, common = {}) =>
  sets.flatMap((set) =>
    Object.entries(settings).map(([title, options]) => ({
      name: `${title} on ${set}`,
      set,
      load: LOCAL[set] ?? SHARED[set],
      local: set in LOCAL,
      limit: 1.01,
      folds: FOLDS[set] ?? 3,
      options: { rounds: 100, learningRate: 0.1, objective: "squared", ...common, ...options },
    })),
  );

export const PARITY_CASES = [
  ...cross(["classes"], { ...EVERY_BOOSTER, ...WITHOUT_CATEGORIES, focal: { objective: "focal" } }, binary),
  ...cross(["numbers"], { ...ROBUST, huber: { objective: "huber" } }),
  ...cross(["amounts"], POSITIVE),
  ...cross(["claims"], COUNTS),
  ...cross(
    ["outliers", "outliers and a heavy row"],
    { squared: {}, sampling: { subsample: 0.5, colsampleByTree: 0.6 }, tweedie: COUNTS.tweedie },
    { learningRate: 0.3 },
  ).map((own) => ({ ...own, limit: 1.5 })),
  ...cross(["grades", "ranking"], { lambdarank: {} }, { objective: "lambdarank" }),
  ...cross(["ranking"], { "exact lambdarank": { treeMethod: "exact" } }, { objective: "lambdarank" }),
  ...cross(
    ["words", "agaricus"],
    { sparse: {}, "sparse exact": { treeMethod: "exact" } },
    { ...binary, rounds: 30 },
  ),
  ...cross(["housing"], EVERY_BOOSTER),
  ...cross(
    ["adult"],
    {
      ...EVERY_BOOSTER,
      focal: { objective: "focal" },
      scalePosWeight: { scalePosWeight: 3 },
      maxDeltaStep: { maxDeltaStep: 0.3 },
    },
    binary,
  ),
  ...cross(["housing, coded"], WITHOUT_CATEGORIES),
  ...cross(["adult, coded"], WITHOUT_CATEGORIES, binary),
  ...cross(["housing"], {
    monotone: { monotone: [0, 0, 1, 0, 0, -1, 0, 1, 0] },
    interactions: {
      interactions: [
        [0, 1, 8],
        [2, 3, 4, 5, 6, 7],
      ],
    },
  }),
  ...cross(["housing", "diamonds", "bikes"], { ...ROBUST, ...POSITIVE }),
  ...cross(["housing in 100,000s"], { huber: { objective: "huber" }, squaredLog: POSITIVE.squaredLog }),
  ...cross(["housing as shares"], { crossEntropy: { objective: "crossEntropy" } }),
  ...cross(["bikes", "insurance"], COUNTS),
  ...cross(["bikes and wind"], { "two targets": {} }),
  ...cross(["adult and country"], { "two labels": binary }),
  ...cross(
    ["letter"],
    { hist: {}, dart: { ...EVERY_BOOSTER.dart, rounds: 40 }, exact: { treeMethod: "exact", rounds: 40 } },
    { objective: "multiclass" },
  ),
  ...cross(["flights"], { "many categories": {} }),
];

/** The fits whose trees are compared with those of XGBoost's exact method. */
export const EXACT_CASES = {
  concrete: {
    data: () => LOCAL.concrete(undefined, 0),
    options: { objective: "squared", maxDepth: 5, gamma: 40 },
  },
  missing: {
    data: () => synthetic(3000, 6, "binary", { missing: 0.2 }),
    options: { ...binary, maxDepth: 4, alpha: 0.5 },
  },
  sparse: {
    data: () => ({ ...sparse(3000, 400, 6, "words"), absent: "missing" }),
    options: { ...binary, maxDepth: 4 },
  },
};

/** The mean over a case's folds of `lossOf(data, options)`. Each fold has its own seed. */
export function meanLoss({ load, folds, options }, folder, lossOf) {
  const losses = Array.from({ length: folds }, (_, fold) =>
    lossOf(load(folder, fold), { ...options, seed: fold }),
  );
  return losses.reduce((sum, loss) => sum + loss) / folds;
}

/** Boostwood's held-out loss, given its exports. */
export function ownLoss({ Dataset, trainSync }, data, options) {
  const model = trainSync(Dataset.from(tableOf(data.train, data.columns), rolesOf(data)), {
    preset: "plain",
    ...options,
  });
  return heldOutLoss(
    model.predict(tableOf(data.test, data.columns), { offset: data.test.offset }),
    data,
    options,
  );
}
