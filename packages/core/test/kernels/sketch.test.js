import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { FeatureBlocks } from "../../src/data/blocks.ts";
import { ColumnReader } from "../../src/data/column-reader.ts";
import { SUMMARY_CAPACITY, sketchColumns } from "../../src/data/sketch.ts";
import { columnOf } from "../../src/data/tables.ts";
import { Engine } from "../../src/kernels/engine.ts";
import { backends } from "../support/backends.js";
import { seeded, times } from "../support/samples.js";

const VALUES = {
  uniform: (random) => random(),
  rising: (_, row) => row,
  heavyTailed: (random) => Math.tan(Math.PI * random()),
  mostlyZero: (random) => (random() < 0.9 ? 0 : random()),
};
const WEIGHTS = {
  equal: () => 1,
  skewed: (random) => Math.exp(12 * random()),
  spiky: (random) => (random() < 0.001 ? 1000 : 1),
};

/** The greatest gap, as a share of all weight, between the true and the summarised weight up to a value. */
function rankError(values, weights, summary) {
  const events = [
    ...times(values.length, (row) => [values[row], weights[row]]),
    ...times(summary.sizes[0], (at) => [summary.entries[2 * at], -summary.entries[2 * at + 1]]),
  ];
  events.sort((a, b) => a[0] - b[0]);
  let [gap, worst] = [0, 0];
  events.forEach(([value, weight], at) => {
    gap += weight;
    if (events[at + 1]?.[0] !== value) worst = Math.max(worst, Math.abs(gap));
  });
  return worst / weights.reduce((sum, weight) => sum + weight);
}

function draw(rows, values, weights, seed) {
  const random = seeded(seed);
  return [
    new Float64Array(rows).map((_, row) => VALUES[values](random, row)),
    new Float64Array(rows).map(() => WEIGHTS[weights](random)),
  ];
}

describe.each(backends)("%s", (_, backend) => {
  const engine = new Engine(backend, 2);

  test.each([2, 6, 300, 1500])(
    "a column of %i values is summarised by its counts, also if one comes only late",
    (levels) => {
      const random = seeded(levels);
      const rows = 5000;
      const columns = [NaN, 0, 0.5].map((last) =>
        times(rows, (row) => (row === rows - 1 ? last : Math.floor(random() * levels) - 1)),
      );
      const out = { entries: new Float64Array(6 * 2048), sizes: new Uint32Array(3), capacity: 2048 };
      const block = {
        values: Float64Array.from(columns.flat()),
        starts: Uint32Array.of(0, rows, 2 * rows),
        stride: 1,
        rows,
      };
      const hasMissing = new Uint8Array(3);
      engine.call("summarize", block, new Float64Array(0), out, hasMissing);
      expect([...hasMissing]).toEqual([1, 0, 0]);
      for (const [at, cells] of columns.entries()) {
        const counts = [...Map.groupBy(cells.filter(Number.isFinite), Number)].sort(([a], [b]) => a - b);
        expect([...out.entries.subarray(4096 * at, 4096 * at + 2 * out.sizes[at])]).toEqual(
          counts.flatMap(([value, { length }]) => [value, length]),
        );
      }
    },
  );

  test("each level of merging adds at most 1 / (capacity - 1) of rank error", () => {
    const shapes = [fc.constantFrom(...Object.keys(VALUES)), fc.constantFrom(...Object.keys(WEIGHTS))];
    fc.assert(
      fc.property(
        ...shapes,
        fc.integer({ min: 8, max: 200 }),
        fc.nat(4),
        fc.nat(),
        (valueShape, weightShape, capacity, levels, seed) => {
          const [values, weights] = draw(300 << levels, valueShape, weightShape, seed);
          const summarize = (first, rows) => {
            const out = { entries: new Float64Array(2 * capacity), sizes: new Uint32Array(1), capacity };
            const block = { values, starts: Uint32Array.of(first), stride: 1, rows };
            if (rows === 300)
              engine.call("summarize", block, weights.subarray(first, first + rows), out, new Uint8Array(1));
            else
              engine.call(
                "mergeSummaries",
                summarize(first, rows / 2),
                summarize(first + rows / 2, rows / 2),
                out,
              );
            return out;
          };
          expect(rankError(values, weights, summarize(0, values.length))).toBeLessThanOrEqual(
            (levels + 1) / (capacity - 1),
          );
        },
      ),
    );
  });

  test("a column of five blocks keeps the bound for its four levels", () => {
    const [values, weights] = draw(70_000, "heavyTailed", "skewed", 1);
    const reader = ColumnReader.of({ rows: values.length }, columnOf("x", values), { type: "number" });
    const error = ({ entries }) => rankError(values, weights, { entries, sizes: [entries.length / 2] });
    const [found] = engine.finishSync(
      sketchColumns(engine, new FeatureBlocks(values.length, [reader]), weights, error),
    );
    expect(found).toBeLessThanOrEqual(4 / (SUMMARY_CAPACITY - 1));
  });
});
