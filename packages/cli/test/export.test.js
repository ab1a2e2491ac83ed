import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { workspace } from "./run.js";

const lines = Array.from({ length: 40 }, (_, row) => `${1_700_000_000 + row},${"ab"[row % 2]},${row >> 3}`);

test("export's help lists its own formats, and no flag for data files", () => {
  const help = workspace().boostwood("export --help").stdout.replace(/\s+/g, " ");
  expect(help).toContain("one of xgboost, lightgbm, onnx, js");
  expect(help).not.toContain("csv");
});

test("export writes a module that Node runs, and leaves no file when it refuses", () => {
  const { cwd, node, boostwood } = workspace({ "rows.csv": ["time,shop,y", ...lines].join("\n") });
  boostwood("train rows.csv --target y --preset plain --rounds 3 --out model.json");
  const written = boostwood("export model.json --out model.mjs");
  expect(written).toMatchObject({ status: 0, stdout: "" });
  expect(written.stderr).toContain("Wrote model.mjs and model.d.mts.");
  const script = `import("./model.mjs").then((m) => console.log(m.predictOne({ time: 1700000039, shop: "b" })))`;
  const predicted = boostwood("predict model.json rows.csv").stdout.trim().split("\n").at(-1);
  expect(node(["-e", script]).stdout.trim()).toBe(predicted);

  for (const [flags, message] of [
    ["--format xgboost --out x.json", /column "time".*--precision float32/],
    ["--out x.json", /--format to one of xgboost, lightgbm, onnx, js/],
    ["--format lightgbm --out model.json", /also an input/],
  ]) {
    expect(boostwood(`export model.json ${flags}`)).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(message),
    });
  }
  expect(readdirSync(cwd).sort()).toEqual(["model.d.mts", "model.json", "model.mjs", "rows.csv"]);
});
