// The expected values are scikit-learn 1.9's, for the same arrays.
import { expect, test } from "vitest";
import { Dataset, measure, trainSync } from "../../src/index.ts";
import { mixedRecords, mixedRoles, times } from "../support/samples.js";

const weight = [
  1.6, 1.0, 1.2, 1.1, 0.7, 0.8, 0.9, 1.0, 1.0, 1.4, 2.0, 1.7, 1.7, 1.6, 1.4, 1.9, 1.5, 1.3, 0.6, 1.2, 0.8,
  0.7, 1.3, 1.7, 0.9, 1.7, 1.3, 0.7, 1.9, 1.1, 0.9, 1.8, 0.7, 1.6, 0.8, 1.1, 0.8, 1.8, 1.1, 2.0,
];
const amounts = [
  4.4, 4.4, 6.4, 2.2, 4.5, 3.5, 1.9, 2.3, 3.5, 1.8, 3.5, 8.0, 3.0, 4.0, 3.1, 1.3, 12.0, 5.5, 0.7, 3.7, 2.0,
  1.5, 3.7, 2.3, 6.3, 1.7, 2.3, 1.4, 3.4, 2.7, 4.2, 1.3, 2.4, 5.8, 4.1, 2.7, 5.8, 6.3, 0.9, 2.4,
];
const estimates = [
  6.5, 3.5, 9.5, 1.5, 6.5, 2.5, 2.5, 2.5, 4.5, 1.5, 3.5, 4.5, 2.5, 4.5, 2.5, 2.5, 11.5, 7.5, 1.5, 4.5, 3.5,
  2.5, 5.5, 2.5, 7.5, 1.5, 4.5, 1.5, 3.5, 2.5, 3.5, 2.5, 3.5, 4.5, 4.5, 3.5, 7.5, 6.5, 1.5, 3.5,
];
const flags = [
  0, 0, 0, 1, 1, 0, 1, 0, 0, 1, 0, 1, 1, 0, 1, 0, 0, 1, 0, 0, 1, 0, 1, 1, 0, 1, 0, 0, 0, 0, 1, 0, 1, 0, 1, 0,
  1, 1, 0, 1,
];
const chances = [
  0.6, 0.4, 0.6, 0.8, 0.7, 0.2, 0.8, 0.2, 0.1, 0.9, 0.4, 0.8, 0.7, 0.4, 0.3, 0.1, 0.5, 0.7, 0.1, 0.7, 0.4,
  0.4, 0.4, 0.8, 0.2, 0.4, 0.1, 0.1, 0.1, 0.4, 0.6, 0.7, 0.9, 0.6, 0.8, 0.6, 0.9, 0.3, 0.1, 0.6,
];
const grades = [
  2, 0, 3, 2, 0, 1, 2, 1, 3, 1, 2, 0, 3, 2, 2, 2, 0, 2, 1, 0, 2, 1, 2, 2, 0, 0, 1, 1, 0, 0, 2, 0, 0, 0, 1, 1,
  0, 1, 3, 3,
];
const classes = [
  0, 0, 1, 0, 1, 2, 2, 0, 0, 0, 1, 2, 2, 2, 2, 1, 2, 0, 0, 1, 1, 1, 1, 2, 1, 1, 1, 0, 2, 2, 0, 1, 2, 0, 0, 0,
  2, 1, 2, 0,
];
const shares = [
  0.44, 0.304, 0.256, 0.836, 0.131, 0.033, 0.235, 0.412, 0.353, 0.427, 0.196, 0.377, 0.023, 0.632, 0.345,
  0.353, 0.437, 0.21, 0.505, 0.022, 0.473, 0.209, 0.176, 0.615, 0.293, 0.286, 0.421, 0.717, 0.061, 0.222,
  0.406, 0.413, 0.181, 0.06, 0.567, 0.373, 0.478, 0.159, 0.363, 0.288, 0.27, 0.442, 0.425, 0.265, 0.31, 0.211,
  0.512, 0.277, 0.239, 0.496, 0.265, 0.289, 0.376, 0.335, 0.563, 0.046, 0.391, 0.183, 0.557, 0.26, 0.312,
  0.468, 0.22, 0.188, 0.529, 0.283, 0.336, 0.477, 0.187, 0.384, 0.121, 0.495, 0.244, 0.463, 0.293, 0.047,
  0.788, 0.165, 0.462, 0.197, 0.341, 0.88, 0.096, 0.024, 0.212, 0.259, 0.529, 0.063, 0.095, 0.842, 0.429,
  0.082, 0.489, 0.114, 0.714, 0.172, 0.27, 0.144, 0.586, 0.419, 0.171, 0.41, 0.509, 0.302, 0.189, 0.314,
  0.229, 0.457, 0.168, 0.336, 0.496, 0.07, 0.513, 0.417, 0.163, 0.37, 0.467, 0.36, 0.133, 0.507,
];

test.each([
  ["mape", 0.3289744717984801],
  ["rmsle", 0.25195497930412064],
  ["r2", 0.6740615357009632],
  ["quantile", 0.3699005964214712],
  ["poisson", 0.374959233024627],
  ["gamma", 0.10916241930987675],
  ["tweedie", 0.25138342952509113],
])("%s of amounts", (name, expected) => {
  expect(measure(name, estimates, amounts, { weight, quantiles: 0.8, tweediePower: 1.3 })).toBeCloseTo(
    expected,
    10,
  );
});

test.each([
  ["prAuc", 0.7885788844486655],
  ["f1", 0.6695095948827292],
  ["gini", 0.6014013918151058],
])("%s of two classes, with ties", (name, expected) => {
  expect(measure(name, chances, flags, { weight })).toBeCloseTo(expected, 10);
});

test.each([
  ["ndcg", 0.6727536566800494],
  ["ndcg@3", 0.364619716657552],
  ["map", 0.667833522297808],
])("%s of queries, with ties", (name, expected) => {
  expect(measure(name, chances, grades, { group: times(40, (row) => Math.floor(row / 10)) })).toBeCloseTo(
    expected,
    10,
  );
});

test.each([
  ["f1", 0.6571818095560163],
  ["logLoss", 0.805856505354228],
])("%s of three classes", (name, expected) => {
  expect(measure(name, shares, classes, { weight })).toBeCloseTo(expected, 10);
});

test("the rest follow their definitions", () => {
  expect(measure("huber", [0, 4], [0, 0], { huberDelta: 3 })).toBeCloseTo((9 * (5 / 3 - 1)) / 2, 12);
  expect(measure("focal", [0.8, 0.8], [1, 0])).toBeCloseTo(
    -(0.04 * Math.log(0.8) + 0.64 * Math.log(0.2)) / 2,
    12,
  );
  expect(measure("logLoss", [0.8], [0.25])).toBeCloseTo(-0.25 * Math.log(0.8) - 0.75 * Math.log(0.2), 12);
  expect(measure("map@2", [4, 3, 2, 1], [0, 1, 1, 1], { group: [0, 0, 0, 0] })).toBe(0.25);
  expect(
    [
      [1, 2, 3],
      [3, 2, 1],
      [2, 1, 3],
    ].map((order) => measure("gini", order, [0, 1, 4])),
  ).toEqual([1, -1, 0.75]);
});

test("input that a metric cannot take is refused", () => {
  expect(() => measure("mape", [1, 1], [1, 0])).toThrow(/is 0 at row 1. Metric "mape"/);
  expect(() => measure("f1", [1, 1], [1, 2])).toThrow(/is 2 at row 1/);
  expect(() => measure("rmse", [1, 1, 1], [1, 2])).toThrow(/for each of them/);
  expect(() => measure("rmse", [1, NaN], [1, 2])).toThrow(/Prediction 1/);
});

test("a caller's metric decides early stopping, in its own direction", () => {
  const [data, validation] = [1, 2].map((seed) => Dataset.from(mixedRecords(600, seed), mixedRoles("high")));
  const learn = (metric) => trainSync(data, { validation, earlyStopping: 5, metric });
  const area = (predictions, targets) => measure("auc", predictions, targets);
  const { bestRound, training } = learn("auc");
  const own = learn([{ name: "lift", higherIsBetter: true, measure: area }, area]);
  expect([own.bestRound, own.training.validation]).toEqual([
    bestRound,
    [{ lift: training.validation[0].auc, area: training.validation[0].auc }],
  ]);
  expect(learn((...outcomes) => -area(...outcomes)).bestRound).toBe(bestRound);
  expect(() => learn(() => NaN)).toThrow(/must return a number, not NaN/);
});
