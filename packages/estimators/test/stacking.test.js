import {
  BaseEstimator,
  crossValPredict,
  DecisionTreeClassifier,
  GaussianNB,
  KFold,
  KNeighborsClassifier,
  LogisticRegression,
  RepeatedKFold,
  Ridge,
  StackingClassifier,
  StackingRegressor,
  SVC,
  TimeSeriesSplit,
  VotingClassifier,
} from "@boostwood/estimators";
import { expect, test, vi } from "vitest";
import { MeanRegressor, mean, sample, seeded, times } from "./support.js";

const { X, amounts, twos, names } = sample(300);
const memoriser = () => new KNeighborsClassifier({ nNeighbors: 1 });

test("a base model that memorises random labels shows the final one nothing", async () => {
  const random = seeded(5);
  const labels = X.map(() => Number(random() < 0.5));
  const agreement = async (mode) => {
    const stack = await new StackingClassifier([memoriser()], {
      mode,
      useProbas: false,
      storeTrainMetaFeatures: true,
    }).fit(X, labels);
    return mean(stack.trainMetaFeatures.map(([guess], row) => Number(guess === labels[row])));
  };
  expect(Math.abs((await agreement(undefined)) - 0.5)).toBeLessThan(0.1);
  expect(await agreement("inSample")).toBe(1);
  const stack = await new StackingClassifier([memoriser()]).fit(X, labels);
  for (const [share] of stack.predictProba(sample(50, 9).X)) expect(Math.abs(share - 0.5)).toBeLessThan(0.1);
});

test("weights reach every fold's fit, the refit and the final fit", async () => {
  const sampleWeight = X.map((_, row) => row % 3);
  MeanRegressor.fits = [];
  await new StackingRegressor([new MeanRegressor()], { finalEstimator: new MeanRegressor(), cv: 3 }).fit(
    X,
    amounts,
    { sampleWeight },
  );
  expect(MeanRegressor.fits.map(({ y }) => y.length)).toEqual([200, 200, 200, 300, 300]);
  for (const fit of MeanRegressor.fits)
    expect([...fit.sampleWeight]).toEqual(fit.y.map((value) => sampleWeight[amounts.indexOf(value)]));
});

test("a class that a fold lacks has a column of 0 there, and the others stay in place", async () => {
  const labels = names.map((name, row) => (row < 4 ? "extra" : name));
  const options = { cv: new KFold(3), method: "predictProba" };
  const shares = await crossValPredict(new GaussianNB(), X, labels, options);
  const without = await new GaussianNB().fit(X.slice(100), labels.slice(100));
  expect(shares.slice(0, 100)).toEqual(without.predictProba(X.slice(0, 100)).map((row) => [0, ...row]));
  const stack = await new StackingClassifier([new GaussianNB()], {
    cv: options.cv,
    storeTrainMetaFeatures: true,
  }).fit(X, labels);
  expect(stack.trainMetaFeatures).toEqual(shares);
});

test("a fold with a single class predicts it", async () => {
  const labels = times(300, (row) => Number(row < 10));
  const shares = await crossValPredict(new LogisticRegression(), X, labels, {
    cv: new KFold(3),
    method: "predict_proba",
  });
  expect(shares.slice(0, 100)).toEqual(times(100, () => [1, 0]));
});

test("rows of one group never vouch for one another", async () => {
  const random = seeded(6);
  const labels = times(100, () => Number(random() < 0.5));
  const groups = times(300, (row) => row % 100);
  const [rows, y] = [groups.map((group) => X[group]), groups.map((group) => labels[group])];
  const stack = await new StackingClassifier([memoriser()], { storeTrainMetaFeatures: true }).fit(rows, y, {
    groups,
  });
  expect(mean(stack.trainMetaFeatures.map(([share], row) => Number(share === y[row])))).toBeLessThan(0.65);
});

test("new rows are answered by the refit, the mean of the folds' fits, or one of those", async () => {
  const folds = new KFold(3).split(X).map(({ train }) => mean(train.map((row) => amounts[row])));
  for (const [testFeatures, expected] of [
    ["refit", mean(amounts)],
    ["fold_mean", mean(folds)],
    [1, folds[1]],
  ]) {
    const stack = await new StackingRegressor([["mean", new MeanRegressor()]], { cv: 3, testFeatures }).fit(
      X,
      amounts,
    );
    expect(stack.transform([X[0]])).toEqual([[expect.closeTo(expected, 12)]]);
    expect(mean(stack.foldEstimators[0].map((own) => own.mean))).toBeCloseTo(expected, 12);
    if (testFeatures !== "fold_mean") expect(stack.namedEstimators.mean.mean).toBeCloseTo(expected, 12);
    expect(stack.finalEstimator.coef).toHaveLength(1);
  }
});

test("over time, the final estimator learns only rows that have an earlier fit", async () => {
  MeanRegressor.fits = [];
  await new StackingRegressor([new Ridge()], {
    cv: new TimeSeriesSplit(2),
    finalEstimator: new MeanRegressor(),
  }).fit(X, amounts);
  expect(MeanRegressor.fits.map(({ y }) => y)).toEqual([amounts.slice(100)]);
});

test("members that are already fitted are used as they are", async () => {
  const tree = await new DecisionTreeClassifier({ maxDepth: 1 }).fit(
    X,
    twos.map((own) => 1 - own),
  );
  expect((await new VotingClassifier([tree], { prefit: true }).fit(X, twos)).predict(X)).toEqual(
    tree.predict(X),
  );
  const stack = await new StackingClassifier([tree], { cv: "prefit" }).fit(X, twos);
  expect(stack.transform(X)).toEqual(tree.predictProba(X).map(([, second]) => [second]));
});

test("a user's classifier may list its classes in any order", async () => {
  class Backwards extends BaseEstimator {
    classes = [1, 0];
    fit() {}
    predictProba = (rows) => rows.map(() => [0.9, 0.1]);
  }
  expect(
    (await new VotingClassifier([new Backwards()], { voting: "soft" }).fit(X, twos)).predictProba([X[0]]),
  ).toEqual([[0.1, 0.9]]);
});

test("verbose names each fit", async () => {
  using printed = vi.spyOn(console, "error").mockImplementation(() => {});
  await new StackingClassifier([new GaussianNB()], { cv: 2, verbose: 1 }).fit(X, twos);
  expect(printed.mock.calls.join("\n")).toMatch(/split 1 of 2.*split 2 of 2.*Fitting gaussiannb.*final/s);
});

test.each([
  [[new GaussianNB()], { cv: new RepeatedKFold() }, /tests row 0 more than once/],
  [[new GaussianNB()], { cv: [{ train: [0, 1], test: [1] }] }, /trains on a row that it tests/],
  [[new GaussianNB()], { testFeatures: 5 }, /folds are 0 to 4/],
  [[new SVC()], { useProbas: true }, /no predictProba.*"probability"/],
  [[new Ridge()], {}, /"ridge" must be a classifier/],
  [[["a", "drop"]], {}, /dropped/],
])("a stack that cannot work says why (%#)", async (members, options, message) => {
  await expect(new StackingClassifier(members, options).fit(X, twos)).rejects.toThrow(message);
});
