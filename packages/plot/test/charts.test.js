import { readFileSync } from "node:fs";
import { join } from "node:path";
import * as plot from "@boostwood/plot";
import { expect, test, vi } from "vitest";
import { scratchFile, scratchFolder, toCsv } from "../../core/test/support/samples.js";
import { everyChart, modelOf, NAMES, ROWS, X } from "./charts.js";

const charts = await everyChart();
const tagsOf = (markup) => new Set(Array.from(markup.matchAll(/<(\w+)/g), ([, tag]) => tag));
const SHAPES = new Set([
  "svg",
  "g",
  "rect",
  "path",
  "line",
  "text",
  "tspan",
  "defs",
  "linearGradient",
  "stop",
  "clipPath",
]);

test.each(Object.entries(charts))("%s is drawn with no warning, and names stay text", async (_, chart) => {
  using warn = vi.spyOn(console, "warn");
  const svg = await chart.toSVG();
  expect(tagsOf(svg).difference(SHAPES)).toEqual(new Set());
  expect(svg).toMatch(/role-mark[^>]*><(path|text|line)/);
  expect(svg).not.toMatch(/NaN|undefined/);
  expect(warn).not.toHaveBeenCalled();
});

test("a chart is saved as its name says", async () => {
  const folder = scratchFolder();
  const saved = async (name) => {
    await charts.importance.save(join(folder, name));
    return readFileSync(join(folder, name));
  };
  const [svg, png] = [String(await saved("a.svg")), await saved("a.PNG")];
  expect(svg).toContain("&lt;script&gt;");
  expect([String(png.subarray(1, 4)), png.readUInt32BE(16)]).toEqual([
    "PNG",
    2 * Number(/width="(\d+)"/.exec(svg)[1]),
  ]);
  expect(JSON.parse(await saved("a.json"))).toEqual(charts.importance.spec);
  await expect(saved("a.gif")).rejects.toThrow(/\.svg, \.png or \.json/);
});

test("charts hold the right figures", async () => {
  const roc = plot.plotRoc([0, 0, 1, 1], [0.1, 0.4, 0.35, 0.8]).spec;
  expect(roc.title.subtitle).toBe("AUC 0.750");
  expect(plot.plotPrecisionRecall([0, 0, 1, 1], [0.1, 0.4, 0.35, 0.8]).spec.title.subtitle).toBe(
    "average precision 0.833",
  );
  expect(
    plot.plotConfusion(["a", "a", "b"], ["a", "b", "b"]).spec.data.values.map(({ text }) => text),
  ).toEqual(["1", "1", "0", "1"]);
  expect(plot.plotLines([{ name: "", x: [1], y: [[1, 3]] }]).spec.data.values).toMatchObject([
    { y: 2, low: 1, high: 3 },
  ]);
  const { model } = await modelOf("amount");
  const steps = plot.plotWaterfall(model, X[3], { top: 2 }).spec.data.values;
  expect([steps[0].to, steps.at(-1).from]).toEqual(
    [model.predict([X[3]])[0], model.explain([X[3]]).at(-1)].map((own) => expect.closeTo(own, 10)),
  );
  expect(() => plot.plotDependence(model, X, "nothing")).toThrow(/"nothing"/);
});

test.each(["amount", "two", "three"])(
  "the report on %s has the model's scores, and names stay text",
  async (name) => {
    const { model } = await modelOf(name);
    const path = scratchFile(
      toCsv(
        ROWS.map((row) => ({
          ...row.features,
          [NAMES.inherited]: row.features.constructor.toISOString(),
          [model.target]: row[name],
        })),
      ),
    );
    const page = await plot.report(model, path);
    for (const score of Object.values((await model.evaluateFile(path)).scores))
      expect(page).toContain(`>${Number(score.toPrecision(4))}<`);
    expect(tagsOf(page).intersection(new Set(["script", "b", "i", "u", "link", "img"]))).toEqual(new Set());
    for (const text of ["&#60;script&#62;", NAMES.long, NAMES.chinese]) expect(page).toContain(text);
  },
);
