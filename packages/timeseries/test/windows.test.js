import * as fc from "fast-check";
import { expect, test } from "vitest";
import { readerOf } from "../src/regression/statistics.ts";

const sum = (values) => values.reduce((all, value) => all + value, 0);
const mean = (values) => sum(values) / values.length;
const BY_DEFINITION = {
  mean,
  sum,
  std: (values) => Math.sqrt(sum(values.map((value) => (value - mean(values)) ** 2)) / (values.length - 1)),
  min: (values) => Math.min(...values),
  max: (values) => Math.max(...values),
};

test.each(Object.entries(BY_DEFINITION))(
  "a rolling %s of any size follows its definition, in bulk or step by step",
  (statistic, define) => {
    const cell = fc.option(fc.integer({ min: 1e9, max: 1e9 + 50 }), { nil: NaN, freq: 3 });
    const cases = [
      fc.array(cell, { maxLength: 150, size: "max" }),
      fc.integer({ min: 1, max: 60 }),
      fc.integer({ min: 1, max: 4 }),
      fc.integer({ min: 1, max: 70 }),
    ];
    fc.assert(
      fc.property(...cases, (cells, size, back, every) => {
        const values = Float64Array.from(cells);
        const origins = Int32Array.from({ length: cells.length + 1 }, (_, at) => at).filter(
          (at) => at < 40 || at % every === 0,
        );
        const bulk = new Float64Array(origins.length);
        readerOf({ statistic, size }, values, back)(origins, bulk);
        for (const [row, origin] of origins.entries()) {
          const end = Math.max(0, origin - back + 1);
          const seen = cells.slice(Math.max(0, end - size), end).filter(Number.isFinite);
          const expected = seen.length > 0 ? define(seen) : NaN;
          const single = new Float64Array(1);
          readerOf({ statistic, size }, values, back)(Int32Array.of(origin), single);
          expect([bulk[row], single[0]]).toEqual([
            Number.isNaN(expected) ? NaN : expect.closeTo(expected, 5),
            bulk[row],
          ]);
        }
      }),
      { seed: 1, numRuns: 60 },
    );
  },
);
