import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { inRepository, workspace } from "../../../cli/test/run.js";

function figuresOf(example) {
  const { node, cwd } = workspace();
  const { stdout, status } = node([inRepository(`examples/${example}.ts`)]);
  expect(status).toBe(0);
  return {
    cwd,
    figures: Array.from(stdout.matchAll(/^(.*?) +([\d.]+)$/gm), ([, name, figure]) => [name, Number(figure)]),
  };
}

test("the forecasting example compares nine models twice, and fills the banks' template", () => {
  const { cwd, figures } = figuresOf("forecasting");
  expect(figures).toHaveLength(19);
  expect(figures.at(-1)[1]).toBeLessThan(12);
  const lines = readFileSync(join(cwd, "submission-banks.csv"), "utf8").split("\n");
  expect(lines).toContain("2024/05/02,east,counter,20,0");
  expect(lines.find((line) => line.startsWith("2024/05/11,east,counter,20,"))).toMatch(/,[5-8]\d\./);
});

test("fine proposals match exact splits, and coarse global ones do not", () => {
  const scores = Object.fromEntries(figuresOf("proposals").figures);
  for (const name of ["global, fine", "local, fine", "local, coarse"])
    expect(scores[name]).toBeCloseTo(scores.exact, 2);
  expect(scores["global, coarse"]).toBeLessThan(scores.exact - 0.01);
});
