import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterEach, describe, expect, test, vi } from "vitest";
import { Dataset, Model, train, trainSync } from "../../src/index.ts";
import { RECIPES } from "../support/recipes.js";
import { mixedRecords, mixedRoles, scratchFolder } from "../support/samples.js";

const text = (model) => JSON.stringify(model);
const records = mixedRecords(900, 1);
const data = Dataset.from(records, mixedRoles("high"));
const validation = Dataset.from(mixedRecords(400, 2), mixedRoles("high"));

describe("continuing a saved model", () => {
  test("20 rounds and 20 more are 40", () => {
    const first = Model.fromJSON(JSON.parse(text(trainSync(data, { preset: "plain", rounds: 20 }))));
    expect(text(trainSync(data, { preset: "plain", rounds: 20, initialModel: first }))).toBe(
      text(trainSync(data, { preset: "plain", rounds: 40 })),
    );
  });

  test.each(RECIPES)("is exact for %s", (_, table, roles, options) => {
    const learn = (more) => text(trainSync(Dataset.from(table, roles), { ...options, ...more }));
    expect(
      learn({ rounds: 2, initialModel: Model.fromJSON(JSON.parse(learn({ rounds: 3 }))) }) ===
        learn({ rounds: 5 }),
    ).toBe(true);
  });

  test.each([{}, { booster: "dart", dropRate: 0.5 }, { booster: "linear" }])(
    "reads new rows by the model's own levels and classes: %j",
    (options) => {
      const first = trainSync(Dataset.from(records, mixedRoles("grade")), { ...options, rounds: 5 });
      const later = mixedRecords(700, 3).filter(({ colour, grade }) => colour !== "c0" && grade !== "a");
      const fresh = Dataset.from(later, mixedRoles("grade"));
      const model = trainSync(fresh, { ...options, rounds: 5, initialModel: first, validation: fresh });
      expect([model.rounds, model.classes, model.features]).toEqual([
        10,
        first.classes,
        expect.objectContaining({ length: first.features.length }),
      ]);
      expect(model.evaluate(fresh).logLoss).toBeCloseTo(model.training.validation[0].logLoss, 9);
      expect(model.evaluate(fresh).logLoss).toBeLessThan(first.evaluate(fresh).logLoss);
    },
  );

  test.each([
    [{ objective: "squared" }],
    [{ booster: "forest" }],
    [{ earlyStopping: 5 }],
    [{ baseScore: 1 }],
  ])("refuses %j", (options) => {
    const initialModel = trainSync(data, { rounds: 1 });
    expect(() => trainSync(data, { ...options, initialModel })).toThrow(
      `"${Object.keys(options)}" does not work with option "initialModel"`,
    );
  });
});

describe("a checkpoint", () => {
  const interrupt = (phase, round) => (report) => {
    if (report.phase === phase && report.round === round) throw new Error("power cut");
  };

  test.each([
    ["sampling", { preset: "plain", rounds: 12, subsample: 0.6 }, "fit", 7],
    [
      "dropout with early stopping",
      { booster: "dart", dropRate: 0.4, learningRate: 1, validation, earlyStopping: 6 },
      "fit",
      7,
    ],
    ["the search for rounds", { earlyStopping: 4 }, "search", 9],
    ["the refit", { earlyStopping: 4 }, "fit", 5],
    ["a linear model", { booster: "linear", validation, earlyStopping: 9 }, "fit", 7],
    ["a forest", { booster: "forest", rounds: 9 }, "fit", 5],
  ])("resumes %s to the same model", async (_, options, phase, round) => {
    const saving = { ...options, checkpoint: join(scratchFolder(), "progress.json"), checkpointEvery: 2 };
    await expect(train(data, { ...saving, onRound: interrupt(phase, round) })).rejects.toThrow("power cut");
    expect((await Model.load(saving.checkpoint)).rounds).toBe(round - 1);
    const reports = [];
    const model = trainSync(data, {
      ...saving,
      backend: "typescript",
      onRound: (report) => reports.push(report),
    });
    expect(reports[0]).toMatchObject({ phase, round });
    const unbroken = trainSync(data, options);
    expect(text(model)).toBe(text(unbroken));
    expect([model.training.heldOut, model.training.validation]).toEqual([
      unbroken.training.heldOut,
      unbroken.training.validation,
    ]);
    expect(text(await Model.load(saving.checkpoint))).toBe(text(model));
  });

  test("is never used for other data or options, and never replaces another file", () => {
    const checkpoint = join(scratchFolder(), "progress.json");
    const options = { rounds: 4, checkpoint };
    expect(() => trainSync(data, { ...options, onRound: interrupt("fit", 2) })).toThrow("power cut");
    const saved = readFileSync(checkpoint, "utf8");
    const edited = Dataset.from(records.with(500, { ...records[500], a: 0.5 }), mixedRoles("high"));
    expect(() => trainSync(edited, options)).toThrow(/unfinished fit of other data/);
    expect(() => trainSync(data, { ...options, maxDepth: 2 })).toThrow(/unfinished fit of other data/);
    expect(readFileSync(checkpoint, "utf8")).toBe(saved);
    trainSync(data, options);
    expect(text(trainSync(edited, options))).toBe(text(trainSync(edited, { rounds: 4 })));
    writeFileSync(checkpoint, "x,y\n");
    expect(() => trainSync(data, options)).toThrow(/not a checkpoint/);
    expect(() => trainSync(data, { checkpoint: join(checkpoint, "below") })).toThrow(/Cannot write/);
  });
});

describe("a time limit", () => {
  afterEach(() => vi.restoreAllMocks());
  function secondPerRound() {
    let now = 0;
    vi.spyOn(performance, "now").mockImplementation(() => now);
    return () => {
      now += 1000;
    };
  }

  test("keeps the rounds so far, and a checkpoint lets a later run finish them", () => {
    const options = { rounds: 9, checkpoint: join(scratchFolder(), "progress.json") };
    const model = trainSync(data, { ...options, timeLimit: 4, onRound: secondPerRound() });
    expect(model.training.timedOut).toBe(true);
    expect(text(model)).toBe(text(trainSync(data, { rounds: 5 })));
    expect(text(trainSync(data, options))).toBe(text(trainSync(data, { rounds: 9 })));
  });

  test("leaves time for the refit on all rows", () => {
    const model = trainSync(data, { timeLimit: 20, learningRate: 0.01, onRound: secondPerRound() });
    expect([model.rounds, model.training.timedOut]).toEqual([10, true]);
  });
});
