// Draws the README's chart from the tables of seconds to fit in benchmarks/README.md.

import { readFileSync, writeFileSync } from "node:fs";
import { lexer } from "marked";
import { parse, View } from "vega";
import { compile } from "vega-lite";

const tokens = lexer(readFileSync(new URL("../README.md", import.meta.url), "utf8"));
const values = tokens.flatMap(({ type, text }, at) => {
  const threads = type === "heading" && text.match(/^Seconds to fit on (\d+ threads?)$/)?.[1];
  if (!threads) return [];
  const { header, rows } = tokens.slice(at).find((token) => token.type === "table");
  const ratio = header.findIndex((cell) => cell.text === "ratio");
  return rows.map((row) => ({ threads, workload: row[0].text, ratio: Number.parseFloat(row[ratio].text) }));
});
if (!values.length || values.some(({ ratio }) => !(ratio > 0)))
  throw new Error('benchmarks/README.md needs "Seconds to fit on …" tables with a column of ratios.');

const x = {
  field: "ratio",
  type: "quantitative",
  title: "times as fast (log scale)",
  scale: { type: "log", base: 2 },
  axis: { labelExpr: "datum.label + 'x'" },
};
const y = { field: "workload", sort: null, title: null, axis: { grid: true, labelLimit: 320 } };
const threads = { field: "threads", title: null, legend: { orient: "top" } };
const { spec } = compile({
  title: "Training, against the fastest of XGBoost and LightGBM",
  width: 440,
  height: { step: 17 },
  layer: [
    {
      data: { values },
      mark: { type: "point", filled: true, size: 60 },
      encoding: { x, y, color: threads, shape: threads },
    },
    { data: { values: [{ ratio: 1 }] }, mark: "rule", encoding: { x } },
  ],
});
const svg = await new View(parse(spec), { renderer: "none" }).toSVG();
writeFileSync(new URL("../../docs/training-speed.svg", import.meta.url), `${svg}\n`);
