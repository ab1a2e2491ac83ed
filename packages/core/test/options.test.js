import { describe, expect, test } from "vitest";
import { fromLightGBMParams, fromXGBoostParams } from "../src/index.ts";
import { fitRecords, times } from "./support/samples.js";

const records = times(200, (x) => ({ x, z: x % 7, y: 1 + (x % 3) }));

test.each([
  [{ booster: "linear", maxDepth: 3 }, "maxDepth", "booster"],
  [{ booster: "linear", monotone: { x: 1 } }, "monotone", "booster"],
  [{ dropRate: 0.1 }, "dropRate", "booster"],
  [{ booster: "forest", learningRate: 0.1 }, "learningRate", "booster"],
  [{ booster: "forest", objective: "quantile" }, "booster", "objective"],
  [{ treeMethod: "exact", maxBins: 64 }, "maxBins", "treeMethod"],
  [{ sketchEpsilon: 0.1 }, "sketchEpsilon", "treeMethod"],
  [{ treeMethod: "approx", sketchEpsilon: 0.1, maxBins: 9 }, "sketchEpsilon", "maxBins"],
  [{ sampling: "goss", subsample: 0.5 }, "subsample", "sampling"],
  [{ sampling: "goss", topRate: 0.7, otherRate: 0.7 }, "topRate", "otherRate"],
  [{ quantiles: [0.1, 0.9] }, "quantiles", "objective"],
  [{ objective: "poisson", tweediePower: 1.3 }, "tweediePower", "objective"],
  [{ scalePosWeight: 2 }, "scalePosWeight", "objective"],
  [{ classWeights: "balanced" }, "classWeights", "objective"],
  [{ objective: "multiclass", monotone: { x: 1 } }, "monotone", "objective"],
  [{ objective: "lambdarank" }, "objective", "group"],
  [{ metric: "ndcg@3" }, "metric", "group"],
])("%j is refused before any round, naming both options", (options, first, second) => {
  const onRound = () => expect.unreachable();
  expect(() => fitRecords(records, { ...options, onRound })).toThrow(
    `Option "${first}" does not work with option "${second}"`,
  );
});

describe("XGBoost's parameters", () => {
  test("are translated by meaning", () => {
    const params = {
      objective: "count:poisson",
      eta: "0.1",
      n_estimators: 7,
      base_score: 1,
      monotone_constraints: "(1,0)",
      interaction_constraints: "[[0],[1]]",
      eval_metric: ["mae", "poisson-nloglik"],
      max_cat_to_onehot: 4,
      scale_pos_weight: 3,
      n_jobs: -1,
      verbosity: 0,
      gamma: null,
    };
    expect(fromXGBoostParams(params)).toEqual({
      preset: "plain",
      booster: "tree",
      objective: "poisson",
      learningRate: 0.1,
      rounds: 7,
      baseScore: 0,
      monotone: [1, 0],
      interactions: [[0], [1]],
      metric: ["poisson", "mae"],
      oneHotLevels: 3,
    });
  });

  test.each([
    [{ booster: "gblinear", max_depth: 4, tree_method: "hist" }, "linear"],
    [{ booster: "dart", rate_drop: 0.2, one_drop: 1 }, "dart"],
    [{ num_parallel_tree: 5, subsample: 0.8, learning_rate: 1 }, "forest"],
    [
      {
        tree_method: "exact",
        max_bin: 256,
        huber_slope: 2,
        sampling_method: "gradient_based",
        subsample: 0.4,
      },
      "tree",
    ],
  ])("%j train a model", (params, booster) => {
    expect(fitRecords(records, fromXGBoostParams(params)).booster).toBe(booster);
  });

  test.each([
    [{ max_dept: 3 }, /"max_dept" is unknown.*"max_depth"/],
    [{ objective: "survival:cox" }, /"objective" of "survival:cox"/],
    [{ eta: 0.1, learning_rate: 0.2 }, /"eta" and "learning_rate"/],
    [{ multi_strategy: "multi_output_tree" }, /"multi_strategy"/],
    [{ num_parallel_tree: 4, n_estimators: 10 }, /"num_parallel_tree"/],
    [{ subsample: 2 }, /"subsample" must be/],
  ])("%j are refused", (params, message) => {
    expect(() => fromXGBoostParams(params)).toThrow(message);
  });
});

describe("LightGBM's parameters", () => {
  test("take LightGBM's defaults and meanings", () => {
    expect(
      fromLightGBMParams({
        objective: "quantile",
        alpha: 0.2,
        max_depth: -1,
        bagging_fraction: 0.5,
        metric: "l1,quantile",
      }),
    ).toMatchObject({
      quantiles: 0.2,
      maxLeaves: 31,
      maxDepth: 0,
      growPolicy: "lossguide",
      learningRate: 0.1,
      minLeafRows: 20,
      lambda: 0,
      metric: ["mae", "quantile"],
    });
    expect(
      [0, 1].map((times) => fromLightGBMParams({ subsample: 0.5, subsample_freq: times }).subsample),
    ).toEqual([undefined, 0.5]);
    expect(fromLightGBMParams({ objective: "lambdarank", metric: "ndcg", eval_at: [5, 10] }).metric).toEqual([
      "ndcg@5",
      "ndcg@10",
    ]);
  });

  test.each([
    [{ boosting: "goss", top_rate: 0.3, drop_rate: 0.3, uniform_drop: true }, "tree"],
    [{ boosting_type: "dart", objective: "tweedie", interaction_constraints: "[0],[1]" }, "dart"],
    [
      {
        boosting: "rf",
        bagging_freq: 1,
        bagging_fraction: 0.7,
        learning_rate: 0.1,
        objective: "multiclass",
        num_class: 3,
      },
      "forest",
    ],
  ])("%j train a model", (params, booster) => {
    expect(fitRecords(records, fromLightGBMParams(params)).booster).toBe(booster);
  });

  test.each([[{ linear_tree: true }], [{ objective: "rank_xendcg" }], [{ cegb_tradeoff: 2 }]])(
    "%j are refused by name",
    (params) => {
      expect(() => fromLightGBMParams(params)).toThrow(`"${Object.keys(params)}"`);
    },
  );
});
