import { globSync } from "node:fs";
import { expect, test } from "vitest";
import { inRepository, workspace } from "../../../cli/test/run.js";

function linesOf(example, charts) {
  const { node, cwd } = workspace();
  const { stdout, stderr } = node([inRepository(`examples/${example}.ts`)]);
  expect([stderr, globSync("*.png", { cwd }).length]).toEqual(["", charts]);
  return stdout.split("\n").map((line) => line.trim().split(/\s+/).join(" "));
}

// The figures are those of scikit-learn 1.9.1.
test("the gradient boosting example prints scikit-learn's table", () => {
  const lines = linesOf("gradient-boosting", 3);
  expect(lines.slice(0, 4)).toEqual([
    "accuracy 0.982456",
    "micro F1 0.982456",
    "macro F1 0.981777",
    "probability of class 1 0.000281430388 0.986846162 0.999995363",
  ]);
  const tested = (name) =>
    lines
      .slice(lines.indexOf(`${name} training test`) + 1)
      .slice(0, 5)
      .map((line) => Number(line.split(" ")[2]));
  expect(tested("nEstimators")).toEqual([0.9561, 0.9474, 0.9825, 0.9737, 0.9737]);
  expect(tested("learningRate")).toEqual([
    0.9474,
    0.9825,
    0.9825,
    expect.closeTo(0.59, 1),
    expect.closeTo(0.59, 1),
  ]);
});

test("the stacking example selects, stacks, and predicts in a new process", () => {
  const lines = linesOf("stacking", 3);
  const scores = lines
    .filter((line) => /^(soft vote|stack on)/.test(line))
    .map((line) => Number(line.split(" ").at(-3)));
  expect(scores).toHaveLength(4);
  expect(Math.min(...scores)).toBeGreaterThan(0.93);
  expect(lines).toContain("in a new process: 0 1 2");
});

test("the competition example tunes, drops the planted noise, and finds more of the rare class with a threshold", () => {
  const lines = linesOf("competition", 5);
  const lineOf = (start) => lines.find((line) => line.startsWith(start));
  for (const recipe of ["bayesian", "staged"]) expect(lineOf(recipe)).toMatch(/test AUC 0\.8/);
  expect(lineOf("kept by")).toContain("schooling");
  expect(lineOf("kept by")).not.toContain("lottery");
  const [tuned, plain] = ["tuned threshold", "none"].map((name) => Number(lineOf(name).split(" ").at(-1)));
  expect(tuned).toBeGreaterThan(plain);
});
