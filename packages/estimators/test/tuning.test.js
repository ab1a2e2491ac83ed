import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Dataset, train } from "@boostwood/core";
import {
  between,
  crossValScore,
  integers,
  KNeighborsRegressor,
  makePipeline,
  StandardScaler,
  tune,
  tuneBooster,
  tuneEstimator,
  when,
} from "@boostwood/estimators";
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { mixedRecords, mixedRoles, scratchFolder } from "../../core/test/support/samples.js";
import { mean, sample, seeded, times } from "./support.js";

const plane = { x: between(-5, 5), y: between(-5, 5) };
const bowl = ({ x, y }) => (x - 1) ** 2 + (y + 2) ** 2;
const timeless = ({ trials }) => trials.map(({ seconds: _, ...rest }) => rest);

describe("a study of a function", () => {
  test("comes far nearer to the least value than random trials do", async () => {
    const random = seeded(1);
    const guessed = times(8, () =>
      Math.min(...times(60, () => bowl({ x: 10 * random() - 5, y: 10 * random() - 5 }))),
    );
    const found = await Promise.all(times(8, (seed) => tune(bowl, plane, { trials: 60, seed })));
    expect(mean(found.map(({ best }) => best.value))).toBeLessThan(mean(guessed) / 5);
    const { best } = await tune((point) => -bowl(point), plane, { trials: 60, direction: "maximize" });
    expect(best.params).toEqual(found[0].best.params);
  });

  test("keeps to its space", () =>
    fc.assert(
      fc.asyncProperty(fc.nat(), async (seed) => {
        const space = {
          rate: between(1e-6, 1, { log: true }),
          share: between(0.6, 0.95, { step: 0.05 }),
          size: integers(1, 1000, { log: true }),
          kind: ["a", "b", null],
          depth: when({ kind: ["a", null] }, integers(3, 9, { step: 2 })),
        };
        const { trials } = await tune(({ rate, size }) => rate + size, space, { trials: 25, seed });
        for (const { rate, share, size, kind, depth } of trials.map(({ params }) => params)) {
          expect(rate >= 1e-6 && rate <= 1 && Number.isInteger(size) && size >= 1 && size <= 1000).toBe(true);
          expect([0.6, 0.65, 0.7, 0.75, 0.8, 0.85, 0.9, 0.95]).toContain(share);
          expect(kind === "b" ? [undefined] : [3, 5, 7, 9]).toContain(depth);
        }
      }),
      { numRuns: 8 },
    ));

  test("tries each point of a small space once, after those that it is given", async () => {
    const { trials } = await tune(
      ({ n }) => n,
      { n: integers(1, 4), on: [true, false] },
      { start: { n: 3, on: false } },
    );
    expect(trials[0].params).toEqual({ n: 3, on: false });
    expect([trials.length, new Set(trials.map(({ params }) => JSON.stringify(params))).size]).toEqual([8, 8]);
  });

  test("records a trial that fails, and goes on", async () => {
    const risky = ({ x, y }) => {
      if (x < -2) throw new Error("too far left");
      return y > 3 ? NaN : bowl({ x, y });
    };
    const { trials, best } = await tune(risky, plane, { trials: 30 });
    expect(trials).toHaveLength(30);
    for (const { params, state, error } of trials)
      expect([state, error]).toEqual(
        params.x < -2
          ? ["failed", "too far left"]
          : params.y > 3
            ? ["failed", expect.stringContaining("NaN")]
            : ["complete", undefined],
      );
    expect(best.value).toBeLessThan(2);
    await expect(tune(() => risky({ x: -3 }), plane, { trials: 3 })).rejects.toThrow(
      "All 3 trials failed. too far left",
    );
  });

  test("prunes those that are below the median, unless told not to", async () => {
    const stepwise = (point, trial) => {
      for (const step of [1, 2]) trial.report(step, bowl(point) + 1 / step);
      return bowl(point);
    };
    const { trials } = await tune(stepwise, plane, { trials: 25 });
    for (const [at, { state, params }] of trials.entries()) {
      const rivals = trials
        .slice(0, at)
        .flatMap((own) => (own.state === "complete" ? own.value : []))
        .sort((a, b) => a - b);
      const median = (rivals[rivals.length >> 1] + rivals[(rivals.length - 1) >> 1]) / 2;
      expect(state).toBe(rivals.length >= 5 && bowl(params) > median ? "pruned" : "complete");
    }
    expect(trials.some(({ state }) => state === "pruned")).toBe(true);
    expect(
      (await tune(stepwise, plane, { trials: 25, pruning: false })).trials.every(
        ({ state }) => state === "complete",
      ),
    ).toBe(true);
  });

  test("runs trials at once, and gives the same ones whichever ends first", async () => {
    let [running, most] = [0, 0];
    const slow =
      (delay) =>
      async (point, { number }) => {
        most = Math.max(most, ++running);
        await new Promise((resolve) => setTimeout(resolve, delay(number % 3)));
        running--;
        return bowl(point);
      };
    const run = async (delay) => timeless(await tune(slow(delay), plane, { trials: 16, parallel: 3 }));
    expect(await run((at) => 2 * at)).toEqual(await run((at) => 4 - 2 * at));
    expect(most).toBe(3);
  });

  test("ends at its time limit, without the trial that was under way", async () => {
    const hang = (_, { number, signal }) =>
      number === 0 ? 1 : new Promise((_, reject) => signal.addEventListener("abort", reject));
    const keepAlive = setInterval(() => {}, 100);
    expect(
      (await tune(hang, plane, { timeLimit: 0.2 }).finally(() => clearInterval(keepAlive))).trials,
    ).toHaveLength(1);
  });

  test("goes on from its file as if it had not been stopped, and leaves other files alone", async () => {
    const [storage, stop] = [join(scratchFolder(), "study.json"), new AbortController()];
    const space = { ...plane, shape: [Math.abs, Math.sqrt] };
    let calls = 0;
    const objective = (point) => {
      calls++;
      return point.shape(bowl(point));
    };
    const onTrial = ({ number }) => number === 12 && stop.abort();
    await expect(
      tune(objective, space, { trials: 20, storage, signal: stop.signal, onTrial }),
    ).rejects.toThrow(/abort/i);
    const resumed = await tune(objective, space, { trials: 20, storage });
    expect(calls).toBe(20);
    expect(timeless(resumed)).toEqual(timeless(await tune(objective, space, { trials: 20 })));
    await expect(tune(bowl, plane, { storage })).rejects.toThrow(/other data, options or ranges/);
    writeFileSync(storage, "a,b\n");
    await expect(tune(bowl, plane, { storage })).rejects.toThrow(/not a study/);
    expect(readFileSync(storage, "utf8")).toBe("a,b\n");
  });

  test("names what is wrong with a space", async () => {
    expect(() => between(0, 1, { log: true })).toThrow(/logarithmic/);
    await expect(tune(bowl, { x: 3 })).rejects.toThrow(/"x" must be a list/);
    await expect(tune(bowl, { x: when({ y: 1 }, [1]), y: [1] })).rejects.toThrow(
      /"y", which must come before/,
    );
  });
});

test("an estimator's trials have the scores of cross-validation, and the best is refitted", async () => {
  const { X, amounts } = sample(150);
  const pipeline = makePipeline(new StandardScaler(), new KNeighborsRegressor());
  const key = "kneighborsregressor__nNeighbors";
  const { study, estimator } = await tuneEstimator(pipeline, X, amounts, { [key]: [1, 4, 9, 40, 500] });
  for (const { params, value, state } of study.trials)
    if (params[key] === 500) expect(state).toBe("failed");
    else
      expect(value).toBeCloseTo(
        mean(await crossValScore(pipeline.clone().setParams(params), X, amounts)),
        12,
      );
  expect(estimator.predict(X)).toEqual(
    (await pipeline.clone().setParams(study.best.params).fit(X, amounts)).predict(X),
  );
  await expect(tuneEstimator(pipeline, X, amounts, { nNeighbours: [1] })).rejects.toThrow(/nNeighbours/);
});

describe("the booster's recipes", () => {
  const data = Dataset.from(mixedRecords(400, 5), mixedRoles("high"));
  const quick = { rounds: 8, folds: 3 };

  test("the Bayesian one searches the penalties last, and is the same on any threads", async () => {
    const run = (threads) => tuneBooster(data, { ...quick, trials: 16, parallel: 2, metric: "auc", threads });
    const [{ study, model, options }, other] = [await run(1), await run(4)];
    expect(study.trials[0].params).toEqual({
      maxDepth: 5,
      minChildWeight: 1,
      gamma: 0,
      subsample: 0.8,
      colsampleByTree: 0.8,
    });
    expect(study.trials.map(({ params }) => "lambda" in params)).toEqual(times(16, (at) => at >= 12));
    expect(study.best.value).toBe(
      Math.max(...study.trials.flatMap(({ state, value }) => (state === "complete" ? value : []))),
    );
    expect([timeless(other.study), other.model.toBytes()]).toEqual([timeless(study), model.toBytes()]);
    expect((await train(data, options)).toBytes()).toEqual(model.toBytes());
  });

  test("the staged one changes one option at a time, and leaves fixed ones alone", async () => {
    const { study } = await tuneBooster(data, { ...quick, recipe: "staged", scoreOn: "one", alpha: 0.5 });
    const tried = study.trials.map(({ params }) => params);
    expect(tried.slice(0, 4)).toEqual(
      [5, 6, 7, 8].map((maxDepth) => ({
        maxDepth,
        subsample: 0.9,
        colsampleByLevel: 0.3,
        minChildWeight: 1,
        lambda: 1,
      })),
    );
    expect(new Set(tried.map(({ colsampleByLevel }) => colsampleByLevel))).toEqual(
      new Set([0.1, 0.2, 0.3, 0.4, 0.5]),
    );
    expect(tried.slice(-2).map(({ lambda }) => lambda)).toEqual([0.1, 10]);
  });

  test("repeats deal the rows afresh, and a wrong space is refused before any trial", async () => {
    const run = (repeats) => tuneBooster(data, { ...quick, space: { maxDepth: [2] }, repeats });
    const [once, twice] = [await run(1), await run(2)];
    expect(twice.scoredFolds).toBe(6);
    expect(twice.study.best.steps["fold 3"]).toBe(once.study.best.value);
    expect(twice.study.best.value).not.toBeCloseTo(once.study.best.value, 6);
    await expect(tuneBooster(data, { space: { max_depth: [2] } })).rejects.toThrow(/maxDepth/);
    await expect(tuneBooster(data, { space: { subsample: between(0.5, 2) } })).rejects.toThrow(/"subsample"/);
  });
});
