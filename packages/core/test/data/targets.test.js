import { describe, expect, test } from "vitest";
import { Dataset, train, trainSync } from "../../src/index.ts";
import {
  fitRecords,
  mixedRecords,
  mixedRoles,
  repeated,
  scratchFile,
  seeded,
  times,
} from "../support/samples.js";

const x = [1, 2, 3, 4];

describe("a target", () => {
  test.each([NaN, null, undefined, "", " ", "NA", Infinity, "-inf"])("of %j is refused", async (bad) => {
    expect(() => Dataset.from({ x, y: [1, 2, bad, 4] }, { target: "y" })).toThrow(/"y".*row 2/);
    expect(() => Dataset.from({ x }, { labels: [1, 2, bad, 4] })).toThrow(/"labels".*row 2/);
    await expect(Dataset.fromFile(scratchFile(`x,y\n1,1\n2,${bad}\n3,5\n`), { target: "y" })).rejects.toThrow(
      /"y".*line 3/,
    );
  });

  test("of text may hold NA only if it is declared to be categories", () => {
    const table = { x, y: ["EU", "NA", "EU", "AS"] };
    expect(() => Dataset.from(table, { target: "y" })).toThrow(/"NA" at row 1.*--categorical/);
    expect(trainSync(Dataset.from(table, { target: "y", categorical: ["y"] })).classes).toEqual([
      "AS",
      "EU",
      "NA",
    ]);
  });

  test("too large to square is refused", () => {
    expect(() => trainSync(Dataset.from({ x }, { labels: [1, 2, 3, 1e200] }))).toThrow(/1e\+200 at row 3/);
  });
});

describe("weights", () => {
  test.each([
    [[1, -1, 1, 1], /"weight" is -1 at row 1/],
    [[1, NaN, 1, 1], /"weight" is NaN at row 1/],
    [[1, 1, Infinity, 1], /"weight" is Infinity at row 2/],
    [[0, 0, 0, 0], /0 in every row/],
    [[1, 1, 1], /"weight" has 3 values, but the table has 4 rows/],
  ])("of %j are refused", (weight, message) => {
    expect(() => Dataset.from({ x }, { labels: x, weight })).toThrow(message);
  });

  test.each([{ preset: "plain", rounds: 10, minLeafRows: 20, subsample: 0.8 }, {}])(
    "of 0 are the same as no row, with %j",
    (options) => {
      const records = mixedRecords(600, 1);
      const junk = mixedRecords(600, 2).map((record) => ({
        ...record,
        a: record.a * 1e6,
        b: null,
        colour: "junk",
        grade: "z",
        weight: 0,
      }));
      const [clean, padded] = [records, records.flatMap((record, row) => [junk[row], record])].map((table) =>
        Dataset.from(table, mixedRoles("grade", true)),
      );
      const model = trainSync(padded, options);
      expect(JSON.stringify(model)).toBe(JSON.stringify(trainSync(clean, options)));
      expect(model.evaluate(padded)).toEqual(model.evaluate(clean));
    },
  );

  test("that are whole numbers are the same as repeated rows", () => {
    const random = seeded(1);
    const records = times(600, () => ({ x: random(), w: 1 + Math.floor(3 * random()) })).map((row) => ({
      ...row,
      y: Math.sin(7 * row.x),
    }));
    const options = { preset: "plain", rounds: 3, maxDepth: 2, maxBins: 16 };
    const copies = fitRecords(
      records.flatMap((record) => times(record.w, () => record)),
      options,
      { ignore: ["w"] },
    );
    const expected = Array.from(copies.predict(records), (value) => expect.closeTo(value, 9));
    expect([...fitRecords(records, options, { weight: "w" }).predict(records)]).toEqual(expected);
  });

  test.each([1 / 200, 1e12, 1e-50, 1e50])("that are all %d still learn by default", (weight) => {
    const model = fitRecords(
      repeated([
        [0, 0],
        [1, 1],
      ]),
      {},
      { weight: times(200, () => weight) },
    );
    expect([...model.predict({ x: [0, 1] })]).toEqual([expect.closeTo(0, 1), expect.closeTo(1, 1)]);
  });
});

describe("options", () => {
  const data = Dataset.from({ x }, { labels: x });

  test.each([
    [{ learning_rte: 0.1 }, /Unknown option "learning_rte". Did you mean "learningRate"/],
    [{ n_estimators: 5 }, /Did you mean "rounds"/],
    [{ num_leaves: 5 }, /Did you mean "maxLeaves"/],
    [{ colsample_bytree: 0.5 }, /Did you mean "colsampleByTree"/],
    [{ toString: 1 }, /Unknown option "toString"/],
    [{ learningRate: NaN }, /"learningRate" must be a number above 0/],
    [{ learningRate: 0 }, /"learningRate" must be/],
    [{ learningRate: "0.1" }, /"learningRate" must be/],
    [{ maxDepth: 2.5 }, /"maxDepth" must be a whole number/],
    [{ lambda: Infinity }, /"lambda" must be/],
    [{ objective: "reg:squarederror" }, /"objective" must be one of squared/],
    [{ validation: [{ x: 1 }] }, /"validation" must be a Dataset/],
    [null, /Options must be an object/],
  ])("%j are refused", async (options, message) => {
    expect(() => trainSync(data, options)).toThrow(message);
    await expect(train(data, options)).rejects.toThrow(message);
  });

  test.each([
    [{}, /either "target".*or "labels"/],
    [{ target: "x", labels: x }, /either "target"/],
    [{ target: "x" }, /no column left/],
    [{ target: "z" }, /no column "z", which option "target" needs/],
    [{ labels: x, ignore: ["id"] }, /no column "id", which option "ignore" needs/],
    [{ label: x }, /Did you mean "labels"/],
    [{ labels: x, group: ["a", null, "b", "b"] }, /"group" is missing at row 1/],
  ])("%j for a data set are refused", (roles, message) => {
    expect(() => Dataset.from({ x }, roles)).toThrow(message);
  });

  test("that are undefined count as unset", () => {
    expect(trainSync(data, { preset: "plain", rounds: undefined }).rounds).toBe(100);
  });
});
