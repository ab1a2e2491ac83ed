// The data sets and settings that are timed.
import { real } from "./real.js";
import { sparse, synthetic } from "./synthetic.js";

const SHAPE = { rounds: 100, learningRate: 0.1, objective: "binary" };
const rows =
  (count, target = "binary", more = {}) =>
  () =>
    synthetic(count, 28, target, more);
const classes = (name) => (folder) => real(folder, name, { classes: true });

/** `load` takes the folder of real data, and returns nothing if it needs one and there is none. */
const workload = (title, load, options = {}, repeats = 1) => ({
  title,
  load,
  options: { ...SHAPE, ...options },
  repeats,
});

export const WORKLOADS = {
  tall: workload("1M x 28, binary", rows(1e6)),
  leaves: workload("1M x 28, 255 leaves", rows(1e6), {
    maxDepth: 0,
    maxLeaves: 255,
    growPolicy: "lossguide",
  }),
  wide: workload("100k x 300, regression", () => synthetic(1e5, 300, "squared"), { objective: "squared" }),
  small: workload("5k x 20, binary", () => synthetic(5000, 20, "binary"), {}, 9),
  missing: workload("500k x 50, 20% missing", () => synthetic(5e5, 50, "binary", { missing: 0.2 })),
  covertype: workload("covertype, 7 classes", classes("covertype"), { objective: "multiclass" }, 3),
  adult: workload("adult, categories", classes("adult"), {}, 7),
  deep: workload("500k x 28, depth 12", rows(5e5), { maxDepth: 12 }),
  letter: workload("letter, 26 classes", classes("letter"), { objective: "multiclass" }, 3),
  flights: workload(
    "flights, many categories",
    (folder) => real(folder, "flights", { codes: ["flight"] }),
    { objective: "squared" },
    3,
  ),
  exact: workload("100k x 28, exact", rows(1e5), { treeMethod: "exact", rounds: 50 }),
  approx: workload("200k x 28, approx", rows(2e5), { treeMethod: "approx", rounds: 50 }),
  dart: workload("200k x 28, DART", rows(2e5), { booster: "dart", dropRate: 0.1 }),
  linear: workload("500k x 28, linear", rows(5e5), {
    booster: "linear",
    learningRate: 0.5,
    lambda: 1e-4,
    alpha: 1e-5,
  }),
  quantile: workload("500k x 28, quantile 0.9", rows(5e5, "squared"), {
    objective: "quantile",
    quantiles: 0.9,
  }),
  tweedie: workload("500k x 28, Tweedie", rows(5e5, "claims"), { objective: "tweedie" }),
  ranking: workload("300k x 28, ranking 100 a query", rows(3e5, "grades", { queryRows: 100 }), {
    objective: "lambdarank",
  }),
  sparse: workload("200k x 50,000 at 0.1%, real values", () => sparse(2e5, 5e4, 50, "real"), { rounds: 5 }),
  flags: workload("200k x 50,000 at 0.1%, ones", () => sparse(2e5, 5e4, 50, "ones")),
  words: workload("200k x 50,000 at 0.1%, word counts", () => sparse(2e5, 5e4, 50, "words"), { rounds: 30 }),
};
