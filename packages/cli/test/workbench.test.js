import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { Model } from "@boostwood/core";
import { expect, test } from "vitest";
import { mixedRecords, toCsv } from "../../core/test/support/samples.js";
import { workspace } from "./run.js";

const records = mixedRecords(300, 2).map(({ a, b, colour, high, grade }, id) => ({
  id: `r${id}`,
  "=a": a,
  b,
  colour,
  high,
  grade,
}));
const files = { "data.csv": toCsv(records) };
const linesOf = (text) =>
  text
    .trim()
    .split("\n")
    .map((line) => line.split(","));

test("explain writes the model's values, with a line for each class", async () => {
  const { boostwood, cwd } = workspace(files);
  for (const [target, other, lead] of [
    ["high", "grade", ["id"]],
    ["grade", "high", ["id", "class"]],
  ]) {
    boostwood(`train data.csv --target ${target} --ignore ${other} --rounds 5 --out model.json`);
    const [header, ...lines] = linesOf(boostwood("explain model.json data.csv --keep id").stdout);
    expect(header).toEqual([...lead, `"'=a"`, "b", "colour", "bias"]);
    expect(lines.at(-1).slice(0, lead.length)).toEqual(["r299", "d"].slice(0, lead.length));
    expect(lines.flatMap((line) => line.slice(lead.length).map(Number))).toEqual([
      ...(await Model.load(join(cwd, "model.json"))).explain(records),
    ]);
  }
  expect(boostwood("report model.json data.csv --title Loans").stdout).toMatch(
    /<h1>Loans<.*300 rows.*Confusion matrix/s,
  );
});

test("tune writes the model and the trials, and a stored study can be extended", () => {
  const { boostwood, cwd } = workspace(files);
  const tune = (more) =>
    boostwood(`tune data.csv --target high --ignore grade --rounds 6 --out model.json ${more}`);
  const untimed = ({ stdout }) => linesOf(stdout).map((line) => line.toSpliced(4, 1));
  const ranges = "--range max-depth=1:4 lambda=0.1:10:log --metric auc --threshold f1";
  const whole = tune(`--trials 6 ${ranges}`);
  expect(whole.stderr).toMatch(/best +trial \d: --max-depth \d --lambda .*threshold/s);
  expect(untimed(whole)[0]).toEqual(["trial", "state", "auc", "best_round", "maxDepth", "lambda", "error"]);
  expect(readdirSync(cwd).sort()).toEqual(["data.csv", "model.json"]);
  const model = readFileSync(join(cwd, "model.json"), "utf8");
  tune(`--trials 4 --storage study.json ${ranges}`);
  const extended = tune(`--trials 6 --storage study.json ${ranges}`);
  expect(extended.stderr).not.toMatch(/^trial 3/m);
  expect([untimed(extended), readFileSync(join(cwd, "model.json"), "utf8")]).toEqual([untimed(whole), model]);
  expect(tune("--range depth")).toMatchObject({
    status: 1,
    stdout: "",
    stderr: expect.stringContaining("--range must be"),
  });
});
