import { Dataset, train } from "@boostwood/core";
import * as library from "@boostwood/estimators";
import { describe, expect, test } from "vitest";
import { asMatrix, asSparse } from "../../core/test/support/cart.js";
import { EVERY_ESTIMATOR, MeanRegressor, sample } from "./support.js";

const {
  BaseEstimator,
  checkEstimator,
  estimatorChecks,
  LogisticRegression,
  makePipeline,
  NotFittedError,
  Ridge,
  StandardScaler,
  SVC,
} = library;
const { X, amounts, twos, names } = sample(90);
const recordsOf = (rows) => rows.map(([a, b, c, d]) => ({ a, b, c, d }));

const NOT_CHECKED = {
  DummyClassifier: ["it learns"],
  // These fit three classes.
  TunedThresholdClassifierCV: ["a second fit forgets the first", "classes are kept as they were given"],
};

test("every estimator is listed here", () => {
  const classes = Object.entries(library).filter(([, own]) => own.prototype instanceof BaseEstimator);
  const steps = EVERY_ESTIMATOR.flatMap((own) => [own, ...Object.values(own.namedSteps ?? {})]);
  expect(new Set(steps.map(({ name }) => name))).toEqual(new Set(classes.map(([name]) => name)));
});

describe.each(EVERY_ESTIMATOR.map((own) => [own.name, own]))("%s", (name, given) => {
  test.each(estimatorChecks(given, { skip: NOT_CHECKED[name] }))("%s", (_, run) => run());

  const y = given.estimatorType !== "classifier" ? amounts : name.startsWith("TunedThreshold") ? twos : names;
  const method = ["predictProba", "predict", "transform"].find(
    (own) => given[own] && (given.offers?.(own) ?? true),
  );
  const learn = (table, own = given.clone()) => own.fit(table, y);

  test("says that it has not been fitted, and which column is lacking", async () => {
    expect(() => given[method](X)).toThrow(NotFittedError);
    const fitted = await learn(recordsOf(X));
    expect(() => fitted[method]([{ b: 1, c: 1, d: 1, e: 1 }])).toThrow(/"a"/);
    expect(fitted[method](recordsOf(X).map(({ a, b, c, d }) => ({ id: "x", d, c, b, a })))).toEqual(
      fitted[method](recordsOf(X)),
    );
  });

  test("keeps what it had learned when a fit fails or is cancelled", async () => {
    const fitted = await learn(X);
    const before = fitted.toBytes();
    await expect(fitted.fit(X, y.slice(1))).rejects.toThrow(/89/);
    await expect(fitted.fit(X, y, { signal: AbortSignal.abort() })).rejects.toThrow(/abort/i);
    expect(fitted.toBytes()).toEqual(before);
  });

  if (method === "transform") return;

  test("learns the same from every form of table", async () => {
    const expected = [...(await learn(X))[method](X)].flat();
    const columns = Object.fromEntries(["a", "b", "c", "d"].map((key, at) => [key, X.map((row) => row[at])]));
    for (const table of [
      asMatrix(X),
      recordsOf(X),
      columns,
      ...(name.startsWith("Boostwood") ? [] : [asSparse(X)]),
    ]) {
      const found = [...(await learn(table))[method](table)].flat();
      expect(found).toEqual(expected.map((own) => (typeof own === "number" ? expect.closeTo(own, 3) : own)));
    }
    expect((await learn(X))[method]([])).toHaveLength(0);
  });

  test("is saved as the same bytes on any threads and backend", async () => {
    const keys = Object.keys(given.getParams());
    const run = async (values) => {
      const changes = keys.flatMap((key) =>
        key.split("__").at(-1) in values ? [[key, values[key.split("__").at(-1)]]] : [],
      );
      return (await learn(X, given.clone().setParams(Object.fromEntries(changes)))).toBytes();
    };
    expect(await run({ nJobs: 1, threads: 1, backend: "typescript" })).toEqual(
      await run({ nJobs: 3, threads: 3, backend: "native" }),
    );
  });
});

describe("an estimator of one's own", () => {
  test("passes the checks, alone and inside others", async () => {
    const options = { skip: ["it learns"], classes: [MeanRegressor] };
    await checkEstimator(new MeanRegressor(), options);
    await checkEstimator(new library.StackingRegressor([new MeanRegressor(), new Ridge()]), options);
  });

  test("is told every way in which it breaks the contract", async () => {
    class Careless extends MeanRegressor {
      fit(table, y) {
        table[0][0] = -1;
        this.mean = (this.mean ?? 0) + y.reduce((sum, own) => sum + own) / y.length;
      }
      predict(table) {
        return table.map((_, row) => this.mean + row);
      }
    }
    const { message } = await checkEstimator(new Careless()).catch((error) => error);
    for (const check of [
      "clone has learned",
      "left alone",
      "by itself",
      "forgets",
      "other columns",
      "it learns",
      "another length",
    ])
      expect(message).toContain(check);
  });
});

describe("parameters", () => {
  const pipeline = () => makePipeline(new StandardScaler(), new SVC());

  test("are reached inside other estimators, and a wrong one changes none", () => {
    const own = pipeline().setParams({ svc__C: 3, standardscaler: "passthrough" });
    expect(own.getParams()).toMatchObject({ svc__C: 3, standardscaler: "passthrough" });
    expect(() => own.setParams({ svc__C: 5, svc__gama: 1 })).toThrow(/"gama".*"gamma"/);
    expect(() => own.setParams({ svc__C: 5, svm__C: 1 })).toThrow(/"svm".*"svc"/);
    expect(own.clone().namedSteps.svc.params.C).toBe(3);
  });

  test("in Python's spelling are errors that give the right one", () => {
    expect(() => new library.RandomForestClassifier({ n_estimators: 5 })).toThrow(/nEstimators/);
    expect(() => new LogisticRegression({ C: -1 })).toThrow(/"C".*above 0/);
  });
});

test("the booster's estimator gives the model of train", async () => {
  const options = { rounds: 5, maxDepth: 2, preset: "plain" };
  const weight = amounts.map(Math.abs);
  const { model } = await new library.BoostwoodClassifier(options).fit(X, twos, weight);
  expect(model.toJSON()).toEqual(
    (await train(Dataset.from(X, { labels: twos, weight }), { ...options, objective: "binary" })).toJSON(),
  );
});
