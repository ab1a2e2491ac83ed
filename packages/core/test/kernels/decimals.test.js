import * as fc from "fast-check";
import { expect, test } from "vitest";
import { decodeBlock, encodeBlock, encodeWords } from "../../src/data/column-block.ts";
import { cellAt } from "../../src/data/raw-table.ts";
import { Engine } from "../../src/kernels/engine.ts";
import { backends, twin } from "../support/backends.js";

test.each(backends)("a block gives back every cell on %s", (_, backend) => {
  const engine = new Engine(backend, 1);
  const decimal = (places, most) =>
    fc.integer({ min: -most, max: most }).map((whole) => Number(`${whole}e-${places}`));
  const kinds = [
    decimal(0, 32_768),
    decimal(2, 900),
    decimal(6, 2 ** 31 - 1),
    decimal(12, 99),
    fc.float(),
    fc.double(),
  ];
  const word = fc.oneof(
    fc.string({ unit: fc.constantFrom("a", "\0", "\ufffe", "\ud800", "\ufeff", "é") }),
    fc.boolean(),
    fc.bigInt(),
  );
  const columns = fc
    .subarray(kinds, { maxLength: 2 })
    .chain((own) =>
      fc.array(fc.oneof(fc.constant(NaN), word, ...own), { minLength: 1, maxLength: 300, size: "max" }),
    );
  fc.assert(
    fc.property(columns, (cells) => {
      const words = [];
      const ids = Uint16Array.from(cells, (cell) => (typeof cell === "number" ? 0 : words.push(cell)));
      const numbers = Float64Array.from(cells, (cell) => (typeof cell === "number" ? cell : NaN));
      const bytes =
        words.length > 0
          ? encodeBlock(engine, numbers, ids, encodeWords(words))
          : encodeBlock(engine, numbers);
      const column = decodeBlock(engine, bytes.slice(), "x", cells.length);
      expect(encodeBlock(engine, numbers).slice()).toEqual(encodeBlock(new Engine(twin, 1), numbers));
      const unsigned = (cell) => (cell === 0 ? 0 : cell);
      expect(cells.map((_, row) => unsigned(cellAt(column, row)))).toEqual(cells.map(unsigned));
    }),
  );
  expect(encodeBlock(engine, new Float64Array(1000).fill(12.34)).length).toBe(16 + 2 * 1000);
});
