import { expect, test } from "vitest";
import { Dataset, trainSync } from "../../src/index.ts";
import { times } from "../support/samples.js";

test("many records or arrays give the model of the same cells as columns, whatever some of them lack", () => {
  const rows = 5000;
  const columns = {
    a: times(rows, (row) => (row === 4500 ? undefined : Math.sin(row))),
    b: times(rows, (row) => (row % 700 === 3 ? null : row % 1300 === 5 ? "2.5" : row % 11)),
    c: times(rows, (row) => `level ${row % 3}`),
    d: times(rows, (row) => new Date(1e12 + 1e8 * (row % 50))),
    y: times(rows, (row) => Math.sin(row) + (row % 11) + (row % 3) + (row % 50) / 9),
  };
  const records = times(rows, (row) =>
    Object.fromEntries(
      Object.entries(columns).flatMap(([name, cells]) =>
        cells[row] === undefined ? [] : [[name, cells[row]]],
      ),
    ),
  );
  const modelOf = (table, target = "y") =>
    JSON.stringify(trainSync(Dataset.from(table, { target }), { preset: "plain", rounds: 3 }));
  expect(modelOf(records)).toBe(modelOf(columns));
  const arrays = records.map((record) => Object.keys(columns).map((name) => record[name]));
  expect(JSON.parse(modelOf(arrays, 4)).trees).toEqual(JSON.parse(modelOf(columns)).trees);
});
