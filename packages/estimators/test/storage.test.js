import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { BoostwoodError, Dataset, Model, trainSync } from "@boostwood/core";
import * as library from "@boostwood/estimators";
import { expect, test } from "vitest";
import { scratchFolder } from "../../core/test/support/samples.js";
import { MeanRegressor, sample } from "./support.js";

const { GridSearchCV, loadEstimator, makePipeline, Ridge, StandardScaler, VotingRegressor } = library;
const { X, amounts, names } = sample(80);

test("a loaded search keeps its results and parameters, and can be fitted again", async () => {
  const search = new GridSearchCV(
    makePipeline(new StandardScaler(), new Ridge()),
    { ridge__alpha: [1, 9] },
    { cv: new library.KFold(3) },
  );
  const path = join(scratchFolder(), "search.bin");
  await (await search.fit(X, amounts)).save(path);
  const loaded = await loadEstimator(path);
  expect(search.cvResults).toMatchObject(loaded.cvResults);
  expect(loaded.bestEstimator.namedSteps.ridge.coef).toEqual(search.bestEstimator.namedSteps.ridge.coef);
  expect((await loaded.fit(X, amounts)).toBytes()).toEqual(search.toBytes());
});

test.each(["GradientBoostingClassifier", "RandomForestClassifier", "BaggingClassifier"])(
  "a loaded %s goes on to what one fit gives",
  async (name) => {
    const make = (nEstimators) =>
      new library[name]({ nEstimators, warmStart: true, maxFeatures: 2 }).fit(X, names);
    const loaded = await loadEstimator((await make(3)).toBytes());
    await loaded.setParams({ nEstimators: 7 }).fit(X, names);
    expect(loaded.predictProba(X)).toEqual((await make(7)).predictProba(X));
    await expect(loaded.setParams({ nEstimators: 2 }).fit(X, names)).rejects.toThrow(/at least the 7/);
  },
);

test("a user's class must be named to be loaded", async () => {
  const vote = await new VotingRegressor([new MeanRegressor({ shift: 2 })]).fit(X, amounts);
  await expect(loadEstimator(vote.toBytes())).rejects.toThrow(/"MeanRegressor".*"classes"/);
  expect((await loadEstimator(vote.toBytes(), { classes: [MeanRegressor] })).predict(X)).toEqual(
    vote.predict(X),
  );
});

test("a function cannot be saved, and the earlier file stays", async () => {
  const path = join(scratchFolder(), "kept.bin");
  writeFileSync(path, "earlier");
  await expect(new GridSearchCV(new Ridge(), {}, { scoring: () => 1 }).save(path)).rejects.toThrow(
    /"scoring" is a function/,
  );
  expect(readFileSync(path, "utf8")).toBe("earlier");
});

test("a model and an estimator are not taken for each other, and damage is noticed", async () => {
  const bytes = (await new Ridge().fit(X, amounts)).toBytes();
  await expect(
    loadEstimator(trainSync(Dataset.from(X, { labels: amounts }), { rounds: 1 }).toBytes()),
  ).rejects.toThrow(/Model.load/);
  await expect(Model.load(bytes)).rejects.toThrow(BoostwoodError);
  for (let at = 0; at < bytes.length; at += 7)
    for (const damaged of [bytes.slice(0, at), bytes.with(at, bytes[at] ^ 4)])
      await expect(loadEstimator(damaged)).rejects.toThrow(BoostwoodError);
});
