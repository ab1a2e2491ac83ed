import { describe, expect, test } from "vitest";
import { Dataset, Model, train, trainSync } from "../../src/index.ts";
import { mixedRecords, mixedRoles, seeded, times } from "../support/samples.js";

const data = Dataset.from(mixedRecords(1500, 1), mixedRoles("high"));
const validation = Dataset.from(mixedRecords(800, 2), mixedRoles("high", true));

function watched(set, options) {
  const reports = [];
  return { model: trainSync(set, { ...options, onRound: (report) => reports.push(report) }), reports };
}

describe("early stopping", () => {
  test("keeps the best round, which is a fresh fit of that length", () => {
    const { model, reports } = watched(data, { preset: "plain", rounds: 500, validation, earlyStopping: 20 });
    const losses = reports.map(({ scores }) => scores[0].logLoss);
    expect(model.bestRound).toBe(losses.indexOf(Math.min(...losses)) + 1);
    expect(reports.length).toBe(model.bestRound + 20);
    expect(model.toJSON().trees).toEqual(
      trainSync(data, { preset: "plain", rounds: model.bestRound }).toJSON().trees,
    );
    expect(model.evaluate(validation).logLoss).toBe(Math.min(...losses));
    expect(Model.fromJSON(model.toJSON()).bestRound).toBe(model.bestRound);
  });

  test("counts a larger AUC as better, and keeps the best round when the rounds run out first", () => {
    const options = {
      preset: "plain",
      rounds: 60,
      learningRate: 1,
      lambda: 0,
      minChildWeight: 0,
      earlyStopping: 100,
      metric: ["auc", "accuracy"],
    };
    const few = Dataset.from(mixedRecords(12, 5), mixedRoles("high"));
    const { model, reports } = watched(data, { ...options, validation: [few, data] });
    const areas = reports.map(({ scores }) => scores[0].auc);
    expect(model.rounds).toBe(areas.indexOf(Math.max(...areas)) + 1);
    expect(model.rounds).toBeLessThan(60);
    expect(model.training.validation).toEqual(
      [few, data].map((set) => model.evaluate(set, { metric: options.metric })),
    );
  });

  test("under the plain preset needs something to measure", () => {
    expect(() => trainSync(data, { preset: "plain", earlyStopping: 5 })).toThrow(
      /"earlyStopping" needs "validation"/,
    );
  });
});

describe("a single booster of the auto preset", () => {
  test("finds the rounds on an internal split, then refits on all rows", () => {
    const { model, reports } = watched(data, { earlyStopping: 20 });
    const losses = reports.filter(({ phase }) => phase === "search").map(({ scores }) => scores[0].logLoss);
    expect(model.rounds).toBe(losses.indexOf(Math.min(...losses)) + 1);
    expect(model.training.heldOut).toEqual({ logLoss: Math.min(...losses) });
    expect(model.toJSON().trees).toEqual(trainSync(data, { rounds: model.rounds }).toJSON().trees);
    expect(model.toJSON().trees[0].count[0]).toBe(1500);
  });

  test("does not train on the rows that it scores", () => {
    const random = seeded(1);
    const { model } = watched(
      Dataset.from(
        times(1000, () => times(5, random)),
        { labels: times(1000, () => random() < 0.5) },
      ),
      { earlyStopping: 20 },
    );
    expect(model.training.heldOut.logLoss).toBeGreaterThan(0.66);
  });

  test.each([
    [99, ["fit"]],
    [100, ["search", "fit"]],
  ])("with %i rows runs the phases %j", (rows, phases) => {
    const { reports } = watched(Dataset.from(mixedRecords(rows, 3), mixedRoles("value")), {
      earlyStopping: 5,
    });
    expect([...new Set(reports.map(({ phase }) => phase))]).toEqual(phases);
  });
});

describe("train", () => {
  const large = () => {
    const random = seeded(1);
    const x = new Float32Array(200_000 * 10).map(random);
    return { x, set: Dataset.from({ data: x, rows: 200_000, columns: 10 }, { labels: x.slice(0, 200_000) }) };
  };

  test.each(["native", "typescript"])(
    "on the %s backend lets timers run, and stops on a signal",
    async (backend) => {
      const controller = new AbortController();
      const reason = new Error("enough");
      const onRound = ({ round }) => round === 2 && setTimeout(() => controller.abort(reason), 1);
      await expect(
        train(data, { backend, rounds: 1_000_000, signal: controller.signal, onRound }),
      ).rejects.toBe(reason);
      expect(() => trainSync(data, { signal: controller.signal })).toThrow(reason);
    },
  );

  test("rejects with what a callback throws", async () => {
    const error = new Error("from the callback");
    const onRound = () => {
      throw error;
    };
    await expect(train(data, { onRound })).rejects.toBe(error);
  });

  test.each([
    ["changed", (x) => x.fill(0.5, 1_999_999)],
    ["transferred", (x) => structuredClone(x, { transfer: [x.buffer] })],
  ])("refuses an array that is %s while it is read", async (_, spoil) => {
    const { x, set } = large();
    const pending = train(set, { rounds: 1, backend: "typescript" });
    spoil(x);
    await expect(pending).rejects.toThrow("changed or transferred");
  });

  test("refuses a validation array that changes while the training data is binned", async () => {
    const [{ set }, other] = [large(), large()];
    const pending = train(set, { rounds: 1, validation: other.set });
    other.x[0] = 2;
    await expect(pending).rejects.toThrow("changed or transferred");
  });

  test("bins a borrowed array again if it has changed between fits", () => {
    const x = Float64Array.from(times(200, (row) => row));
    const set = Dataset.from({ x }, { labels: x });
    const rising = trainSync(set, { rounds: 90 }).predict({ x: [10] })[0];
    x.reverse();
    expect(
      [rising, trainSync(set, { rounds: 90 }).predict({ x: [10] })[0]].map((value) => Math.round(value / 10)),
    ).toEqual([1, 19]);
  });

  test("finishes on a data set that is disposed meanwhile, and refuses it afterwards", async () => {
    const { set } = large();
    const pending = train(set, { rounds: 2 });
    set.dispose();
    set.dispose();
    expect((await pending).rounds).toBe(2);
    await expect(train(set)).rejects.toThrow("has been disposed");
  });
});
