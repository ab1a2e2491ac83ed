import { describe, expect, test } from "vitest";
import { BoostwoodError, Dataset, Model, trainSync } from "../../src/index.ts";
import { fitRecords, repeated, seeded, times } from "../support/samples.js";

const random = seeded(1);
const records = times(300, () => ({ a: Math.fround(random()), b: Math.fround(random()) })).map((row) => ({
  ...row,
  y: row.a + 3 * row.b,
}));
const column = (name) => records.map((record) => record[name]);
const model = fitRecords(records, { rounds: 20 });
const rounded = (predictions) => Array.from(predictions, (value) => Math.round(value) + 0);

describe("missing values", () => {
  test("have a learned direction, however they are written", () => {
    const gappy = fitRecords(
      repeated([
        [0, 10],
        [1, 0],
        [null, 50],
      ]),
    );
    const table = [0, null, undefined, NaN, "", "NA", " n/a "].map((x) => ({ x }));
    expect(rounded(gappy.predict([...table, {}]))).toEqual([10, 50, 50, 50, 50, 50, 50, 50]);
    expect(Math.round(gappy.predictOne({}))).toBe(50);
  });

  test.each([0, 1])(
    "that training never met follow the greater part of the rows, at x = %i",
    async (common) => {
      const fitted = fitRecords([...repeated([[common, 7]], 200), ...repeated([[1 - common, 3]])], {
        objective: "squared",
      });
      const many = { x: times(50, () => NaN) };
      const results = [
        fitted.predictOne({ x: null }),
        fitted.predict(many)[0],
        (await fitted.predictAsync(many))[0],
      ];
      expect(results).toEqual(times(3, () => fitted.predictOne({ x: common })));
    },
  );
});

describe("tables", () => {
  const flat = records.flatMap(({ a, b }) => [a, b]);
  const padded = Float64Array.from([9, 9, 9, ...flat, 9]);
  const forms = {
    arrays: records.map(({ a, b }) => [a, b]),
    columns: { a: column("a"), b: Float32Array.from(column("b")) },
    "a float32 matrix": { data: Float32Array.from(flat), rows: 300, columns: 2 },
    "a view inside a larger array": { data: padded.subarray(3, 603), rows: 300, columns: 2 },
  };

  test.each(Object.entries(forms))(
    "as %s train and predict as records do, and are left unchanged",
    (_, table) => {
      const before = structuredClone(table);
      expect(trainSync(Dataset.from(table, { labels: column("y") }), { rounds: 20 }).toJSON().trees).toEqual(
        model.toJSON().trees,
      );
      expect(model.predict(table)).toEqual(model.predict(records));
      expect(table).toEqual(before);
    },
  );

  test("are matched by name, in any order and letter case, with anything beside", () => {
    const expected = model.predict(records);
    expect(model.predict({ b: column("b"), a: column("a") })).toEqual(expected);
    expect(
      model.predict(records.map(({ a, b }, row) => (row % 2 ? { b, a } : { a, nested: {}, b }))),
    ).toEqual(expected);
    expect(model.predict({ " B": column("b"), A: column("a") })).toEqual(expected);
    expect(model.predict(records.map(({ a, b, y }) => [a, b, y]))).toEqual(expected);
  });

  test("give a column of a matrix its role by position", () => {
    const matrix = {
      data: Float64Array.from(records.flatMap(({ a, b, y }, row) => [y, a, row, b])),
      rows: 300,
      columns: 4,
    };
    expect(
      trainSync(Dataset.from(matrix, { target: 0, ignore: [2] }), { rounds: 20 }).predict(matrix),
    ).toEqual(model.predict(records));
  });

  test.each([
    ["an absent column", { a: [1] }, /no column "b"/],
    ["a renamed column", [{ a: 1, bb: 2 }], /no column "b".*"a", "bb"/],
    ["an absent key", [{ a: 1, b: 2 }, { a: 1 }], /"b" is absent from row 1/],
    [
      "a matrix of another width",
      { data: new Float64Array(4), rows: 1, columns: 4 },
      /has 4 columns, but the model takes 2/,
    ],
    [
      "a matrix of the wrong size",
      { data: new Float64Array(5), rows: 2, columns: 2 },
      /cannot hold 5 values/,
    ],
    ["ragged rows", [[1, 2], [1]], /Row 1 has 1 values/],
    ["ragged columns", { a: [1, 2], b: [1] }, /"b" has 1 values/],
    ["a word for a number", [{ a: 1, b: "12abc" }], /"b" holds "12abc" at row 0/],
    ["a date for a number", [{ a: 1, b: new Date(0) }], /"b" holds a date at row 0/],
    ["an object for a number", [{ a: 1, b: {} }], /"b" holds an object at row 0/],
    ["a null row", [{ a: 1, b: 1 }, null], /Row 1 is null/],
    ["a bare record", { a: 1, b: 2 }, /put it in an array/],
    ["no table", "a,b", /A table is/],
  ])("with %s are refused", (_, table, message) => {
    expect(() => model.predict(table)).toThrow(message);
    expect(() => model.predict(table)).toThrow(BoostwoodError);
  });

  test("never let one column stand in for another that differs in case", () => {
    const cased = fitRecords(
      records.map(({ a, b, y }) => ({ t: a, T: b, y })),
      { rounds: 1 },
    );
    expect(() => cased.predict({ t: [1] })).toThrow(/no column "T"/);
    expect(() => Dataset.from({ t: [1], y: [1] }, { target: "y", like: cased })).toThrow(/no column "T"/);
  });

  test("with no rows cannot be fitted, and predict nothing", () => {
    expect(() => Dataset.from([], { target: "y" })).toThrow("no rows");
    for (const empty of [[], { a: [], b: [] }, { data: new Float32Array(0), rows: 0, columns: 2 }])
      expect(model.predict(empty)).toEqual(new Float64Array(0));
  });

  test.each(["size [m²], a:b", "__proto__", "constructor"])("may name a column %s", (name) => {
    const table = records.map(({ a, y }, row) =>
      Object.fromEntries(
        row === 0
          ? [["y", y]]
          : [
              [name, a],
              ["y", y],
            ],
      ),
    );
    const fitted = fitRecords(table, { rounds: 3 });
    const loaded = Model.fromJSON(JSON.parse(JSON.stringify(fitted)));
    expect(loaded.features).toEqual([{ name, type: "number", missing: true }]);
    expect(loaded.predict(table)).toEqual(fitted.predict(table));
  });
});

describe("cells", () => {
  test("with digits in groups are numbers where that is the only reading", () => {
    const spelled = ["1,234.5", "-1,234,567", "12 345", "1'234.25", "1\u00a0000"];
    const fitted = fitRecords(times(1000, (row) => ({ x: spelled[row % 5], y: row % 5 })));
    expect(rounded(fitted.predict({ x: [1234.5, -1234567, 12345, 1234.25, 1000] }))).toEqual([0, 1, 2, 3, 4]);
  });

  const typeOf = (cells) => Dataset.from({ x: cells }, { labels: cells.map((_, row) => row) }).features[0];

  test("from a database driver mean what plain numbers do", () => {
    const plain = times(200, (row) => ({
      at: 864e5 * row,
      count: row % 7,
      flag: row % 2,
      price: (row % 9) + 0.5,
      y: (row % 7) * (row % 9) + (row % 2) + row / 9,
    }));
    const driven = plain.map(({ at, count, flag, price, y }) => ({
      at: new Date(at),
      count: BigInt(count),
      flag: flag === 1,
      price: price.toFixed(2),
      y: String(y),
    }));
    const fitted = fitRecords(driven);
    expect(fitted.features.map(({ type }) => type)).toEqual(["date", "number", "number", "number"]);
    expect(fitted.toJSON().trees).toEqual(fitRecords(plain).toJSON().trees);
    expect(fitted.predict(driven.map((row) => ({ ...row, at: row.at.toISOString() })))).toEqual(
      fitted.predict(driven),
    );
  });

  test.each([
    [
      ["007", "07", "7"],
      ["007", "07", "7"],
    ],
    [
      ["9007199254740993", "9007199254740992"],
      ["9007199254740992", "9007199254740993"],
    ],
    [
      [2n ** 60n + 1n, 2n ** 60n],
      ["1152921504606846976", "1152921504606846977"],
    ],
    [
      ["2", "4", "more", "more"],
      ["2", "4", "more"],
    ],
    [
      ["EU", "NA", " EU "],
      ["EU", "NA"],
    ],
    [["caf\u00e9", "cafe\u0301"], ["caf\u00e9"]],
  ])("such as %s are categories", (cells, categories) => {
    expect(typeOf(cells).categories).toEqual(categories);
  });

  test.each([
    [[1, 2, 3, "12abc"], /"12abc" at row 3, among numbers.*--categorical/],
    [[1, 2, "0x10"], /"0x10" at row 2/],
    [[1, 2, "1,5"], /"1,5" at row 2.*decimal mark/],
    [[1, 2, "1,234"], /"1,234" at row 2.*thousands separator/],
    [["12%", "5"], /percent sign/],
    [["€1.20", "$5"], /currency sign/],
    [["2023-02-28", "2023-02-30"], /"2023-02-30" at row 1.*not a date/],
    [["01/02/2024", "03/04/2024"], /whether the day or the month comes first/],
    [["13/02/2024", "02/13/2024"], /other way round/],
    [["2024-01-01", 5], /among numbers/],
    [[new Date(0), 5], /mixes dates and numbers/],
  ])("such as %j are refused", (cells, message) => {
    expect(() => typeOf(cells)).toThrow(message);
  });
});
