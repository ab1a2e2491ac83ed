import * as fc from "fast-check";
import { expect, test } from "vitest";
import { tallyRanks } from "../../src/metrics/ranks.ts";

test("rows are tallied by rank, however narrow or wide the range of their keys", () => {
  const kinds = [
    fc.double({ noNaN: true }),
    fc.nat(9).map((steps) => steps * Number.MIN_VALUE),
    fc.integer({ min: -40, max: 40 }),
  ];
  const lists = fc.oneof(...kinds.map((key) => fc.array(key, { minLength: 1, maxLength: 200, size: "max" })));
  fc.assert(
    fc.property(lists, (keys) => {
      const expected = new Float64Array(2 * keys.length);
      keys.forEach((key, row) => {
        const last = keys.filter((other) => other <= key).length - 1;
        expected[2 * last]++;
        expected[2 * last + 1] += row;
      });
      expect(
        tallyRanks(Float64Array.from(keys), Float64Array.from(keys.keys()), new Float64Array(0)),
      ).toEqual(expected);
    }),
  );
});
