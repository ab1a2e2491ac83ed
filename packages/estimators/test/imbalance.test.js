import {
  chooseThreshold,
  correctProbabilities,
  crossValPredict,
  f1Score,
  LogisticRegression,
  makePipeline,
  RandomOverSampler,
  RandomUnderSampler,
  ResampledClassifier,
  SMOTE,
  TunedThresholdClassifierCV,
} from "@boostwood/estimators";
import { expect, test } from "vitest";
import { MeanRegressor, mean, seeded, times } from "./support.js";

const random = seeded(3);
const X = times(2000, () => [4 * random() - 2, random()]);
const y = X.map(([x]) => Number(random() < 1 / (1 + Math.exp(3.5 - 1.5 * x))));
const rare = y.filter(Boolean).length;
const sizes = (labels) => [0, 1].map((label) => Array.from(labels).filter((own) => own === label).length);

test("samplers give the sizes that are asked for, from real rows", async () => {
  const under = await new RandomUnderSampler({ samplingStrategy: 0.5 }).fitResample(
    X,
    y,
    y.map((_, row) => row + 1),
  );
  expect(sizes(under.y)).toEqual([2 * rare, rare]);
  expect(under.X).toEqual(Array.from(new Set(under.sampleWeight), (weight) => X[weight - 1]));
  const over = await new RandomOverSampler().fitResample(X, y);
  expect(sizes(over.y)).toEqual([2000 - rare, 2000 - rare]);
  expect(new Set(over.X.filter((_, row) => over.y[row] === 1).map(String)).size).toBe(rare);
  await expect(new RandomUnderSampler({ samplingStrategy: { 1: 5000 } }).fitResample(X, y)).rejects.toThrow(
    /5000/,
  );
});

test("SMOTE's rows lie between a row and its nearest neighbour of the same class", async () => {
  const rows = [[0, 0], [1, 2], [50, 0], [52, 0], ...times(30, (at) => [at, 1])];
  const made = (
    await new SMOTE({ kNeighbors: 1 }).fitResample(
      rows,
      rows.map((_, at) => Number(at < 4)),
    )
  ).X.slice(rows.length);
  expect(new Set(made.map(String)).size).toBe(26);
  for (const [a, b] of made)
    expect(a <= 1 ? a >= 0 && Math.abs(b - 2 * a) < 1e-12 : a >= 50 && a <= 52 && b === 0).toBe(true);
});

test("in a pipeline only the training folds are sampled", async () => {
  MeanRegressor.fits.length = 0;
  const cv = [{ train: times(1000, (row) => row), test: times(1000, (row) => 1000 + row) }];
  cv.push({ train: cv[0].test, test: cv[0].train });
  expect([
    ...(await crossValPredict(makePipeline(new RandomOverSampler(), new MeanRegressor()), X, y, { cv })),
  ]).toEqual(y.map(() => 0.5));
  expect(new Set(MeanRegressor.fits[0].X.map(String))).toEqual(new Set(X.slice(0, 1000).map(String)));
});

test("probabilities are corrected for the sampling", async () => {
  expect(correctProbabilities([[0.5, 0.5]], { sampled: [1, 1], real: [99, 1] })).toEqual([[0.99, 0.01]]);
  const share = async (options) =>
    mean(
      (await new ResampledClassifier(new LogisticRegression(), { nEstimators: 5, ...options }).fit(X, y))
        .predictProba(X)
        .map(([, own]) => own),
    );
  expect(await share({})).toBeCloseTo(rare / 2000, 1.7);
  expect(await share({ correct: false })).toBeGreaterThan((3 * rare) / 2000);
});

test("a threshold is the best of all on the out-of-fold predictions", async () => {
  const shares = (await crossValPredict(new LogisticRegression(), X, y, { method: "predictProba" })).map(
    ([, own]) => own,
  );
  const above = (threshold, some = shares) => some.map((share) => Number(share > threshold));
  const { threshold, score } = chooseThreshold(y, shares, { scoring: "f1" });
  expect(score).toBeCloseTo(f1Score(y, above(threshold)), 12);
  expect(score).toBeGreaterThanOrEqual(
    Math.max(...shares.filter((_, row) => y[row]).map((own) => f1Score(y, above(own - 1e-12)))) - 1e-3,
  );
  const tuned = await new TunedThresholdClassifierCV(new LogisticRegression(), { scoring: "f1" }).fit(X, y);
  expect(tuned.bestThreshold).toBe(threshold);
  expect([...tuned.predict(X)]).toEqual(
    above(
      threshold,
      tuned.predictProba(X).map(([, own]) => own),
    ),
  );
});
