import * as library from "@boostwood/estimators";
import * as fc from "fast-check";
import { describe, expect, test, vi } from "vitest";
import { asMatrix, asSparse } from "../../core/test/support/cart.js";
import { denseOf, MeanRegressor, sample, times } from "./support.js";

const { crossValidate, crossValScore, GridSearchCV, KFold, KNeighborsClassifier, Ridge, trainTestSplit } =
  library;
const { X, amounts, twos } = sample(60);
const check = (...args) => fc.assert(fc.property(...args), { seed: 20270107, numRuns: 60 });
const seeds = fc.nat();
const values = fc
  .array(fc.nat(7), { minLength: 30, maxLength: 70 })
  .map((drawn) => [0, 1, 2, 0, 1, 2, 0, ...drawn]);

describe("splitters", () => {
  test.each(["KFold", "StratifiedKFold", "GroupKFold"])(
    "%s tests each row once, and trains on the rest",
    (name) =>
      check(values, seeds, (own, randomState) => {
        const splits = new library[name]({ nSplits: 3, shuffle: true, randomState }).split(own, own, own);
        const sorted = (rows) => rows.toSorted((a, b) => a - b);
        for (const rows of [
          splits.flatMap((split) => split.test),
          ...splits.map((split) => [...split.train, ...split.test]),
        ])
          expect(sorted(rows)).toEqual([...own.keys()]);
      }),
  );

  test.each(["GroupKFold", "RepeatedGroupKFold", "GroupShuffleSplit"])(
    "%s has no group on both sides",
    (name) =>
      check(values, (groups) => {
        for (const split of new library[name](3).split(groups, null, groups)) {
          const [trained, tested] = [split.train, split.test].map(
            (rows) => new Set(rows.map((row) => groups[row])),
          );
          expect(tested.size).toBeGreaterThan(0);
          expect(trained.isDisjointFrom(tested)).toBe(true);
        }
      }),
  );

  test("stratified folds differ by at most one row of each class", () =>
    check(values, seeds, (y, randomState) => {
      for (const split of new library.RepeatedStratifiedKFold({ nSplits: 3, nRepeats: 2, randomState }).split(
        y,
        y,
      ))
        for (const label of new Set(y))
          expect(
            Math.abs(
              split.test.filter((row) => y[row] === label).length -
                y.filter((own) => own === label).length / 3,
            ),
          ).toBeLessThan(1);
    }));

  test("no training row of a time series is later than a test row", () =>
    check(values, fc.nat(4), (rows, gap) => {
      for (const split of new library.TimeSeriesSplit({ nSplits: 3, gap }).split(rows))
        expect(Math.min(...split.test) - Math.max(...split.train)).toBe(gap + 1);
    }));

  test.each([
    [() => new KFold(5).split([1, 2]), /5 folds need as many rows, but there are 2/],
    [() => new KFold({ randomState: 1 }), /unless "shuffle"/],
    [() => new library.GroupKFold().split(X), /needs groups/],
    [() => new library.StratifiedKFold().split(X, amounts), /no class/],
    [() => trainTestSplit(X, twos, { testSize: 60 }), /60 rows cannot be split into 0/],
    [() => trainTestSplit(X, twos.slice(1)), /59 values.*60 rows/],
    [() => trainTestSplit(X, twos, { stratify: twos.with(3, 7) }), /row 3 is alone/],
  ])("refuse what cannot be split (%#)", (work, message) => expect(work).toThrow(message));

  test("trainTestSplit keeps the form of a table", () => {
    const split = (table) => trainTestSplit(table, Float64Array.from(amounts), { randomState: 1 });
    const { xTest, yTest, test: rows } = split(X);
    expect([xTest, yTest]).toEqual([
      rows.map((row) => X[row]),
      Float64Array.from(rows, (row) => amounts[row]),
    ]);
    expect(split(asMatrix(X)).xTest).toEqual(asMatrix(xTest));
    expect(denseOf(split(asSparse(X)).xTest)).toEqual(xTest);
    expect(split({ data: twos, rows: amounts }).xTest).toEqual({
      data: rows.map((row) => twos[row]),
      rows: [...yTest],
    });
  });
});

describe("cross-validation", () => {
  test("gives each scoring's column, and the fitted copies", async () => {
    const scoring = { error: "negMeanAbsoluteError", rows: (_, table) => table.length };
    const result = await crossValidate(new MeanRegressor(), X, amounts, {
      cv: 3,
      scoring,
      returnTrainScore: true,
      returnEstimator: true,
    });
    expect(result).toMatchObject({ testRows: [20, 20, 20], trainRows: [40, 40, 40] });
    const errors = amounts.slice(0, 20).map((value) => Math.abs(value - result.estimator[0].mean));
    expect(result.testError[0]).toBeCloseTo(-errors.reduce((sum, own) => sum + own) / 20, 12);
  });

  test("leaves rows of weight 0 out of the scores too", async () => {
    const [rows, y] = [X.flatMap((row) => [row, row]), amounts.flatMap((value) => [value, 1e6])];
    const weighted = await crossValScore(new Ridge(), rows, y, {
      sampleWeight: times(120, (row) => 1 - (row % 2)),
    });
    expect(weighted).toEqual(
      (await crossValScore(new Ridge(), X, amounts)).map((score) => expect.closeTo(score, 10)),
    );
  });

  test("fits a pipeline's first steps on the training rows alone", async () => {
    const pipeline = library.makePipeline(new library.StandardScaler(), new Ridge());
    const { estimator } = await crossValidate(pipeline, X, amounts, { cv: 2, returnEstimator: true });
    expect(estimator[0].namedSteps.standardscaler.mean).toEqual(
      (await new library.StandardScaler().fit(X.slice(30))).mean,
    );
    expect(pipeline.namedSteps.standardscaler.isFitted).toBe(false);
  });
});

describe("a search", () => {
  const search = (nNeighbors, options) =>
    new GridSearchCV(new KNeighborsClassifier(), { nNeighbors }, options).fit(X, twos);

  test("ranks a candidate that fails last, and says so", async () => {
    using warned = vi.spyOn(console, "warn").mockImplementation(() => {});
    const { cvResults, bestParams } = await search([500, 3]);
    expect([cvResults.meanTestScore[0], cvResults.rankTestScore, bestParams]).toEqual([
      NaN,
      [2, 1],
      { nNeighbors: 3 },
    ]);
    expect(warned.mock.calls.join()).toMatch(/5 of 10 fits failed.*500 neighbours/);
    await expect(search([500, 3], { errorScore: "raise" })).rejects.toThrow(/500 neighbours/);
    await expect(search([500])).rejects.toThrow(/All 5 fits failed/);
  });

  test("refuses a wrong key or value, or too many candidates, before any fit", async () => {
    MeanRegressor.fits = [];
    const over = (grid) => new GridSearchCV(new MeanRegressor(), grid).fit(X, amounts);
    await expect(over([{ shift: [0] }, { shfit: [1] }])).rejects.toThrow(/"shfit".*"shift"/);
    await expect(over({ shift: times(100_001, Number) })).rejects.toThrow(/100001 candidates/);
    await expect(search([3, -1])).rejects.toThrow(/nNeighbors/);
    expect(MeanRegressor.fits).toEqual([]);
  });

  test("lets a function pick the best", async () => {
    const { bestEstimator } = await search([1, 3, 9], { refit: ({ params }) => params.length - 1 });
    expect(bestEstimator.params.nNeighbors).toBe(9);
  });

  const slow = sample(1500);
  const long = (nJobs, options) =>
    new GridSearchCV(
      new library.GradientBoostingClassifier({ nEstimators: 60 }),
      { maxDepth: [4, 3], subsample: [1, 0.5] },
      { nJobs },
    ).fit(slow.X, slow.names, options);

  test("shares long work with a worker, and is saved as the same bytes", async () => {
    const workers = [];
    const watch = (worker) => worker.on("message", () => workers.push(worker.threadId));
    process.on("worker", watch);
    const shared = await long(2).finally(() => process.off("worker", watch));
    expect(new Set(workers).size).toBe(1);
    expect(shared.toBytes()).toEqual((await long(1)).toBytes());
  });

  test("stops its workers when it is cancelled", async () => {
    const controller = new AbortController();
    const ended = new Promise((resolve) =>
      process.once("worker", (worker) => {
        worker.once("exit", resolve);
        controller.abort();
      }),
    );
    await expect(long(2, { signal: controller.signal })).rejects.toThrow(/abort/i);
    await ended;
  });
});
