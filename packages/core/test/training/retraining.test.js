import { Readable } from "node:stream";
import { describe, expect, test } from "vitest";
import { crossValidate, Dataset, Model, train, trainSync } from "../../src/index.ts";
import { caseOf } from "../interchange/import-fixtures/recorded.js";
import { xgboostFile, xgboostStump } from "../interchange/import-fixtures/written.js";
import { mixedRecords, mixedRoles, scratchFile, sparseSample, times, toCsv } from "../support/samples.js";

const QUICK = { rounds: 8, learningRate: 0.8 };
const FIRST = { target: "status", categorical: ["code"] };
const text = (model) => JSON.stringify(model);
const typesOf = (model) => Object.fromEntries(model.features.map(({ name, type }) => [name, type]));

/** A day's orders. `change` gives the cells that differ from yesterday's. */
const orders = (change = () => ({}), rows = 300) =>
  times(rows, (row) => ({
    code: ["A1", "1.1", "1.10"][row % 3],
    amount: row % 7,
    day: `${1 + (row % 28)}/03/2024`,
    status: row % 3 === 0 ? "late" : "paid",
    ...change(row),
  }));
const without = (records, name) => records.map(({ [name]: _, ...rest }) => rest);
const yesterday = Model.fromJSON(trainSync(Dataset.from(orders(), FIRST), QUICK).toJSON());

describe.each([
  ["records", async (records, options) => Dataset.from(records, options)],
  ["a file", (records, options) => Dataset.fromFile(scratchFile(toCsv(records)), options)],
  [
    "a stream within a budget",
    (records, options) => Dataset.fromFile(Readable.from([toCsv(records)]), { ...options, memory: "1MB" }),
  ],
])("retraining on %s", (_, read) => {
  const retrain = async (records, roles = {}, options = {}) =>
    train(await read(records, { like: yesterday, ...roles }), { ...QUICK, ...options });

  test("gives the same model for the same rows, and needs no target", async () => {
    expect(text(await retrain(orders()))).toBe(text(yesterday));
  });

  test("keeps codes that look like numbers as categories, and learns the new ones", async () => {
    const codes = ["1.1", "1.10", "7"];
    const model = await retrain(
      orders((row) => ({ code: codes[(row + 1) % 3], status: row % 3 === 1 ? "late" : "paid" })),
    );
    expect(model.features[0].categories).toEqual(codes);
    const classOf = (code) => model.predictOne({ code, amount: 1, day: "2024-03-01" }).class;
    expect(codes.map(classOf)).toEqual(["paid", "paid", "late"]);
  });

  test("refuses a number column that turns to text, unless it is declared", async () => {
    const records = orders((row) => ({ amount: ["low", "high"][row % 2] }));
    await expect(retrain(records)).rejects.toThrow(/Column "amount" holds "low"/);
    expect(typesOf(await retrain(records, { categorical: ["amount"] })).amount).toBe("category");
  });

  test("refuses a column that has vanished, unless it is ignored", async () => {
    const records = without(orders(), "amount");
    await expect(retrain(records)).rejects.toThrow(/no column "amount"/);
    expect(typesOf(await retrain(records, { ignore: ["amount"] }))).toEqual({
      code: "category",
      day: "date",
    });
  });

  test("keeps the type of an empty column, which is filled again the night after", async () => {
    const model = await retrain(orders(() => ({ code: null, day: null })));
    expect(typesOf(model)).toEqual(typesOf(yesterday));
    expect(text(await retrain(orders(), { like: model }))).toBe(text(yesterday));
  });

  test("leaves a new column out and lists it, unless it is included", async () => {
    const records = orders((row) => ({ leak: row % 3, junk: row < 290 ? row : "text" }));
    const data = await read(records, { like: yesterday });
    expect(data.leftOut).toEqual(["leak", "junk"].map((name) => ({ name, reason: "new" })));
    expect(typesOf(await train(data, QUICK))).toEqual(typesOf(yesterday));
    expect(typesOf(await retrain(records, { include: ["leak"] }))).toEqual({
      ...typesOf(yesterday),
      leak: "number",
    });
  });

  test("neither drops nor adds a column by whether it looks like an identifier today", async () => {
    const [first, second] = [(row) => `k${row}`, (row) => `k${row % 4}`];
    const before = trainSync(
      Dataset.from(
        orders((row) => ({ a: first(row), b: second(row) })),
        FIRST,
      ),
      QUICK,
    );
    const after = await retrain(
      orders((row) => ({ a: second(row), b: first(row) })),
      { like: before },
    );
    for (const model of [before, after])
      expect(Object.keys(typesOf(model))).toEqual(["code", "amount", "day", "b"]);
  });

  test("reads dates that show no order as yesterday's did", async () => {
    const records = orders((row) => ({
      code: "A1",
      day: ["01/02/2024", "02/01/2024"][row % 2],
      status: ["late", "paid"][row % 2],
    }));
    const classOf = (model) => model.predictOne({ code: "A1", amount: 1, day: "2024-02-01" }).class;
    expect(classOf(await retrain(records))).toBe("late");
    expect(classOf(await retrain(records, { dateOrder: "month-first" }))).toBe("paid");
  });

  test("keeps the names and order of columns that are spelled and ordered otherwise", async () => {
    const records = orders().map(({ code, amount, day, status }) => ({
      status,
      DAY: day,
      Amount: amount,
      code,
    }));
    const model = await retrain(records);
    expect(model.features).toEqual(yesterday.features);
    expect(model.predict(records)).toEqual(yesterday.predict(orders()));
  });

  test("keeps the positive class when the other becomes the rarer, or is the only one", async () => {
    const flipped = orders((row) => ({ status: row % 3 === 0 ? "paid" : "late" }));
    const model = await retrain(flipped);
    expect([model.classes, model.positive]).toEqual([["late", "paid"], "late"]);
    expect(model.predict(flipped)[1]).toBeGreaterThan(0.9);
    expect((await retrain(flipped, { positive: "paid" })).positive).toBe("paid");
    const quiet = await read(
      orders(() => ({ status: "paid" })),
      { like: yesterday },
    );
    expect(quiet.absentClasses).toEqual(["late"]);
    expect((await train(quiet)).predict(flipped)[0]).toBeLessThan(0.001);
  });

  test("keeps a class that is absent, and refuses a new one", async () => {
    const graded = (...grades) => orders((row) => ({ status: grades[row % 3] }));
    const like = trainSync(Dataset.from(graded(1, 2, 3), FIRST), {
      ...QUICK,
      objective: "multiclass",
    });
    const model = await retrain(graded(1, 3, 3), { like }, { rounds: undefined });
    expect(model.classes).toEqual([1, 2, 3]);
    expect(Array.from(model.predict(graded().slice(0, 2)), Math.round)).toEqual([1, 0, 0, 0, 0, 1]);
    await expect(retrain(graded(1, 2, 4), { like })).rejects.toThrow(/is 4 at .* To add a class/);
  });

  test("keeps a regression whose target has two values today, with its objective", async () => {
    const options = { ...QUICK, objective: "quantile", quantiles: [0.1, 0.9] };
    const like = trainSync(Dataset.from(orders(), { ...FIRST, target: "amount" }), options);
    const records = orders((row) => ({ amount: row % 2 }));
    expect((await retrain(records, { like })).outputs).toEqual(["0.1", "0.9"]);
    expect((await retrain(records, { like }, { objective: "poisson" })).objective).toBe("poisson");
  });

  test("takes only the features for another target", async () => {
    const model = await retrain(orders(), { target: "amount" });
    expect([model.task, typesOf(model)]).toEqual(["regression", { code: "category", day: "date" }]);
  });

  test("keeps the classes of a target that was renamed", async () => {
    const records = without(
      orders((row) => ({ outcome: row % 3 ? "late" : "paid" })),
      "status",
    );
    expect((await retrain(records, { target: "outcome" })).positive).toBe("late");
  });
});

test("records may lack a key here and there, but not everywhere", () => {
  const gappy = orders().map(({ amount, ...rest }, row) => (row % 2 ? rest : { ...rest, amount }));
  const model = trainSync(Dataset.from(gappy, { like: yesterday }), QUICK);
  expect(model.features[1]).toMatchObject({ name: "amount", missing: true });
  const data = Dataset.from(without(orders(), "amount"), { like: model });
  expect(model.evaluate(data).accuracy).toBe(1);
  expect(() => trainSync(data)).toThrow(/No row has the column "amount"/);
});

test("a custom objective must be given again", () => {
  const objective = (scores, targets) => ({
    gradients: scores.map((score, row) => score - targets[row]),
    hessians: scores.map(() => 1),
  });
  const like = trainSync(Dataset.from(orders(), { ...FIRST, target: "amount" }), { rounds: 2, objective });
  const data = Dataset.from(orders(), { like });
  expect(() => trainSync(data)).toThrow("its function again");
  expect(text(trainSync(data, { rounds: 2, objective }))).toBe(text(like));
});

test("sparse rows keep the meaning of an absent cell", () => {
  const { matrix, labels } = sparseSample(400, 200, 4, 1);
  const like = trainSync(Dataset.from(matrix, { labels, absent: "missing" }), QUICK);
  expect(text(trainSync(Dataset.from(matrix, { labels, like }), QUICK))).toBe(text(like));
});

test("arrays that have lost a column are refused, not shifted", () => {
  const rows = times(60, (row) => [row % 5, row % 7, row % 3, row]);
  const like = trainSync(Dataset.from(rows, { target: 3 }), QUICK);
  expect(text(trainSync(Dataset.from(rows, { like }), QUICK))).toBe(text(like));
  const shifted = rows.map((row) => row.slice(1));
  expect(() => Dataset.from(shifted, { like, target: 2 })).toThrow("has 2 columns, but the model takes 3");
});

test("out of core and in folds, new rows give what they give when their types are declared", async () => {
  const like = trainSync(Dataset.from(mixedRecords(600, 1), mixedRoles("grade")), { rounds: 1 });
  const today = mixedRecords(40_000, 2).map((row) => ({ ...row, shop: row.shop.slice(1) }));
  const path = scratchFile(toCsv(today));
  const declared = await Dataset.fromFile(path, { ...mixedRoles("grade"), categorical: ["shop"] });
  const paged = await Dataset.fromFile(path, { like, memory: "2MB" });
  const options = { rounds: 2, maxDepth: 3 };
  const model = await train(paged, options);
  expect(model.training.outOfCore).toBe(true);
  expect(text(model) === text(await train(declared, options))).toBe(true);
  const scores = async (data) => (await crossValidate(data, { ...options, folds: 2 })).scores;
  expect(await scores(paged)).toEqual(await scores(declared));
});

test("a continued model still reads the rows by its own categories", () => {
  const data = Dataset.from(
    orders((row) => ({ code: `n${row % 3}` })),
    { like: yesterday },
  );
  const model = trainSync(data, { initialModel: yesterday, rounds: 1 });
  expect(model.features[0].categories).toEqual(yesterday.features[0].categories);
});

test("an imported model without names hands on its classes, and takes the names of the file", async () => {
  const like = await Model.load(
    xgboostFile([xgboostStump(3)], { objective: "binary:logistic", parameters: { base_score: "5E-1" } }),
    { classes: ["paid", "late"] },
  );
  const records = times(200, (row) => ({ id: row, y: row % 7 < 2 ? "paid" : "late", size: row % 7 }));
  const path = scratchFile(toCsv(records));
  const model = await train(await Dataset.fromFile(path, { like, target: "y", ignore: ["id"] }), QUICK);
  expect([model.classes, model.positive, typesOf(model)]).toEqual([
    ["paid", "late"],
    "late",
    { size: "number" },
  ]);
  expect(model.predictClass(records)).toEqual(records.map(({ y }) => y));
});

test.each(["xgboost-3.4.2", "lightgbm-4.7.0"])(
  "a model of %s hands on its types, and none of its rules",
  async (release) => {
    const { bytes, table } = caseOf(release, "names");
    const like = await Model.load(bytes);
    const roles = { labels: like.predict(table) };
    const options = { ...QUICK, objective: "squared" };
    const categorical = like.features.filter(({ categories }) => categories).map(({ name }) => name);
    const [model, fresh] = [{ like }, { categorical }].map((more) =>
      trainSync(Dataset.from(table, { ...roles, ...more }), options),
    );
    expect(categorical).not.toEqual([]);
    expect(model.predict(table)).toEqual(fresh.predict(table));
  },
);
