import { describe, expect, test } from "vitest";
import { Dataset, Model, trainSync } from "../../src/index.ts";
import { fitRecords, repeated, seeded, times } from "../support/samples.js";

const rounded = (model, x) => Array.from(model.predict({ x }), (value) => Math.round(value) + 0);

describe("categories", () => {
  test("are matched by name, not by order of appearance", () => {
    const pairs = [
      ["a", 0],
      ["b", 10],
      ["c", 20],
    ];
    const validation = Dataset.from(repeated(pairs.toReversed().slice(0, 2), 5), { target: "y" });
    const model = fitRecords(repeated(pairs), { validation });
    expect([rounded(model, ["c"]), rounded(model, ["c", "b"])]).toEqual([[20], [20, 10]]);
    expect(model.training.validation[0].rmse).toBeLessThan(0.01);
  });

  test("match in another letter case, unless training told the cases apart", () => {
    const model = fitRecords(
      repeated([
        ["Bonn", 0],
        ["ab", 10],
        ["AB", 30],
        [null, 20],
      ]),
    );
    expect(rounded(model, ["BONN", "ab", "AB", "Ab"])).toEqual([0, 10, 30, 20]);
  });

  test("that were never seen count as missing", () => {
    expect(
      rounded(
        fitRecords(
          repeated([
            ["a", 0],
            ["b", 10],
            [null, 20],
          ]),
        ),
        ["z", null, "a", 5],
      ),
    ).toEqual([20, 20, 0, 20]);
  });

  test("that are numbers match however they are spelled", () => {
    const model = fitRecords(
      repeated([
        [1, 0],
        [2, 20],
        [3, 10],
      ]),
      {},
      { categorical: ["x"] },
    );
    expect(rounded(model, ["1", "2", "3", "2.0", 3n, 2])).toEqual([0, 20, 10, 20, 10, 20]);
    expect(rounded(model, Float32Array.of(3, 2, 1))).toEqual([10, 20, 0]);
  });

  test.each([255, 256, 300])("are told apart when there are %i", (levels) => {
    const pairs = times(levels, (code) => [`k${String(code).padStart(3, "0")}`, (code % 2) * 10]);
    const model = fitRecords(repeated(pairs, 40), { objective: "squared" });
    expect(
      rounded(
        model,
        pairs.map(([x]) => x),
      ),
    ).toEqual(pairs.map(([, y]) => y));
  });

  test.each([3, 300])("of %i levels record whether training met a missing one", (levels) => {
    const full = repeated(
      times(levels, (code) => [`k${code}`, code]),
      2,
    );
    const missing = (records) => fitRecords(records, { rounds: 1 }).features[0].missing;
    expect([missing(full), missing([...full, { x: null, y: 0 }])]).toEqual([false, true]);
  });

  test("that identify each row teach nothing and are not stored", () => {
    const random = seeded(1);
    const model = fitRecords(times(5000, (row) => ({ x: `id${row}`, y: random() < 0.5 })));
    expect(model.features[0].categories).toEqual([]);
    expect(model.training.heldOut.logLoss).toBeGreaterThan(0.69);
  });
});

describe("labels", () => {
  test.each([
    [
      ["yes", "no"],
      ["no", "yes"],
    ],
    [
      [1, -1],
      [-1, 1],
    ],
    [
      [true, false],
      [false, true],
    ],
    [
      [33, 2, 10],
      [2, 10, 33],
    ],
    [
      ["33", "2", "10"],
      ["2", "10", "33"],
    ],
    [
      [5n, 2n ** 70n],
      [5n, 2n ** 70n],
    ],
    [
      ["None", "Mild", "__proto__"],
      ["Mild", "None", "__proto__"],
    ],
  ])("%s come back as they went in", (labels, classes) => {
    const fitted = fitRecords(
      repeated(labels.map((y, x) => [x, y])),
      labels.length > 2 ? { objective: "multiclass" } : {},
    );
    const model = Model.fromJSON(JSON.parse(JSON.stringify(fitted)));
    expect(model.classes).toEqual(classes);
    expect(model.predictClass({ x: [...labels.keys()] })).toEqual(labels);
    labels.forEach((label, x) => {
      const one = model.predictOne({ x });
      expect(one.class).toBe(label);
      expect(new Map(Object.entries(one.probabilities)).get(String(label))).toBeGreaterThan(0.95);
      if (labels.length > 2) expect(model.predict([{ x }])[classes.indexOf(label)]).toBeGreaterThan(0.95);
    });
  });

  test.each([
    ["the rarer text", "fraud", "ok", {}, "fraud"],
    ["the larger number", 0, 1, {}, 1],
    ["true", "FALSE", "TRUE", {}, "TRUE"],
    ["the one asked for", "fraud", "ok", { positive: "ok" }, "ok"],
    ["the number asked for as text", 0, 1, { positive: "0" }, 0],
  ])("the positive class is %s", (_, rare, common, roles, positive) => {
    const records = [...repeated([[0, rare]], 50), ...repeated([[1, common]])];
    const model = fitRecords(records, {}, roles);
    expect(model.positive).toBe(positive);
    expect(rounded(model, [0, 1])).toEqual([Number(positive === rare), Number(positive === common)]);
    expect(model.predictRaw({ x: [0] })[0] > 0).toBe(positive === rare);
    expect(model.evaluate(Dataset.from(records, { target: "y" }))).toMatchObject({ auc: 1, accuracy: 1 });
  });

  test.each([
    [
      "one class",
      [
        [0, "a"],
        [1, "a"],
      ],
      {},
      {},
      /only the class "a"/,
    ],
    [
      "three classes for binary",
      [
        [0, 1],
        [1, 2],
        [2, 3],
      ],
      { objective: "binary" },
      {},
      /"binary" needs two classes/,
    ],
    [
      "text for regression",
      [
        [0, "a"],
        [1, "b"],
      ],
      { objective: "squared" },
      {},
      /"y" holds "a" at row 0/,
    ],
    [
      "an unknown positive class",
      [
        [0, "a"],
        [1, "b"],
      ],
      {},
      { positive: "c" },
      /"positive".*"c"/,
    ],
    ["too many classes", times(1001, (x) => [x, `c${x}`]), {}, {}, /more than 1000 classes/],
    [
      "AUC for regression",
      [
        [0, 1],
        [1, 2],
        [2, 3],
      ],
      { metric: "auc" },
      {},
      /"metric" cannot be auc/,
    ],
  ])("%s is refused", (_, pairs, options, roles, message) => {
    expect(() => fitRecords(repeated(pairs, 2), options, roles)).toThrow(message);
  });

  test("that differ only in letter case are refused, unless they are declared to be classes", () => {
    const records = repeated(
      [
        [0, "yes"],
        [1, "Yes"],
        [2, "no"],
      ],
      2,
    );
    expect(() => fitRecords(records)).toThrow(/"Yes" in more than one letter case/);
    expect(fitRecords(records, {}, { categorical: ["y"] }).classes).toEqual(["Yes", "no", "yes"]);
  });

  test("a validation label that training lacks is refused", () => {
    const validation = Dataset.from(
      [
        { x: 0, y: "a" },
        { x: 1, y: "c" },
      ],
      { target: "y" },
    );
    expect(() =>
      fitRecords(
        repeated([
          [0, "a"],
          [1, "b"],
        ]),
        { validation },
      ),
    ).toThrow(/"y" is "c" at row 1/);
  });

  test.each([2, 3])("%i separable classes stay finite through 2000 unregularised rounds", (classes) => {
    const data = Dataset.from(repeated(times(classes, (x) => [x, `c${x}`])), { target: "y" });
    const model = trainSync(data, { preset: "plain", rounds: 2000, lambda: 0, minChildWeight: 0 });
    expect(
      model
        .toJSON()
        .trees.flatMap((tree) => tree.value)
        .every(Number.isFinite),
    ).toBe(true);
    expect(model.evaluate(data).logLoss).toBeLessThan(1e-9);
    expect(Object.values(model.predictOne({ x: 1 }).probabilities).reduce((a, b) => a + b)).toBeCloseTo(
      1,
      14,
    );
  });
});
