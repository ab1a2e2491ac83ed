import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import Papa from "papaparse";
import { expect, test } from "vitest";
import { CLI, workspace } from "./run.js";

const csv = (make) => Papa.unparse(Array.from({ length: 200 }, (_, row) => make(row)));
const files = {
  "old.csv": csv((row) => ({
    shop: ["A", "2", "3", "4"][row % 4],
    size: row % 7,
    y: row % 4 ? "ok" : "bad",
  })),
  "new.csv": csv((row) => ({
    shop: 2 + (row % 4),
    size: row % 10 ? row % 7 : "",
    coupon: row % 2,
    y: row % 4 === 3 ? "ok" : "bad",
  })),
};

function twoNights() {
  const space = workspace(files);
  space.boostwood("train old.csv --target y --categorical shop --rounds 20 --out old.json");
  return { ...space, night: space.boostwood("train new.csv --like old.json --rounds 20 --out new.json") };
}

test("train and cv keep the previous model's columns and classes", () => {
  const { cwd, boostwood, night } = twoNights();
  expect(night.stderr).toMatch(/positive class bad\n.*left out +coupon \(new\)/s);
  expect(JSON.parse(readFileSync(join(cwd, "new.json"), "utf8")).schema.features).toEqual([
    { name: "shop", type: "category", categories: ["2", "3", "4", "5"], missing: false },
    { name: "size", type: "number", missing: true },
  ]);
  const folds = boostwood("cv new.csv --like old.json --rounds 20 --folds 2 --metric accuracy --json");
  expect([JSON.parse(folds.stdout).mean, folds.stderr]).toEqual([
    { accuracy: 1 },
    expect.stringContaining("class bad"),
  ]);
  expect(boostwood("cv new.csv --like old.json --out old.json").stderr).toContain("would be lost");
});

test("evaluate reports gaps, compares two models, and can fail if the model is the worse", () => {
  const { cwd, boostwood } = twoNights();
  expect(boostwood("evaluate old.json new.csv --metric accuracy").stdout.split("\n\n")[1]).toBe(
    [
      "column  missing                 unseen  such as",
      "shop    0%                      25%     5",
      "size    10% (none in training)  0%\n",
    ].join("\n"),
  );
  const piped = spawnSync(
    process.execPath,
    [CLI, ..."evaluate new.json - --against old.json --fail-if-worse --json".split(" ")],
    {
      cwd,
      input: files["new.csv"],
    },
  );
  expect([piped.status, JSON.parse(piped.stdout)]).toMatchObject([
    0,
    {
      rows: 200,
      better: "model",
      metrics: { accuracy: { model: 1, better: "model" } },
      columns: {
        model: [{ name: "size", newlyMissing: false }],
        baseline: [{ unseen: 50 }, { missing: 20 }],
      },
    },
  ]);
  const gate = "evaluate old.json new.csv --against new.json --metric accuracy --fail-if-worse";
  expect(boostwood(gate)).toMatchObject({
    status: 2,
    stdout: expect.stringMatching(/accuracy +0\.\d+ +1 +-0\.\d+ +baseline/),
    stderr: expect.stringContaining("old.json is worse than new.json by accuracy."),
  });
  expect(boostwood(`${gate} --tolerance 0.9`).status).toBe(0);
  expect(boostwood("evaluate old.json new.csv --fail-if-worse")).toMatchObject({ status: 1, stdout: "" });
});
