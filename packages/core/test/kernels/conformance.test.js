// Every call that real jobs make is run on a native kernel and on its twin, and compared bit for bit.
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { sliceInputs } from "../../src/data/inputs.ts";
import { matchSchema } from "../../src/data/match-schema.ts";
import { openTable } from "../../src/data/tables.ts";
import { Explainer } from "../../src/explain/explainer.ts";
import { modelFromJson } from "../../src/formats/model-json.ts";
import { Dataset } from "../../src/index.ts";
import { Engine } from "../../src/kernels/engine.ts";
import * as twins from "../../src/kernels/index.ts";
import { Scorer } from "../../src/model/scorer.ts";
import { objectiveOf } from "../../src/objectives/index.ts";
import { modelFile, natives, twin } from "../support/backends.js";
import { asMatrix, asSparse, cartRows, grow } from "../support/cart.js";
import { RECIPES } from "../support/recipes.js";
import { mixedRecords, mixedRoles, seeded, times } from "../support/samples.js";

function copy(value) {
  if (ArrayBuffer.isView(value)) return value.slice();
  return typeof value === "object"
    ? Object.fromEntries(Object.entries(value).map(([key, field]) => [key, copy(field)]))
    : value;
}

function sameBits(a, b) {
  const bytes = (view) => Buffer.from(view.buffer, view.byteOffset, view.byteLength);
  if (ArrayBuffer.isView(a)) return bytes(a).equals(bytes(b));
  return typeof a === "object" ? Object.keys(a).every((key) => sameBits(a[key], b[key])) : Object.is(a, b);
}

function mirrored(native, called = new Set()) {
  const call = (name, threads, args) => {
    called.add(name);
    const copies = args.map(copy);
    const expected = twin.call(name, 1, copies);
    const result = native.call(name, threads, args);
    const differing = args.findIndex((argument, at) => !sameBits(argument, copies[at]));
    if (differing >= 0 || result !== expected)
      throw new Error(`${name} differs from its twin (argument ${differing})`);
    return result;
  };
  return { ...native, call };
}

function trainAndScore(backend, table, roles, options) {
  const model = modelFromJson(
    JSON.parse(modelFile(backend, 3, Dataset.from(table, roles), { preset: "plain", ...options })),
    "model",
  );
  const engine = new Engine(backend, 3);
  const inputs = matchSchema(model.schema, openTable(table));
  const scores = new Float64Array(inputs.rows * model.baseScores.length);
  const scorer = new Scorer(model.schema.features, model);
  engine.finishSync(scorer.addTo(engine, inputs, scores));
  const blank = new Float64Array(model.schema.features.length);
  scorer.trees.addRow(() => engine, blank, new Float64Array(model.baseScores.length));
  const few = sliceInputs(inputs, [0, 40]);
  if (few.rows === 40 && model.schema.features.length < 9 && model.trees.length < 9)
    for (const kind of ["values", "interactions"]) engine.finishSync(new Explainer(model)[kind](engine, few));
  return objectiveOf(model).link(engine, scores, model.baseScores.length);
}

function growCarts(backend, count, width) {
  const rows = cartRows(count, width, count);
  const random = seeded(4);
  for (const [criterion, lanes] of [
    ["squared", 1],
    ["poisson", 1],
    ["gini", 2],
    ["gini", 5],
    ["entropy", 3],
  ]) {
    const draw = (key) => ({
      targets: Float64Array.from(rows, () => (lanes > 1 ? Math.floor(lanes * random()) : random())),
      weights: Float64Array.from(rows, () => Math.floor(3 * random()) * (key === 0 ? 1 : random())),
      key,
    });
    for (const table of [asMatrix(rows), asSparse(rows)])
      for (const rules of [
        { maxDepth: 5, minRows: 3, minWeightShare: 0.01 },
        { drawn: 2, maxDepth: 9 },
        { drawn: 3, maxDepth: 9, randomized: true },
      ])
        grow(backend, table, times(2, draw), { criterion, lanes, ...rules });
  }
}

function pairAllWays(backend) {
  const random = seeded(5);
  const numbers = (length, Type = Float64Array) => new Type(length).map(random);
  for (const [count, terms] of [
    [1, 1],
    [7, 300],
    [70, 9],
  ]) {
    for (const kind of [0, 1, 2]) {
      const byRow = {
        values: numbers(count * terms, Float32Array),
        count,
        stride: terms,
        step: 1,
        centers: numbers(0),
      };
      const byColumn = {
        values: numbers(count * terms),
        count,
        stride: 1,
        step: count,
        centers: numbers(count),
      };
      const pairing = { kind, terms, weights: numbers(kind === 0 ? terms : 0), decay: kind === 1 ? 0.5 : 0 };
      for (const first of [byRow, byColumn, { ...byColumn, count: 1 }])
        for (const second of [byRow, byColumn])
          backend.call("pairVectors", 3, [first, second, pairing, numbers(count * count)]);
    }
  }
}

describe.each(natives)("%s", (_, native) => {
  test("agrees with the twins on every kernel", () => {
    // These are held to their twins by the tests of reading.
    const called = new Set(["parseCsv", "encodeDecimals", "decodeDecimals"]);
    const backend = mirrored(native, called);
    const records = mixedRecords(20_000, 1);
    const outlying = records.map((record, row) => ({ ...record, value: row === 7 ? 1e9 : record.value }));
    trainAndScore(backend, records, mixedRoles("high", true), {
      rounds: 2,
      subsample: 0.9,
      colsampleByNode: 0.7,
    });
    trainAndScore(backend, records, mixedRoles("grade"), {
      rounds: 1,
      maxDepth: 4,
      minLeafRows: 30,
      alpha: 0.5,
    });
    trainAndScore(backend, outlying, mixedRoles("value"), { rounds: 2, maxDepth: 4 });
    trainAndScore(backend, outlying, mixedRoles("value"), { rounds: 2, maxDepth: 3, minLeafRows: 5 });
    const random = seeded(2);
    const matrix = { data: new Float32Array(3000 * 3).map(random), rows: 3000, columns: 3 };
    trainAndScore(backend, matrix, { labels: times(3000, random) }, { rounds: 1, maxDepth: 14, lambda: 0 });
    trainAndScore(
      backend,
      matrix,
      { labels: times(3000, random) },
      { rounds: 1, maxDepth: 14, lambda: 0, subsample: 0.9 },
    );
    for (const [, table, roles, options] of RECIPES) trainAndScore(backend, table, roles, options);
    trainAndScore(backend, records.slice(0, 3000), mixedRoles("high"), { rounds: 2, memory: "64KB" });
    for (const [count, width] of [
      [3000, 5],
      [150, 13],
    ])
      growCarts(backend, count, width);
    pairAllWays(backend);
    for (const Type of [Float32Array, Float64Array]) {
      const cells = Type.from(cartRows(50, 13, 1).flat());
      for (const weights of [0, 50])
        backend.call("sumMoments", 1, [
          cells,
          new Float64Array(weights).map(random),
          new Float64Array(13).map(random),
          new Float64Array(39),
        ]);
      expect(
        [
          [3, 9],
          [650, 9],
          [650, 1],
        ].map(([end, limit]) => backend.call("gradeValues", 1, [cells.slice(0, end), limit])),
      ).toEqual([0, 1, 2]);
    }
    expect([...called].sort()).toEqual(Object.keys(twins).sort());
  });

  test("agrees for every width of tile", () => {
    const random = seeded(3);
    for (const columns of [...times(33, (at) => at + 1), 70]) {
      const matrix = { data: new Float64Array(400 * columns).map(random), rows: 400, columns };
      const scores = trainAndScore(
        mirrored(native),
        matrix,
        { labels: times(400, random) },
        { rounds: 5, maxDepth: 1 },
      );
      expect(new Set(scores).size).toBeGreaterThan(1);
    }
  });

  test("bins any value as a count of cuts does", () => {
    const values = fc.array(fc.oneof(fc.double(), fc.float(), fc.integer({ min: -300, max: 300 })), {
      minLength: 1,
      maxLength: 80,
    });
    const shapes = fc.constantFrom(0, 1, 15, 16, 17, 254, 255, 256, 4095, 4096, 9000);
    fc.assert(
      fc.property(values, shapes, fc.constantFrom(Float32Array, Float64Array), (given, extra, Type) => {
        const own = given.filter((value, at) => at % 2 === 0 && !Number.isNaN(value));
        const cuts = Float64Array.from(new Set([...own, ...times(extra, (at) => at / 8 - 100)])).sort();
        const block = { values: Type.from(given), starts: Uint32Array.of(0), stride: 1, rows: given.length };
        const planes = { bytes: new Uint8Array(512), stride: 256, rows: given.length };
        mirrored(native).call("assignBins", 1, [
          block,
          Uint32Array.of(0, cuts.length + 2, 0, 0),
          cuts,
          planes,
          0,
        ]);
        block.values.forEach((value, row) => {
          const expected = Number.isNaN(value) ? 0 : 1 + cuts.filter((cut) => cut <= value).length;
          expect(planes.bytes[row] + 256 * planes.bytes[256 + row]).toBe(expected);
        });
      }),
    );
  });

  test("sorts any doubles for a summary", () => {
    const near = fc.integer({ min: 0, max: 99 }).map((step) => 1 + step * 2 ** -50);
    fc.assert(
      fc.property(
        fc.array(fc.oneof(fc.double(), near), { minLength: 1, maxLength: 300, size: "max" }),
        (given) => {
          const block = {
            values: Float64Array.from(given),
            starts: Uint32Array.of(0),
            stride: 1,
            rows: given.length,
          };
          const out = { entries: new Float64Array(600), sizes: new Uint32Array(1), capacity: 300 };
          mirrored(native).call("summarize", 1, [
            block,
            block.values.map((_, at) => 1 / (at + 3)),
            out,
            new Uint8Array(1),
          ]);
          const expected = [...new Set(given.filter((value) => !Number.isNaN(value)))].sort((a, b) => a - b);
          expect(times(out.sizes[0], (at) => out.entries[2 * at])).toEqual(expected);
        },
      ),
    );
  });
});
