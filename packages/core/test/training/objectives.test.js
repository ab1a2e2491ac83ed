import { describe, expect, test } from "vitest";
import { Dataset, Model, trainSync } from "../../src/index.ts";
import { fitRecords, repeated, seeded, times } from "../support/samples.js";

const random = seeded(1);
const reload = (model) => Model.fromJSON(JSON.parse(JSON.stringify(model)));

describe("each objective finds the constant that minimises its loss", () => {
  const skewed = times(4000, (row) => ({
    x: row % 2,
    y: (1 + 4 * (row % 2)) * (0.2 - Math.log(random())),
    w: 0.5 + random(),
  }));
  const deviance = (power) => (p, y) => p ** (2 - power) / (2 - power) - (y * p ** (1 - power)) / (1 - power);
  function minimise(rows, loss, top) {
    const sum = (p) => rows.reduce((all, { y, w }) => all + w * loss(p, y), 0);
    let [low, high] = [1e-6, top];
    for (let step = 0; step < 60; step++) {
      const third = (high - low) / 3;
      if (sum(low + third) < sum(high - third)) high -= third;
      else low += third;
    }
    return low;
  }
  const classes = skewed.map((row) => ({ ...row, y: Number(row.y > 2.5) }));
  const shares = skewed.map((row) => ({ ...row, y: row.y / (1 + row.y) }));
  const entropy = (p, y) => -y * Math.log(p) - (1 - y) * Math.log(1 - p);

  test.each([
    [{ objective: "absolute" }, (p, y) => Math.abs(p - y)],
    [{ objective: "quantile", quantiles: 0.9 }, (p, y) => (y - p) * (0.9 - (y < p))],
    [{ objective: "mape" }, (p, y) => Math.abs(p - y) / y],
    [{ objective: "huber", huberDelta: 0.7 }, (p, y) => Math.hypot(0.7, p - y)],
    [{ objective: "squaredLog" }, (p, y) => Math.log((1 + p) / (1 + y)) ** 2],
    [{ objective: "poisson" }, (p, y) => p - y * Math.log(p)],
    [{ objective: "gamma" }, (p, y) => Math.log(p) + y / p],
    [{ objective: "tweedie", tweediePower: 1.2 }, deviance(1.2)],
    [{ objective: "crossEntropy" }, entropy, shares],
    [{ objective: "focal", focalGamma: 1.5 }, (p, y) => Math.abs(p - y) ** 1.5 * entropy(p, y), classes],
    [{ scalePosWeight: 3 }, (p, y) => (1 + 2 * y) * entropy(p, y), classes],
    [{ classWeights: { 0: 5 } }, (p, y) => (5 - 4 * y) * entropy(p, y), classes],
  ])("%j", (options, loss, rows = skewed) => {
    const model = reload(fitRecords(rows, { preset: "plain", rounds: 200, ...options }, { weight: "w" }));
    for (const x of [0, 1]) {
      const best = minimise(
        rows.filter((row) => row.x === x),
        loss,
        rows === skewed ? 50 : 1 - 1e-6,
      );
      expect(Math.abs(model.predict([{ x }])[0] / best - 1)).toBeLessThan(0.025);
    }
  });
});

describe.each(["absolute", "quantile", "mape", "huber", "poisson", "gamma", "tweedie"])("%s", (objective) => {
  test.each([1e-9, 1, 1e9])("learns targets of size %d by default", (scale) => {
    const model = fitRecords(
      repeated([
        [0, scale],
        [1, 5 * scale],
        [2, 2 * scale],
      ]),
      { objective },
    );
    const found = model.predict({ x: [0, 1, 2] }).map((value) => value / scale);
    for (const [at, expected] of [1, 5, 2].entries())
      expect(Math.abs(found[at] - expected)).toBeLessThan(0.2);
  });

  test("predicts a constant target", () => {
    expect(
      fitRecords(
        repeated([
          [0, 7],
          [1, 7],
        ]),
        { objective },
      ).predictOne({ x: 1 }),
    ).toBeCloseTo(7, 6);
  });
});

test.each(["auto", "plain"])("gamma learns targets that are many times apart, under %s", (preset) => {
  const found = fitRecords(
    repeated([
      [0, 1e-3],
      [1, 1],
      [2, 1e6],
    ]),
    { objective: "gamma", preset },
  ).predict({ x: [0, 1, 2] });
  for (const [at, power] of [-3, 0, 6].entries()) expect(Math.log10(found[at])).toBeCloseTo(power, 2);
});

test("the median and a high quantile of a target that is mostly one value", () => {
  const records = repeated([
    [0, 0],
    [0, 0],
    [0, 0],
    [0, 100],
    [1, 100],
    [1, 100],
    [1, 0],
  ]);
  const predict = (options) => [...fitRecords(records, options).predict({ x: [0, 1] })];
  for (const [options, expected] of [
    [{ objective: "absolute" }, [0, 100]],
    [{ objective: "quantile", quantiles: 0.9 }, [100, 100]],
    [{ objective: "quantile", quantiles: 0.1 }, [0, 0]],
  ]) {
    for (const [at, value] of predict(options).entries())
      expect(Math.abs(value - expected[at])).toBeLessThan(2);
  }
});

test("several quantiles never cross, and cover their shares of new rows", () => {
  const draw = (rows) =>
    times(rows, () => ({ x: random(), z: random() })).map((row) => ({
      ...row,
      y: 5 * row.x - (1 + 3 * row.z) * Math.log(random()),
    }));
  const quantiles = [0.1, 0.49, 0.5, 0.9];
  const model = reload(fitRecords(draw(6000), { objective: "quantile", quantiles }));
  const fresh = draw(5000);
  const found = model.predict(fresh);
  expect(found.findIndex((value, at) => at % 4 > 0 && value < found[at - 1])).toBe(-1);
  for (const [at, share] of quantiles.entries())
    expect(
      Math.abs(fresh.filter(({ y }, row) => y <= found[4 * row + at]).length / 5000 - share),
    ).toBeLessThan(0.03);
  expect(model.predictOne(fresh[0])).toEqual(
    Object.fromEntries(quantiles.map((share, at) => [share, found[at]])),
  );
});

test.each([
  ["poisson", -1],
  ["tweedie", -0.5],
  ["gamma", 0],
  ["mape", 0],
  ["squaredLog", -1],
  ["crossEntropy", 1.5],
])("%s refuses a target of %d, in training and in validation", (objective, y) => {
  const good = times(5, (x) => ({ x, y: 0.1 + x / 10 }));
  const bad = good.with(3, { x: 3, y });
  const message = new RegExp(`"y" is ${y} at row 3. Objective "${objective}" needs`);
  expect(() => fitRecords(bad, { objective })).toThrow(message);
  expect(() => fitRecords(good, { objective, validation: Dataset.from(bad, { target: "y" }) })).toThrow(
    message,
  );
});

describe("several targets", () => {
  const records = times(600, () => ({ a: random(), b: random() })).map(({ a, b }) => ({
    a,
    b,
    u: 3 * a,
    v: a - b,
    p: a > 0.5,
    q: Number(b > a),
  }));
  const learn = (roles, options) =>
    trainSync(Dataset.from(records, { ignore: ["u", "v", "p", "q"], ...roles }), {
      preset: "plain",
      rounds: 8,
      treeMethod: "exact",
      ...options,
    });

  test.each([
    [["u", "v"], "regression"],
    [["p", "q"], "multilabel"],
  ])("%j are learned as each is alone", (target, task) => {
    const model = reload(learn({ target }));
    const alone = target.map((name) => learn({ target: name }).predict(records));
    expect([model.task, model.outputs]).toEqual([task, target]);
    expect([...model.predict(records)]).toEqual(records.flatMap((_, row) => alone.map((own) => own[row])));
    const labels = records.map((record) => target.map((name) => record[name]));
    expect(learn({ labels }).predict(records)).toEqual(model.predict(records));
    const evaluate = (names) => model.evaluate(Dataset.from(records, { target: names, like: model }));
    expect(evaluate(target.toReversed())).toEqual(evaluate(target));
  });

  test("are labels only if all are 0 or 1, even if one is never 1", () => {
    const taskOf = (on) => learn({ labels: records.map(({ q }) => [q, q * on]) }).task;
    expect([0, 5].map(taskOf)).toEqual(["multilabel", "regression"]);
    expect(() => learn({ labels: records.map(({ q }) => [q, q ? "yes" : "no"]) })).toThrow(
      /numbers, or true and false/,
    );
  });

  test("a multi-label model names each row's labels", () => {
    expect(
      learn({ target: ["p", "q"] }).predictLabels([
        { a: 0.7, b: 0.95 },
        { a: 0.3, b: 0.1 },
        { a: 0.1, b: 0.6 },
      ]),
    ).toEqual([["p", "q"], [], ["q"]]);
    expect(() => learn({ target: ["p", "u"] }, { objective: "binary" })).toThrow(
      /"u" is .* at row 0.*0 or 1/,
    );
  });
});

describe("an offset", () => {
  const records = times(900, () => ({ x: random(), years: 0.1 + 5 * random() })).map(({ x, years }) => ({
    x,
    log: Math.log(years),
    y: years * (x < 0.5 ? 2 : 6),
  }));

  test("is added to the score, in training and wherever the model is used", () => {
    const model = reload(fitRecords(records, { objective: "poisson" }, { offset: "log" }));
    expect(model.features.map(({ name }) => name)).toEqual(["x"]);
    expect(model.predictOne({ x: 0.2, log: Math.log(10) })).toBeCloseTo(20, 0);
    expect(model.predict([{ x: 0.9 }], { offset: false })[0]).toBeCloseTo(6, 1);
    expect(model.predict([{ x: 0.9 }], { offset: [Math.log(2)] })[0]).toBeCloseTo(12, 1);
    expect(model.evaluate(Dataset.from(records, { target: "y", like: model })).mae).toBeLessThan(0.1);
    expect(() => model.predict([{ x: 0.9 }])).toThrow(/offset, but the table has no column "log"/);
    expect(() => model.predict([{ x: 0.9, log: null }])).toThrow(/offset "log" is missing at row 0/);
    expect(() => model.evaluate(Dataset.from(records, { target: "y" }))).toThrow(/needs option "offset"/);
  });

  test("of another model's raw scores carries on from that model", () => {
    const table = records.map(({ x, y }) => ({ x, y: "abc"[Math.floor(y) % 3] }));
    const options = { preset: "plain", treeMethod: "exact", rounds: 3 };
    const raw = fitRecords(table, options).predictRaw(table);
    const offset = table.map((_, row) => raw.subarray(3 * row, 3 * row + 3));
    expect(fitRecords(table, options, { offset }).predict(table, { offset })).toEqual(
      fitRecords(table, { ...options, rounds: 6 }).predict(table),
    );
    expect(() => fitRecords(table, options, { offset: offset.map((row) => row.slice(1)) })).toThrow(
      /2 values for each row, but the model has 3/,
    );
  });
});

test("balanced classes weigh the same, whichever is positive", () => {
  for (const rare of ["a", "z"]) {
    const records = repeated([
      [0, rare],
      [0, "m"],
      [0, "m"],
      [0, "m"],
    ]);
    expect(fitRecords(records, { classWeights: "balanced" }).predict([{ x: 0 }])[0]).toBeCloseTo(0.5, 6);
    expect(
      fitRecords(records, { classWeights: { [rare]: 9 } }).predictOne({ x: 0 }).probabilities[rare],
    ).toBeCloseTo(0.75, 6);
  }
  expect(() =>
    fitRecords(
      repeated([
        [0, "a"],
        [0, "b"],
      ]),
      { classWeights: { c: 2 } },
    ),
  ).toThrow(/"classWeights" names "c"/);
});

describe("a caller's objective", () => {
  const records = times(500, () => ({ x: random(), w: 1 + random() })).map((row) => ({
    ...row,
    y: Math.sin(9 * row.x),
  }));
  const squared = (scores, targets) => ({
    gradients: scores.map((score, row) => score - targets[row]),
    hessians: scores.map(() => 1),
  });

  test("gives the trees of the built-in one, with weights and sampling", () => {
    const options = { preset: "plain", rounds: 5, subsample: 0.7, baseScore: 0 };
    const model = reload(fitRecords(records, { ...options, objective: squared }, { weight: "w" }));
    expect(model.objective).toBe("custom");
    expect(model.predict(records)).toEqual(fitRecords(records, options, { weight: "w" }).predict(records));
  });

  test.each([
    [() => undefined, /must return \{ gradients, hessians \}/],
    [(scores) => ({ gradients: scores.with(4, NaN), hessians: scores }), /gave NaN for row 4/],
    [(scores) => ({ gradients: scores, hessians: scores.with(2, -1) }), /gave -1 for row 2/],
  ])("is refused if it returns nonsense (%#)", (objective, message) => {
    expect(() => fitRecords(records, { preset: "plain", objective })).toThrow(message);
  });
});

test("ranking learns the order within queries, whose rows need not be together", () => {
  const records = times(3000, (row) => ({ query: `q${row % 150}`, x: random(), noise: random() })).map(
    (row, at) => ({ ...row, y: Math.floor(3 * row.x) + (at % 2) }),
  );
  const data = Dataset.from(records, { target: "y", group: "query" });
  const model = reload(trainSync(data, { objective: "lambdarank" }));
  expect(model.task).toBe("ranking");
  expect(model.evaluate(data)["ndcg@10"]).toBeGreaterThan(0.99);
});
