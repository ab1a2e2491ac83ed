// Rows are read directly where that is safe. The reference is the same table read by columns.
import * as fc from "fast-check";
import { expect, onTestFinished, test, vi } from "vitest";
import { dataOf } from "../../src/api/model.ts";
import { Predictor } from "../../src/api/predictor.ts";
import { RowReader } from "../../src/data/row-reader.ts";
import { openTable } from "../../src/data/tables.ts";
import { Dataset, trainSync } from "../../src/index.ts";
import { identity } from "../../src/objectives/links.ts";
import { seeded, times } from "../support/samples.js";

const random = seeded(5);
const training = times(600, (row) => {
  const [size, rate, town, day] = [10 * random(), random(), ["Ulm", "Bonn", "7"][row % 3], row % 28];
  return {
    "unit size": size,
    rate: row % 7 ? rate : null,
    town: row % 11 ? town : null,
    since: new Date(Date.UTC(2024, 0, 1 + day)),
    Town: size + 5 * rate + (row % 3) + day / 4,
  };
});
const model = trainSync(Dataset.from(training, { target: "Town" }), { preset: "plain", rounds: 20 });
const byColumns = (table) => new Predictor(dataOf(model)).scoreAsync(openTable(table), {}, identity);
const outcome = async (predict) => {
  try {
    return [...(await predict())];
  } catch (error) {
    return error.message;
  }
};

const odd = [
  null,
  undefined,
  NaN,
  "",
  "NA",
  " 3.5 ",
  "4 kg",
  "$5",
  "50%",
  true,
  7n,
  "007",
  {},
  new Date(NaN),
  new Date(0),
  7,
];
const cell = (...usual) =>
  fc.oneof({ weight: 9, arbitrary: fc.constantFrom(...usual) }, fc.constantFrom(...odd));
const cells = fc.tuple(
  cell(1, 8.5, "2.25", Infinity),
  cell(0.2, 0.9, null, "0.5"),
  cell("Ulm", "bonn ", 7, "7.0", "Rom"),
  cell(new Date("2024-01-05"), "2024-01-20", "13/01/2024", "02/01/2024"),
);
const key = (...spellings) =>
  fc.oneof({ weight: 6, arbitrary: fc.constant(spellings[0]) }, fc.constantFrom(...spellings, undefined));
const keys = fc.tuple(
  key("unit size", "UNIT_SIZE"),
  key("rate", "Rate"),
  key("town", "Town", "TOWN"),
  key("since"),
);
const record = fc.tuple(keys, cells, fc.boolean()).map(([names, values, reversed]) => {
  const entries = [...names.map((name, at) => [name, values[at]]), ["note", "x"]].filter(([name]) => name);
  return Object.fromEntries(reversed ? entries.reverse() : entries);
});

test("records and arrays give the scores or the error that their columns do", () =>
  fc.assert(
    fc.asyncProperty(
      fc.oneof(...[record, cells].map((row) => fc.array(row, { minLength: 1, maxLength: 3 }))),
      fc.constantFrom(0, 0, 150),
      async (rows, before) => {
        // Enough ordinary records get code of their own.
        model.predict(training.slice(0, before));
        const expected = await outcome(() => byColumns(rows));
        expect(await outcome(() => model.predict(rows))).toEqual(expected);
        expect(await outcome(() => model.predictAsync(rows))).toEqual(expected);
        expect(await outcome(() => [model.predictOne(rows[0])])).toEqual(
          await outcome(() => byColumns([rows[0]])),
        );
      },
    ),
    { numRuns: 1500 },
  ));

test("ordinary rows are read directly, and inherited cells are not", () => {
  const reader = new RowReader(dataOf(model).schema);
  const out = new Float64Array(4);
  expect(reader.read({ since: "2024-01-02", Unit_Size: "12.50", town: "Ulm", id: {} }, out, 0)).toBe(true);
  expect([...out]).toEqual([12.5, NaN, 2, Date.UTC(2024, 0, 2)]);
  expect(reader.read(Object.create(training[1]), out, 0)).toBe(false);
});

test("a fault late in a long array is reported at its own row", () => {
  const rows = times(70_000, (row) => training[row % 600]).with(69_000, { ...training[1], rate: "high" });
  expect(() => model.predict(rows)).toThrow(/"rate".*row 69000/);
});

test("predictAsync is not affected by emptying the array or a small matrix", async () => {
  const rows = times(70_000, (row) => training[row % 600]);
  const matrix = { data: Float64Array.from({ length: 40_000 }, random), rows: 10_000, columns: 4 };
  const expected = [model.predict(rows), model.predict(matrix)].join();
  const pending = [model.predictAsync(rows), model.predictAsync(matrix)];
  rows.length = 0;
  structuredClone(matrix.data, { transfer: [matrix.data.buffer] });
  expect((await Promise.all(pending)).join()).toBe(expected);
});

test("names stay text in the code that reads records, and records are read where no code may be made", () => {
  const names = ['a"]; throw 1; //', "b`$\u007bx}\\", "c\n\u2028*/", "0"];
  const rows = times(300, (row) => Object.fromEntries(names.map((name, at) => [name, row * (at + 1)])));
  const schema = { columns: names, features: names.map((name) => ({ name, type: "number" })) };
  const readAll = () => {
    const [reader, out] = [new RowReader(schema), new Float64Array(4 * rows.length)];
    expect(rows.every((row, at) => reader.read(row, out, 4 * at))).toBe(true);
    expect(reader.read(Object.create(rows[0]), new Float64Array(4), 0)).toBe(false);
    expect([...out]).toEqual(rows.flatMap((row) => names.map((name) => row[name])));
  };
  const made = vi.spyOn(globalThis, "Function");
  onTestFinished(() => made.mockRestore());
  readAll();
  expect(made.mock.results.map(({ type }) => type)).toEqual(["return"]);
  made.mockImplementation(
    class {
      constructor() {
        throw new EvalError("refused");
      }
    },
  );
  readAll();
  expect(made).toHaveBeenCalledTimes(2);
});
