import { writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { Dataset, inspectFile, Model, trainSync } from "../../src/index.ts";
import { scratchFile, sparseSample, times } from "../support/samples.js";

const plain = { preset: "plain", rounds: 4 };
const csr = (rows, columns) => ({
  data: rows.flatMap(Object.values),
  indices: rows.flatMap((row) => Object.keys(row).map(Number)),
  indptr: times(rows.length + 1, (end) => rows.slice(0, end).flatMap(Object.keys).length),
  columns,
});

describe("a sparse matrix", () => {
  test("trains and predicts as its dense form does", () => {
    const options = fc.constantFrom(
      {},
      { treeMethod: "exact" },
      { treeMethod: "approx", proposal: "local", maxBins: 8 },
      { maxBins: 5, minLeafRows: 4 },
      { subsample: 0.6, maxDepth: 12 },
    );
    fc.assert(
      fc.property(
        fc.nat(),
        fc.constantFrom(10, 200),
        fc.constantFrom("zero", "missing"),
        options,
        (seed, columns, absent, own) => {
          const { matrix, dense, labels } = sparseSample(400, columns, 4, seed);
          if (absent === "missing") {
            dense.data.fill(NaN);
            for (let row = 0; row < 400; row++) {
              for (let at = matrix.indptr[row]; at < matrix.indptr[row + 1]; at++)
                dense.data[row * columns + matrix.indices[at]] = matrix.data[at];
            }
          }
          const model = Model.fromJSON(
            trainSync(Dataset.from(matrix, { labels, absent }), { ...plain, ...own }).toJSON(),
          );
          const twin = trainSync(Dataset.from(dense, { labels }), { ...plain, ...own });
          expect(model.predict(matrix)).toEqual(twin.predict(dense));
          expect(model.predict(dense)).toEqual(twin.predict(dense));
          expect(model.predictLeaves(matrix)).toEqual(twin.predictLeaves(dense));
          if (absent === "zero") expect(twin.predict(matrix)).toEqual(twin.predict(dense));
        },
      ),
    );
  });

  test("puts zero between the negatives and the positives, stored or left out", () => {
    const model = trainSync(
      Dataset.from(
        times(300, (row) => [(row % 3) - 1]),
        { labels: times(300, (row) => 10 * (row % 3)) },
      ),
    );
    expect(model.predict(csr([{ 0: -1 }, { 0: 0 }, {}, { 0: 1 }], 1))).toEqual(
      model.predict([[-1], [0], [0], [1]]),
    );
  });

  test("costs nothing for columns that are empty", () => {
    const rows = times(200, (row) => ({ [2e9 - (row % 20)]: 1, [row]: 1 }));
    const model = trainSync(
      Dataset.from(csr(rows, 2e9 + 1), { labels: times(200, (row) => 10 * (row % 20 === 3)), ignore: [5] }),
      { objective: "squared", rounds: 100 },
    );
    expect(model.features).toHaveLength(219);
    expect([...model.predict(csr([{ [2e9 - 3]: 1 }, { 777: 1 }], 2e9 + 1))].map(Math.round)).toEqual([10, 0]);
  });

  test("drops rows of weight 0, and scores validation rows as it predicts them", () => {
    const [{ matrix, labels }, other] = [1, 2].map((seed) => sparseSample(500, 150, 4, seed));
    const head = {
      ...matrix,
      indptr: matrix.indptr.slice(0, 301),
      data: matrix.data.slice(0, matrix.indptr[300]),
      indices: matrix.indices.slice(0, matrix.indptr[300]),
    };
    const validation = Dataset.from(other.matrix, { labels: other.labels });
    const model = trainSync(
      Dataset.from(matrix, { labels, weight: labels.map((_, row) => Number(row < 300)) }),
      { ...plain, validation },
    );
    expect(model.predict(matrix)).toEqual(
      trainSync(Dataset.from(head, { labels: labels.slice(0, 300) }), plain).predict(matrix),
    );
    expect(model.evaluate(validation).rmse).toBe(model.training.validation[0].rmse);
  });

  test.each([
    [{ indptr: [0, 2, 1, 2] }, /never fall/],
    [{ indptr: [0, 1, 1, 3] }, /runs from 0 to 2/],
    [{ indices: [0, 3] }, /column 3, but the matrix has 3/],
    [{ indices: [-1, 0] }, /column -1/],
    [{ indptr: [0, 2, 2, 2], indices: [1, 1] }, /Column 1 is given twice at row 0/],
    [{ data: ["1", 2] }, /"data" must be/],
    [{ columns: undefined }, /needs "columns"/],
  ])("with %j is refused", (change, message) => {
    expect(() =>
      Dataset.from(
        { data: [1, 2], indices: [0, 1], indptr: [0, 1, 2, 2], columns: 3, ...change },
        { labels: [1, 2, 3] },
      ),
    ).toThrow(message);
  });

  test("of another width is refused", () => {
    const model = trainSync(Dataset.from(csr([{ 0: 1 }, { 1: 1 }], 3), { labels: [1, 2] }));
    expect(() => model.predict(csr([{ 0: 1 }], 4))).toThrow(/4 columns, but the model takes 3/);
    expect(() => model.predict([[1, 0]])).toThrow(/2 columns, but the model takes 3/);
  });
});

describe("a LibSVM file", () => {
  const { matrix, labels: scores } = sparseSample(400, 90, 5, 3);
  const labels = scores.map((score) => Math.min(4, Math.floor(Math.abs(score))));
  const pairs = (row) =>
    times(
      matrix.indptr[row + 1] - matrix.indptr[row],
      (at) => `${matrix.indices[matrix.indptr[row] + at]}:${matrix.data[matrix.indptr[row] + at]}`,
    );
  const lines = labels.map((label, row) => [label, `qid:${Math.floor(row / 20)}`, ...pairs(row)].join(" "));
  const options = { ...plain, objective: "lambdarank", minChildWeight: 0 };
  const expected = trainSync(
    Dataset.from(matrix, { labels, group: labels.map((_, row) => Math.floor(row / 20)) }),
    options,
  ).toJSON().trees;
  const learn = async (paths) => trainSync(await Dataset.fromFile(paths), options);

  test.each([
    ["a.libsvm", `${lines.join("\n")}\n`],
    [
      "a.txt",
      `\ufeff# made by hand\r\n\r\n${lines.map((line) => `+${line.replaceAll(" ", "\t ")} # a:b`).join("\r\n")}`,
    ],
    ["a.train", lines.join("\r")],
    ["a.svm.gz", gzipSync(lines.join("\n").replaceAll(".25", ".2500000000000000000e0"))],
  ])("gives its matrix's model when saved as %s", async (name, contents) => {
    const path = scratchFile(contents, name);
    const model = await learn(path);
    expect(model.toJSON().trees).toEqual(expected);
    const blocks = [];
    for await (const { predictions } of model.predictFile(path)) blocks.push(...predictions);
    expect(blocks).toEqual([...model.predict(matrix)]);
    expect(await inspectFile(path)).toMatchObject({ rows: 400, sparse: { values: matrix.data.length } });
  });

  test("takes query sizes from the file beside it", async () => {
    const path = scratchFile(lines.join("\n").replace(/ qid:\d+/g, ""), "rank.libsvm");
    const sizes = path.replace("libsvm", "query");
    await expect(learn(path)).rejects.toThrow(/"objective" .* "group"/);
    writeFileSync(sizes, "20\n".repeat(20));
    expect((await learn(path)).toJSON().trees).toEqual(expected);
    for (const count of [19, 21]) {
      writeFileSync(sizes, "20\n".repeat(count));
      await expect(learn(path)).rejects.toThrow(/do not add up/);
    }
  });

  test.each([
    ["1 2:1\n0 3\n", /Line 2 .* "3", which is not a pair/],
    ["1 2:1\n\n0 a:1\n", /Line 3 .* column is not a whole number/],
    ["1 2:1,5\n", /Line 1 .* "2:1,5", whose value is not a number/],
    ["1 2:0x10\n", /not a number/],
    ["1 2:\n", /not a number/],
    ["1 2:1 2:3\n", /Column 2 is given twice at line 1/],
    ["1 qid:1 2:1\n0 2:2\n", /some have none, first at line 2/],
    ["1 2:1\n2:3\n", /"label" is missing at line 2/],
    ["# nothing\n", /no rows/],
  ])("%j is refused", async (contents, message) => {
    await expect(Dataset.fromFile(scratchFile(contents, "a.libsvm"))).rejects.toThrow(message);
  });

  test("is not mistaken for a CSV file with times of day", async () => {
    const path = scratchFile("2024-01-01 10:30,5\n2024-01-02 11:30,6\n");
    expect((await inspectFile(path, { header: false })).columns.map(({ type }) => type)).toEqual([
      "date",
      "number",
    ]);
  });
});
