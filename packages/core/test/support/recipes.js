// One fit for each method, booster, objective and kind of input, to run on every backend.
import { mixedRecords, mixedRoles, seeded, sparseSample, times } from "./samples.js";

const records = mixedRecords(2500, 7).map((record, row) => ({ ...record, query: row % 97 }));
const dense = (target, more = {}) => {
  const roles = mixedRoles(target, more.weighted);
  const ignore = more.group ? roles.ignore : [...roles.ignore, "query"];
  return [records, { ...roles, ignore, group: more.group }];
};
const labelled = (label, more) => {
  const [table, { target, ...roles }] = dense("value", more);
  return [table, { ...roles, ignore: [...roles.ignore, target], labels: records.map(label) }];
};
const long = labelled(({ value }) => Math.floor(Math.abs(value) / 2));
long[1] = { ...long[1], group: times(records.length, (row) => Number(row < 500)) };
const { matrix, labels } = sparseSample(2500, 300, 6, 8);
const sparse = (roles) => [matrix, { labels, ...roles }];
const limited = { minLeafRows: 5, subsample: 0.8, colsampleByNode: 0.7, alpha: 0.2 };

/** `[name, table, roles, options]`. */
export const RECIPES = [
  ["exact", ...dense("value"), { treeMethod: "exact" }],
  ["exact with limits", ...dense("high", { weighted: true }), { treeMethod: "exact", gamma: 2, ...limited }],
  ["exact, best first", ...dense("grade"), { treeMethod: "exact", maxLeaves: 9, growPolicy: "lossguide" }],
  ["global approx", ...dense("high"), { treeMethod: "approx", sketchEpsilon: 0.03 }],
  ["local approx", ...dense("high"), { treeMethod: "approx", proposal: "local", maxBins: 12, ...limited }],
  ["many bins", ...dense("value"), { maxBins: 1000 }],
  ["extra trees", ...dense("value"), { extraTrees: true }],
  ["exact extra trees", ...dense("value"), { extraTrees: true, treeMethod: "exact" }],
  ["symmetric trees", ...dense("grade"), { growPolicy: "symmetric", maxDepth: 4, maxSplitLevels: 3 }],
  [
    "random symmetric trees with limits",
    ...dense("high", { weighted: true }),
    {
      growPolicy: "symmetric",
      extraTrees: true,
      monotone: { a: 1, gappy: -1 },
      leafSmoothing: 9,
      ...limited,
    },
  ],
  ["target statistics", ...dense("grade", { weighted: true }), { statisticLevels: 5, colsampleByTree: 0.8 }],
  ["shrunk categories", ...dense("value"), { categoryShrinkage: 1, maxSplitLevels: 500 }],
  [
    "constraints",
    ...dense("value"),
    { monotone: { a: 1, gappy: -1 }, interactions: [["a", "gappy", "shop"]], alpha: 1 },
  ],
  ["goss", ...dense("grade"), { sampling: "goss", learningRate: 1 }],
  ["dart", ...dense("grade"), { booster: "dart", dropRate: 0.5, oneDrop: true }],
  ["forest", ...dense("grade"), { booster: "forest" }],
  ["linear", ...dense("high", { weighted: true }), { booster: "linear", alpha: 0.001, lambda: 0.01 }],
  ["quantiles", ...dense("value", { weighted: true }), { objective: "quantile", quantiles: [0.1, 0.9] }],
  ...["absolute", "mape", "huber", "squaredLog"].map((objective) => [
    objective,
    ...dense("value"),
    { objective },
  ]),
  ...["poisson", "gamma", "tweedie"].map((objective) => [
    objective,
    ...labelled(({ value }) => Math.abs(value)),
    { objective },
  ]),
  ["focal", ...dense("high"), { objective: "focal", scalePosWeight: 2 }],
  ["soft labels", ...labelled(({ a, b }) => a * b), { objective: "crossEntropy" }],
  ["several labels", ...labelled(({ a, b }) => [a > 0.5, b > a]), {}],
  [
    "ranking",
    ...labelled(({ value }) => Math.floor(Math.abs(value) / 2), { group: "query", weighted: true }),
    { objective: "lambdarank", rankTop: 9, minChildWeight: 0 },
  ],
  ["ranking long queries", ...long, { objective: "lambdarank", minChildWeight: 0 }],
  ["sparse", ...sparse(), {}],
  ["sparse with limits", ...sparse({ absent: "missing" }), limited],
  [
    "sparse with an outlier",
    ...sparse({ labels: labels.with(3, 1e9) }),
    { minLeafRows: 2, learningRate: 0.01, lambda: 0, extraTrees: true },
  ],
  ["sparse exact", ...sparse(), { treeMethod: "exact", ...limited }],
  ["sparse approx", ...sparse({ weight: labels.map(seeded(1)) }), { treeMethod: "approx", maxBins: 6 }],
  ["sparse linear", ...sparse(), { booster: "linear" }],
].map(([name, table, roles, options]) => [name, table, roles, { preset: "plain", rounds: 3, ...options }]);
