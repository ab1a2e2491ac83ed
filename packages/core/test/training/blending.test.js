import { join } from "node:path";
import { afterEach, describe, expect, test, vi } from "vitest";
import { crossValidate, Dataset, Model, train, trainSync } from "../../src/index.ts";
import {
  fitRecords,
  leafOf,
  mixedRecords,
  mixedRoles,
  scratchFolder,
  seeded,
  times,
} from "../support/samples.js";

const text = (model) => JSON.stringify(model);
const normal = (random) => Math.sqrt(-2 * Math.log(random())) * Math.cos(2 * Math.PI * random());
const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

/** Records whose log odds are known, and whose `value` is those plus noise. */
function sample(rows, seed) {
  const random = seeded(seed);
  return times(rows, () => {
    const [a, b, c, shop] = [random(), random(), random(), Math.floor(30 * random())];
    const odds = 4 * a * b + Math.sin(5 * c) + (shop % 2) - 1.5;
    const [value, high] = [odds + normal(random), random() < 1 / (1 + Math.exp(-odds))];
    return { a, b, c, shop: `s${shop}`, value, high, grade: "xyz"[Number(high) + Number(value > 1)] };
  });
}
const setOf = (records, target, roles) =>
  Dataset.from(records, {
    target,
    ignore: ["value", "high", "grade"].filter((name) => name !== target),
    ...roles,
  });
const [records, fresh] = [sample(500, 1), sample(4000, 2)];
const blend = trainSync(setOf(records, "value"));

describe("the auto preset", () => {
  test("blends folds and styles into one sum of trees, and records them", () => {
    const { trees, schema, statistics, baseScores, recipe } = blend.toJSON();
    expect(recipe).toMatchObject({ preset: "auto", folds: 5 });
    expect(recipe.styles.length).toBeGreaterThan(1);
    expect(recipe.styles.map(({ boosters }) => boosters)).toContain(6);
    expect(recipe.styles.reduce((sum, { weight }) => sum + weight, 0)).toBeCloseTo(1, 12);
    expect(Math.max(...trees.map(({ count }) => count[0]))).toBe(records.length);
    const sumFor = (record) =>
      trees.reduce(
        (sum, tree) => sum + tree.value[leafOf(tree, schema.features, record, statistics)],
        baseScores[0],
      );
    expect([...blend.predict(records)]).toEqual(records.map(sumFor));
  });

  test("survives both forms of file", async () => {
    for (const loaded of [Model.fromJSON(JSON.parse(text(blend))), await Model.load(blend.toBytes())]) {
      expect(text(loaded) === text(blend)).toBe(true);
      expect(loaded.predictInterval(fresh)).toEqual(blend.predictInterval(fresh));
    }
  });

  test("beats one booster on new rows, and its held-out score foretells theirs", () => {
    const { rmse } = blend.evaluate(setOf(fresh, "value"));
    expect(rmse).toBeLessThan(
      trainSync(setOf(records, "value"), { earlyStopping: 50 }).evaluate(setOf(fresh, "value")).rmse,
    );
    expect(Math.abs(blend.training.heldOut.rmse / rmse - 1)).toBeLessThan(0.08);
  });

  test.each([
    ["value", 1100, { memory: "64KB" }],
    ["grade", 150, { backend: "typescript" }],
  ])("gives one model of %s from %i rows with %j", async (target, rows, other) => {
    // Little but noise is left, so that the rounds are few.
    const table = sample(rows, 3).map((own, row) => ({ ...own, a: own.a > 0.9, b: 0, c: row % 2 }));
    const data = setOf(table, target);
    const options = { maxDepth: rows > 1000 ? 1 : 2 };
    const expected = text(trainSync(data, { ...options, threads: 1 }));
    const model = await train(data, { ...options, ...other, threads: 3 });
    expect([text(model) === expected, model.training.outOfCore]).toEqual([true, "memory" in other]);
  });

  test.each([
    ["targets", 2 ** 60, 1],
    ["targets", 2 ** -60, 1],
    ["weights", 1, 2 ** 40],
    ["weights", 1, 2 ** -40],
  ])("is as good whatever the scale of the %s: %d, %d", (_, scale, weight) => {
    const scaled = records.map((own) => ({ ...own, value: own.value * scale, weight }));
    const predictions = trainSync(setOf(scaled, "value", { weight: "weight" })).predict(fresh);
    const rmse = Math.sqrt(mean(fresh.map(({ value }, row) => (predictions[row] / scale - value) ** 2)));
    expect(rmse / blend.evaluate(setOf(fresh, "value")).rmse).toBeCloseTo(1, 1.5);
  });

  test("keeps at most 3,000 trees where more would always help", () => {
    const random = seeded(5);
    const smooth = times(250, () => times(2, random)).map(([a, b]) => ({ a, b, y: a + b * b }));
    const model = fitRecords(smooth, { maxDepth: 1 });
    expect(model.recipe.styles.reduce((sum, { rounds }) => sum + 6 * rounds, 0)).toBeGreaterThan(3000);
    expect(model.rounds).toBeLessThanOrEqual(3000);
  });

  test("bounds the steps of rare classes", () => {
    const random = seeded(6);
    const rare = times(3000, (row) => ({
      a: row,
      b: random(),
      y: row < 12 ? "rare" : row === 99 ? "lone" : "ab"[row % 2],
    }));
    const model = fitRecords(rare, { lambda: 0, minChildWeight: 0, learningRate: 1, rounds: 10 });
    expect(Math.max(...model.toJSON().trees.flatMap(({ value }) => value.map(Math.abs)))).toBeLessThanOrEqual(
      4,
    );
    const blended = fitRecords(rare, { maxDepth: 3 });
    expect(blended.predictClass([{ a: 5, b: 0.5 }])).toEqual(["rare"]);
    expect(blended.training.heldOut.logLoss).toBeLessThan(0.72);
  });

  test("calibrates probabilities, even where accuracy stops the rounds early", () => {
    const model = trainSync(setOf(sample(1500, 7), "high"), { metric: "accuracy", maxDepth: 3 });
    const chances = model.predict(fresh);
    const positives = fresh.map(({ high }) => Number(high === model.positive));
    const order = [...chances.keys()].sort((a, b) => chances[a] - chances[b]);
    for (const quarter of times(4, (at) => order.slice(1000 * at, 1000 * (at + 1))))
      expect(Math.abs(mean(quarter.map((row) => chances[row] - positives[row])))).toBeLessThan(0.05);
  });

  test("keeps the caller's options and constraints in every style", () => {
    const model = trainSync(setOf(records, "value"), { maxDepth: 2, monotone: { c: 1 } });
    expect(Math.max(...model.toJSON().trees.map(({ value }) => value.length))).toBe(4);
    expect(model.recipe.styles.filter(({ options }) => "maxDepth" in options)).toEqual([]);
    const rising = model.predict(times(200, (at) => ({ ...records[0], c: at / 200 })));
    expect([...rising]).toEqual([...rising].sort((a, b) => a - b));
  });

  test("scores the latest period by a date, which shows a drift that random folds hide", () => {
    const dated = records.map((own, row) => ({
      ...own,
      day: new Date(864e5 * row),
      value: own.value + row / 25,
    }));
    const { heldOut, latest } = trainSync(setOf(dated, "value"), { maxDepth: 2 }).training;
    expect(latest.column).toBe("day");
    expect(latest.scores.rmse).toBeGreaterThan(1.5 * heldOut.rmse);
    const timed = trainSync(setOf(dated, "value", { time: "day" }), { maxDepth: 2 });
    expect([timed.recipe.folds, timed.training.latest]).toEqual([1, undefined]);
    expect(timed.toJSON().trees.every(({ count }) => count[0] === dated.length)).toBe(true);
  });

  test("is cross-validated by what each fold's model predicts", async () => {
    const { models, predictions, folds } = await crossValidate(setOf(records, "value"), {
      folds: 2,
      maxDepth: 2,
    });
    const all = models.map((model) => model.predict(records));
    expect([...predictions]).toEqual(records.map((_, row) => all[folds[row]][row]));
  });

  test("can be continued, with its statistics", () => {
    const data = setOf(fresh, "value");
    for (const booster of ["tree", "dart"]) {
      const model = trainSync(data, { initialModel: blend, rounds: 5, booster, validation: data });
      expect([model.rounds, model.recipe]).toEqual([blend.rounds + 5, undefined]);
      expect(model.evaluate(data).rmse).toBeCloseTo(model.training.validation[0].rmse, 6);
    }
  });

  test.each([
    ["search", 2],
    ["fit", undefined],
  ])("resumes from a checkpoint of its %s to the same model", async (phase, style) => {
    const data = setOf(records.slice(0, 150), "value");
    const options = { maxDepth: 2, checkpoint: join(scratchFolder(), "progress.json"), checkpointEvery: 6 };
    const cut = (report) => {
      if (report.phase === phase && report.round === 7 && (style ?? report.style) === report.style)
        throw new Error("power cut");
    };
    expect(() => trainSync(data, { ...options, onRound: cut })).toThrow("power cut");
    expect((await Model.load(options.checkpoint)).rounds).toBe(6);
    const reports = [];
    const model = trainSync(data, { ...options, onRound: (report) => reports.push(report) });
    expect(reports[0]).toMatchObject({ phase, round: 7 });
    expect(text(model) === text(trainSync(data, { maxDepth: 2 }))).toBe(true);
  });

  test.each([
    [29, undefined],
    [30, 5],
  ])("with %i rows has %s folds", (rows, folds) => {
    expect(trainSync(setOf(records.slice(0, rows), "value")).recipe.folds).toBe(folds);
  });

  test("trains one booster on more than ten million cells, counted for each class", () => {
    const [rows, columns] = [1001, 100];
    const data = Dataset.from(
      { data: new Float32Array(rows * columns), rows, columns },
      { labels: times(rows, (row) => `c${row % 100}`) },
    );
    const styles = new Set();
    const { recipe } = trainSync(data, { onRound: ({ style }) => styles.add(style) });
    expect([recipe.folds, recipe.styles.map(({ boosters }) => boosters), [...styles]]).toEqual([
      1,
      [1],
      [undefined],
    ]);
  });
});

describe("with a time limit", () => {
  afterEach(() => vi.restoreAllMocks());

  /** Trains under a clock on which each booster's round takes 10 ms. */
  function timed(options) {
    let now = 0;
    vi.spyOn(performance, "now").mockImplementation(() => now);
    const styles = new Set();
    const onRound = ({ phase, style }) => {
      now += phase === "search" ? 50 : 10;
      styles.add(style);
    };
    const model = trainSync(setOf(mixedRecords(150, 1), "value", mixedRoles("value")), {
      ...options,
      onRound,
    });
    return { model, seconds: now / 1000, styles: styles.size };
  }

  test("the best preset tries more styles the longer it has, and ends in time", () => {
    const [short, long] = [8, 30].map((timeLimit) => timed({ preset: "best", timeLimit }));
    expect(long.styles).toBeGreaterThan(Math.max(3, short.styles));
    expect([short.seconds < 8.1, long.seconds < 30.1, long.seconds > 20]).toEqual([true, true, true]);
    expect([long.model.recipe.preset, long.model.training.timedOut]).toEqual(["best", false]);
  });

  test.each([0.001, 0.5])(
    "the auto preset gives a sound model within %d seconds, and says so",
    (timeLimit) => {
      const { model, seconds } = timed({ timeLimit });
      expect(seconds).toBeLessThan(timeLimit + 0.11);
      expect(model.training.timedOut).toBe(true);
      expect(Model.fromJSON(model.toJSON()).predict(mixedRecords(9, 2)).every(Number.isFinite)).toBe(true);
    },
  );

  test("the best preset scores validation sets, and refuses options that are for one booster", () => {
    const validation = setOf(mixedRecords(99, 2), "value", mixedRoles("value"));
    const { model } = timed({ preset: "best", timeLimit: 3, validation });
    expect(model.training.validation[0].rmse).toBe(model.evaluate(validation).rmse);
    for (const options of [{ rounds: 5 }, { learningRate: 0.1 }, { booster: "dart" }])
      expect(() => timed({ preset: "best", ...options })).toThrow(
        `"preset" does not work with option "${Object.keys(options)}"`,
      );
  });
});
