import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { crossValidate, Dataset, Model, train } from "@boostwood/core";
import Papa from "papaparse";
import { expect, test } from "vitest";
import { workspace } from "../run.js";

const sales = Array.from({ length: 300 }, (_, row) => {
  const [price, days] = [(row * 37) % 100, 1 + (row % 7)];
  return {
    price,
    shop: "abc"[row % 3],
    log: Math.log(days),
    units: Math.round(days * (12 - price / 10 + (row % 3))),
    busy: row % 5 === 0,
  };
});
const files = { "sales.csv": Papa.unparse(sales) };
const parse = (text) => Papa.parse(text, { header: true, skipEmptyLines: true, dynamicTyping: true }).data;

test.each([
  [
    "--objective quantile --quantiles 0.1,0.9 --monotone price=-1",
    {},
    { objective: "quantile", quantiles: [0.1, 0.9], monotone: { price: -1 } },
    ["q_0.1", "q_0.9"],
  ],
  [
    "--objective poisson --offset log --booster dart --one-drop",
    { offset: "log" },
    { objective: "poisson", booster: "dart", oneDrop: true },
    ["prediction"],
  ],
  [
    "--target log --interactions price,shop;busy --learning-rate 0.5,0.2",
    { target: ["units", "log"] },
    { interactions: [["price", "shop"], ["busy"]], learningRate: [0.5, 0.2] },
    ["prediction_units", "prediction_log"],
  ],
])("%s gives the library's model and predictions", async (flags, roles, options, columns) => {
  const { boostwood, cwd } = workspace(files);
  expect(boostwood(`train sales.csv --target units --rounds 6 ${flags} --out model.json`).status).toBe(0);
  const model = await train(Dataset.from(sales, { target: "units", ...roles }), { rounds: 6, ...options });
  expect(readFileSync(join(cwd, "model.json"), "utf8")).toBe(`${JSON.stringify(model)}\n`);
  const rows = parse(boostwood("predict model.json sales.csv --rounds 4").stdout);
  expect(Object.keys(rows[0])).toEqual(columns);
  expect(rows.flatMap(Object.values)).toEqual([...model.predict(sales, { rounds: 4 })]);
  expect(JSON.parse(boostwood("evaluate model.json sales.csv --json").stdout)).toEqual({
    rows: 300,
    ...model.evaluate(Dataset.from(sales, { target: "units", ...roles })),
  });
});

test("a model is continued without naming its target again", () => {
  const { boostwood } = workspace(files);
  boostwood("train sales.csv --target busy --class-weights true=3 --rounds 3 --out first.json");
  const continued = boostwood("train sales.csv --initial-model first.json --class-weights true=3 --rounds 2");
  expect(JSON.parse(continued.stdout).trees).toHaveLength(5);
  expect(continued.stdout).toBe(
    boostwood("train sales.csv --target busy --scale-pos-weight 3 --rounds 5").stdout,
  );
});

test("cv writes the library's scores, predictions and models", async () => {
  const { boostwood, cwd } = workspace(files);
  const line = "cv sales.csv --target busy --folds 3 --rounds 5 --metric auc,logLoss";
  const result = await crossValidate(Dataset.from(sales, { target: "busy" }), {
    folds: 3,
    rounds: 5,
    metric: ["auc", "logLoss"],
  });
  const { split, mean, deviation, scores } = result;
  expect(JSON.parse(boostwood(`${line} --json --predictions oof.csv --models folds`).stdout)).toEqual({
    split,
    mean,
    deviation,
    scores,
    rounds: [5, 5, 5],
  });
  expect(parse(readFileSync(join(cwd, "oof.csv"), "utf8"))).toEqual(
    sales.map((_, row) => ({ fold: result.folds[row], p_true: result.predictions[row] })),
  );
  expect(readdirSync(join(cwd, "folds"))).toHaveLength(3);
  expect((await Model.load(join(cwd, "folds", "fold-2.json"))).predict(sales)).toEqual(
    result.models[2].predict(sales),
  );
  expect(boostwood(line).stdout).toMatch(/^fold +auc +logLoss +rounds\n0 .*\nmean /s);
});

test("a LibSVM file with queries is ranked", () => {
  const lines = sales.map(
    ({ price, units }, row) => `${Math.floor(price / 30)} qid:${row % 20} 1:${price} 7:${units}`,
  );
  const { boostwood } = workspace({ "rank.txt": lines.join("\n") });
  expect(
    boostwood("train rank.txt --objective lambdarank --validation rank.txt --out model.json").stderr,
  ).toMatch(/ranking of label.*ndcg 1 \(validation\)/s);
  expect(parse(boostwood("predict model.json rank.txt --keep qid").stdout)[21]).toMatchObject({ qid: 1 });
});

test("options that cannot work together are named as flags", () => {
  const { status, stderr } = workspace(files).boostwood(
    "train sales.csv --target units --booster linear --max-depth 3",
  );
  expect([status, stderr]).toEqual([1, expect.stringContaining("--max-depth does not work with --booster")]);
});

test("train prints what auto chose and its scores, and predict prints bounds", async () => {
  const dated = sales.map(({ price, units }, row) => ({
    price,
    day: new Date(864e5 * row).toISOString().slice(0, 10),
    units,
  }));
  const { boostwood, cwd } = workspace({ "sales.csv": Papa.unparse(dated) });
  const { stderr } = boostwood("train sales.csv --target units --out model.json");
  expect(stderr).toMatch(/preset +auto, chosen on 5 folds\n(style 1|chosen) +weight .*learningRate/);
  expect(stderr).toMatch(/score +rmse [\d.]+ \(held-out rows\)\nlatest +rmse [\d.]+ \(the last rows by day/);
  expect(boostwood("inspect model.json").stdout).toMatch(/preset +auto/);
  const model = await Model.load(join(cwd, "model.json"));
  const [wide, narrow] = [90, 50].map((level) => model.predictInterval(dated, { level }));
  const { stdout } = boostwood("predict model.json sales.csv --level 90,50");
  expect(stdout).toMatch(/^prediction,lo_90,hi_90,lo_50,hi_50\n/);
  expect(parse(stdout).map(Object.values)).toEqual(
    dated.map((_, row) =>
      [wide.predictions, wide.lower, wide.upper, narrow.lower, narrow.upper].map((own) => own[row]),
    ),
  );
  expect(boostwood("predict model.json sales.csv --level 90 --rounds 1")).toMatchObject({
    status: 1,
    stdout: "",
  });
});
