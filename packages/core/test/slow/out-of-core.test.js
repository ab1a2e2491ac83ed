// The oracle is the same fit in memory, which the other tests hold to brute force and to the peers.
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { crossValidate, Dataset, train, trainSync } from "../../src/index.ts";
import { RECIPES } from "../support/recipes.js";
import {
  mixedRecords,
  scratchFile,
  scratchFolder,
  seeded,
  sparseSample,
  times,
  toCsv,
} from "../support/samples.js";

const TINY = "64KB";
const text = (model) => JSON.stringify(model);
const needsMemory = ({ treeMethod, proposal, booster }, table) =>
  treeMethod === "exact" || proposal === "local" || booster === "linear" || "indptr" in table;

describe("a table", () => {
  const pageable = RECIPES.filter(
    ([name, table, , options]) => !needsMemory(options, table) && !name.startsWith("ranking"),
  );
  test.each(pageable)("gives the model that it does in memory for %s", (_, table, roles, options) => {
    const data = Dataset.from(table, roles);
    const paged = trainSync(data, { ...options, memory: TINY });
    const [[name, loss]] = Object.entries(paged.training.fitted);
    expect(loss).toBeCloseTo(paged.evaluate(data)[name], 9);
    expect(text(paged) === text(trainSync(data, options))).toBe(true);
  });

  test.each(RECIPES.filter(([, table, , options]) => needsMemory(options, table)))(
    "is refused before the first round for %s",
    (_, table, roles, options) => {
      const onRound = () => expect.unreachable();
      expect(() => trainSync(Dataset.from(table, roles), { ...options, memory: TINY, onRound })).toThrow(
        /needs all the rows in memory: about \d.*Raise option "memory"/,
      );
    },
  );
});

const ROWS = 70_000;
const records = mixedRecords(ROWS, 3).map((record, row) => ({
  ...record,
  weight: row % 13 === 0 ? 0 : record.weight,
  query: `q${Math.floor(row / 23)}`,
  member: (row * 7919) % 1009,
  day: new Date(864e5 * ((row * 31) % 500)).toISOString().slice(0, 10),
  start: record.a / 4,
  level: Math.floor(Math.abs(record.value) / 2),
}));
const EXTRAS = ["value", "high", "grade", "weight", "query", "member", "start", "level"];
const rolesFor = (roles) => ({ ignore: EXTRAS, ...roles });
const lines = toCsv(records).trimEnd().split("\n");
const fileOf = (begin, end) => scratchFile([lines[0], ...lines.slice(1 + begin, 1 + end)].join("\n"));
const plain = { preset: "plain", rounds: 2 };

/** What `run` gives for the file in memory, and within a budget of a hundredth of its size. */
async function bothWays(roles, run) {
  const [path, check] = [fileOf(0, ROWS), fileOf(1000, 11_000)];
  const results = [];
  for (const memory of [undefined, "1MB"]) {
    const data = await Dataset.fromFile(path, { ...rolesFor(roles), memory });
    const validation = () =>
      Dataset.fromFile(check, { ...rolesFor(roles), like: data, memory: memory && TINY });
    results.push(await run(data, validation));
    data.dispose();
  }
  return results;
}

describe("a file", () => {
  test.each([
    [
      "weights, an offset and a search by class",
      { target: "high", weight: "weight", offset: "start" },
      { rounds: 3, maxDepth: 3, earlyStopping: 1, classWeights: "balanced", metric: "auc" },
    ],
    [
      "a search by time and group",
      { target: "value", time: "day", group: "member" },
      { rounds: 2, maxDepth: 3, earlyStopping: 1, objective: "huber" },
    ],
    [
      "best-first growth",
      { target: "value" },
      { ...plain, maxLeaves: 60, maxDepth: 0, growPolicy: "lossguide", subsample: 0.6 },
    ],
    [
      "ranking",
      { target: "level", group: "query", weight: "weight" },
      { rounds: 2, maxDepth: 3, earlyStopping: 1, objective: "lambdarank" },
    ],
    [
      "the TypeScript backend",
      { target: "high" },
      { ...plain, rounds: 1, maxDepth: 3, backend: "typescript" },
    ],
  ])("gives the model that it does in memory for %s", async (_, roles, options) => {
    const [held, paged] = await bothWays(roles, (data) => train(data, options));
    expect([held.training.outOfCore, paged.training.outOfCore]).toEqual([false, true]);
    expect(text(paged) === text(held)).toBe(true);
    expect(paged.training.heldOut).toEqual(held.training.heldOut);
  });

  test("gives the same scores for validation files, a continued model and every kind of metric", async () => {
    const [held, paged] = await bothWays(
      { target: "high", weight: "weight", group: "query" },
      async (data, validation) => {
        const metric = ["prAuc", "auc", "gini", "f1", "r2", "ndcg@3", "map"];
        const initialModel = await train(data, { ...plain, maxBins: 9 });
        const options = {
          ...plain,
          initialModel,
          booster: "dart",
          oneDrop: true,
          metric,
          validation: await validation(),
        };
        const model = await train(data, options);
        return [text(model), model.training.validation, model.evaluate(data, { metric })];
      },
    );
    expect(paged).toEqual(held);
  });

  test.each([
    [{ target: "grade", weight: "weight" }, { folds: 2 }],
    [{ target: "value", time: "day" }, { folds: 2 }],
    [
      { target: "value", group: "member" },
      { folds: 2, treeMethod: "approx" },
    ],
  ])("cross-validates as it does in memory with %j", async (roles, options) => {
    const [held, paged] = await bothWays(roles, (data) => crossValidate(data, { ...plain, ...options }));
    expect(text([paged.models, paged.scores]) === text([held.models, held.scores])).toBe(true);
    const bytes = (array) => Buffer.from(array.buffer, array.byteOffset, array.byteLength);
    for (const name of ["predictions", "folds"]) {
      expect(bytes(paged[name]).equals(bytes(held[name]))).toBe(true);
      expect(
        Buffer.concat(Array.from(paged.blocks(), (block) => bytes(block[name]))).equals(bytes(held[name])),
      ).toBe(true);
    }
  });

  test("gives its records' model for any budget, folders and cut into files", async () => {
    const roles = rolesFor({ target: "value", weight: "weight" });
    const rows = 36_000;
    const expected = text(trainSync(Dataset.from(records.slice(0, rows), roles), plain));
    const cuts = fc.array(fc.integer({ min: 0, max: rows }), { maxLength: 4 });
    await fc.assert(
      fc.asyncProperty(
        cuts,
        fc.constantFrom(TINY, "2MB", "5MB", "1GB"),
        fc.integer({ min: 1, max: 3 }),
        async (inner, memory, folders) => {
          const edges = [0, ...inner.sort((a, b) => a - b), rows];
          const paths = edges.slice(1).map((end, at) => fileOf(edges[at], end));
          const data = await Dataset.fromFile(paths, {
            ...roles,
            memory,
            spill: times(folders, scratchFolder),
          });
          expect(text(await train(data, plain)) === expected).toBe(true);
        },
      ),
      { numRuns: 6 },
    );
  });

  test("that is sorted, with a class and a category only in its last rows, is learned whole", async () => {
    const sorted = times(40_000, (x) => ({
      x,
      kind: x < 39_900 ? "old" : "new",
      y: x < 20_000 ? "low" : x < 39_900 ? "high" : "last",
    }));
    const model = await train(
      await Dataset.fromFile(scratchFile(toCsv(sorted)), { target: "y", memory: TINY }),
      { rounds: 30 },
    );
    expect(model.features[1].categories).toEqual(["new", "old"]);
    expect(model.predictClass([5, 19_500, 20_500, 39_000, 39_999].map((row) => sorted[row]))).toEqual([
      "low",
      "low",
      "high",
      "high",
      "last",
    ]);
  });

  test("names the line of a fault that lies on disk", async () => {
    const faulty = scratchFile(
      [lines[0], "", ...lines.slice(1, 40_000), lines[40_000].replace(/^[^,]*/, "oops")].join("\n"),
    );
    await expect(
      Dataset.fromFile([fileOf(0, 10), faulty], {
        ...rolesFor({ target: "value", weight: "weight" }),
        memory: TINY,
      }),
    ).rejects.toThrow(`"oops" at line 40002 of ${faulty}`);
  });

  test("of LibSVM is paged if it is dense enough, and otherwise says that it needs memory", async () => {
    const libsvm = (columns) => {
      const { matrix, labels } = sparseSample(4000, columns, 6, 2);
      const pairs = (row) =>
        times(matrix.indptr[row + 1] - matrix.indptr[row], (at) => matrix.indptr[row] + at).map(
          (at) => ` ${matrix.indices[at]}:${matrix.data[at]}`,
        );
      return scratchFile(labels.map((label, row) => `${label}${pairs(row).join("")}\n`).join(""), "a.libsvm");
    };
    const dense = libsvm(12);
    const [held, paged] = await Promise.all(
      [undefined, TINY].map(async (memory) => train(await Dataset.fromFile(dense, { memory }), plain)),
    );
    expect(paged.training.outOfCore).toBe(true);
    expect(text(paged) === text(held)).toBe(true);
    await expect(Dataset.fromFile(libsvm(3000), { memory: TINY })).rejects.toThrow(
      /^Sparse data .* needs all the rows in memory/,
    );
  });

  test("says that a caller's function, or queries whose rows lie apart, need memory", async () => {
    const data = await Dataset.fromFile(fileOf(0, 20_000), {
      ...rolesFor({ target: "level", group: "member" }),
      memory: "512KB",
    });
    const objective = (scores, targets) => ({
      gradients: scores.map((score, at) => score - targets[at]),
      hessians: scores.map(() => 1),
    });
    await expect(train(data, { ...plain, objective })).rejects.toThrow(
      /function of option "objective" needs all the rows/,
    );
    await expect(train(data, { ...plain, objective: "lambdarank" })).rejects.toThrow(
      /sort the rows by query/,
    );
    for (const options of [{ objective }, { objective: "lambdarank" }]) {
      const [held, paged] = await Promise.all(
        ["1GB", "2.8MB"].map((memory) => train(data, { ...plain, ...options, memory })),
      );
      expect(paged.training.outOfCore).toBe(true);
      expect(text(paged) === text(held)).toBe(true);
    }
  });
});

test("fits that overlap on one data set on disk do not disturb each other, and outlive its disposal", async () => {
  const data = await Dataset.fromFile(fileOf(0, 20_000), {
    ...rolesFor({ target: "value", weight: "weight" }),
    memory: TINY,
  });
  const expected = text(trainSync(data, { ...plain, memory: "1GB" }));
  const fits = [TINY, "1MB", "2MB"].map((memory) => train(data, { ...plain, memory }));
  data.dispose();
  for (const model of await Promise.all(fits)) expect(text(model) === expected).toBe(true);
});

test("more groups than are numbered stay whole in every fold", async () => {
  const random = seeded(1);
  const group = times(160_000, (row) => row % 80_000);
  const data = Dataset.from({ x: Float64Array.from(group, random) }, { labels: group.map(random), group });
  const { folds } = await crossValidate(data, { ...plain, rounds: 1, maxDepth: 1, folds: 4 });
  expect(folds.subarray(0, 80_000).every((fold, row) => fold === folds[80_000 + row])).toBe(true);
  expect(Math.abs(folds.filter((fold) => fold === 0).length - 40_000)).toBeLessThan(20);
});
