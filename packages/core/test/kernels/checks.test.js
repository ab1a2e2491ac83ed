// A native kernel refuses arguments that would take it outside its arrays.
import { describe, expect, test } from "vitest";
import { natives } from "../support/backends.js";
import { times } from "../support/samples.js";

const planes = () => ({ bytes: new Uint8Array(256), stride: 256, rows: 4 });
const tiles = () => ({
  bytes: new Uint8Array(32),
  groups: 1,
  width: 8,
  members: Uint32Array.of(0, 0, 256, 0, 0),
  entries: new Uint16Array(0),
});
const histograms = () => ({
  sums: new Float64Array(16),
  features: Uint32Array.of(0, 3, 0, 0),
  lanes: 2,
  slotSize: 16,
});
const forest = (left, right) => ({
  nodes: Uint32Array.of(0, 0, 0, 1, 0, left, right),
  trees: Uint32Array.of(0, 1, 0, 0),
  sets: new Uint32Array(0),
});
const walkRow = (slot, child) => [
  Float64Array.of(0),
  Uint32Array.of(0, 0, slot, child, 0, 0, 0, 1, 0, 0, 0, 2),
  Uint32Array.of(0, 1, 0),
  Uint32Array.of(1, 2),
  new Float64Array(1),
];
const sift = (changes) => [
  { values: Float32Array.of(NaN), starts: Uint32Array.of(0), stride: 1, rows: 1 },
  {
    columns: Uint32Array.of(0, 3, 0, 0),
    cuts: Float64Array.of(1),
    codes: new Uint32Array(0),
    unions: Uint32Array.of(3, 2, 0, 2),
    withMissing: Uint32Array.of(2, 0),
    sets: 4,
    trees: Uint32Array.of(0, 1, 0, 0),
    gates: Uint32Array.of(3, 0, 1, 2),
    values: new Float64Array(32),
    ...changes,
  },
  new Float64Array(1),
  1,
];
const attribute = (changes) => [
  Float64Array.of(0),
  1,
  {
    nodes: walkRow(1, 1)[1],
    roots: Uint32Array.of(0, 1, 0),
    sets: new Uint32Array(0),
    shares: Float64Array.of(1, 0.5, 0.5),
    rules: Float64Array.of(0.5, 1),
    pairs: false,
    sums: new Float64Array(1),
    ...changes,
  },
];
const accumulate = (rows, job) => [
  planes(),
  tiles(),
  new Int32Array(8),
  Uint32Array.from(rows),
  Uint32Array.from(job),
  histograms(),
  true,
];
const partition = (plane) => [
  planes(),
  Uint32Array.of(0, 4, 4, plane, 0, 0, 1, 0),
  new Uint32Array(0),
  new Uint32Array(8),
  new Uint32Array(0),
  new Uint32Array(1),
];

const entries = (rows, codes) => ({ rows: Uint32Array.from(rows), codes: Uint32Array.from(codes) });
const search = (rows, codes, end = 2) => [
  entries(rows, codes),
  Uint32Array.of(0, 3, 0, 0),
  Int32Array.of(1, 5, 1, -5),
  0,
  {
    jobs: Float64Array.of(0, end, 2, 0, 0, 0, 0, 0, 0),
    allowed: new Uint8Array(0),
    splits: new Float64Array(8),
    chosen: new Uint16Array(1),
  },
  {
    lambda: 1,
    alpha: 0,
    minHessian: 1,
    minRows: 0,
    noise: 0,
    oneHotLevels: 0,
    trustedLevels: 0,
    maxChosen: 1,
    bounded: false,
    randomized: false,
    directions: new Int32Array(0),
  },
];
const transpose = (key) => [
  Uint32Array.of(0, 1),
  Uint32Array.of(key),
  Float64Array.of(1),
  new Uint32Array(3),
  new Uint32Array(1),
  new Float64Array(1),
];
const terms = (row) => [
  { table: Uint32Array.of(0, 1, 0), rows: Uint32Array.of(row), values: Float64Array.of(1) },
  Float64Array.of(1),
  new Float64Array(2),
];

const node = (name, { row = 1, code = 2, end = 2, target = 1, item = 1 } = {}) => [
  {
    codes: Uint32Array.of(1, code),
    starts: new Uint32Array(0),
    features: new Uint32Array(0),
    columns: Uint32Array.of(0, 3, 0, 0),
    marks: Float64Array.of(NaN, 1, 2),
  },
  {
    rows: Uint32Array.of(0, row),
    targets: Float64Array.of(0, target),
    weights: Float64Array.of(1, 1),
    sorted: Uint32Array.of(0, 1, item, 2, 0, 0, 0, 0),
  },
  new Float64Array(13).with(1, end),
  Uint32Array.of(0),
  ...(name === "search"
    ? [{ criterion: 2, lanes: 2, minRows: 1, leastImpurity: 0, drawn: 1, randomized: true }]
    : []),
];
const pair = (step) => {
  const vectors = { values: Float64Array.of(1, 2), count: 1, stride: 2, step, centers: new Float64Array(0) };
  return [
    vectors,
    vectors,
    { kind: 0, terms: 2, weights: new Float64Array(0), decay: 0 },
    new Float64Array(1),
  ];
};

const CASES = [
  ["a row past the table", "searchNodes", node("search"), node("search", { row: 2 })],
  ["a code past the marks", "searchNodes", node("search"), node("search", { code: 3 })],
  ["a class past the lanes", "searchNodes", node("search"), node("search", { target: 2 })],
  ["a node past the bag", "divideNodes", node("divide"), node("divide", { end: 3 })],
  ["an item past the node", "divideNodes", node("divide"), node("divide", { item: 2 })],
  ["a term past the values", "pairVectors", pair(1), pair(2)],
  ["an entry past the rows", "searchEntries", search([0, 1], [1, 2]), search([0, 2], [1, 2])],
  ["a code past the columns", "searchEntries", search([0, 1], [1, 2]), search([0, 1], [1, 3])],
  ["a range past the entries", "searchEntries", search([0, 1], [1, 2]), search([0, 1], [1, 2], 3)],
  ["a key past the lists", "transpose", transpose(1), transpose(2)],
  ["a term's row past the scores", "addTerms", terms(1), terms(2)],
  ["a row past the page", "accumulate", accumulate([0, 3], [0, 2, 0]), accumulate([0, 4], [0, 2, 0])],
  ["a range past the rows", "accumulate", accumulate([0, 1], [0, 2, 0]), accumulate([0, 1], [0, 3, 0])],
  ["a slot past the pool", "accumulate", accumulate([0, 1], [0, 2, 0]), accumulate([0, 1], [0, 2, 1])],
  ["a plane past the page", "partition", partition(0), partition(1)],
  [
    "a cycle",
    "findLeaves",
    [planes(), forest(1, 2), new Uint32Array(4)],
    [planes(), forest(0, 2), new Uint32Array(4)],
  ],
  [
    "a child past the tree",
    "findLeaves",
    [planes(), forest(1, 2), new Uint32Array(4)],
    [planes(), forest(1, 3), new Uint32Array(4)],
  ],
  ["a walk past the leaves", "walkRow", walkRow(1, 1), walkRow(1, 2)],
  ["a walk past the row", "walkRow", walkRow(2, 1), walkRow(3, 1)],
  ["a set of no column", "walkRow", walkRow(2 ** 31 + 1, 1), walkRow(2 ** 31 + 3, 1)],
  [
    "a walk past the sets",
    "walkRow",
    walkRow(2 ** 31 + 1, 1),
    walkRow(2 ** 31 + 1, 1).with(3, Uint32Array.of(2, 2)),
  ],
  ["a gate past the sets", "siftBlock", sift({}), sift({ gates: Uint32Array.of(8, 0, 1, 2) })],
  ["a gate past the leaves", "siftBlock", sift({}), sift({ gates: Uint32Array.of(2, 0, 3, 2) })],
  ["a union past the sets", "siftBlock", sift({}), sift({ unions: Uint32Array.of(3, 2, 0, 4) })],
  ["a cut past the sets", "siftBlock", sift({}), sift({ withMissing: Uint32Array.of(4, 0) })],
  ["a column past the sets", "siftBlock", sift({}), sift({ columns: Uint32Array.of(2, 3, 0, 0) })],
  ["a label with no value", "siftBlock", sift({}), sift({ values: new Float64Array(31) })],
  [
    "a leaf with no value",
    "addLeaves",
    [Uint32Array.of(0), Float64Array.of(1), Float64Array.of(0)],
    [Uint32Array.of(1), Float64Array.of(1), Float64Array.of(0)],
  ],
  ["a child to explain that is not there", "attribute", attribute(), attribute({ nodes: walkRow(1, 2)[1] })],
  ["a column to explain that is not there", "attribute", attribute(), attribute({ nodes: walkRow(3, 1)[1] })],
  [
    "an output to explain that is not there",
    "attribute",
    attribute(),
    attribute({ roots: Uint32Array.of(0, 1, 1) }),
  ],
  [
    "another type of array",
    "sigmoid",
    [new Float64Array(2), new Float64Array(2)],
    [new Float32Array(2), new Float64Array(2)],
  ],
  ["too few arguments", "sigmoid", [new Float64Array(2), new Float64Array(2)], [new Float64Array(2)]],
];

describe.each(natives)("%s", (_, native) => {
  test.each(CASES)("refuses %s", (_, kernel, good, bad) => {
    native.call(kernel, 2, good);
    expect(() => native.call(kernel, 2, bad)).toThrow(kernel);
  });

  test("reports a fault found on another thread, and carries on", async () => {
    const leaves = new Uint32Array(100_000);
    const scores = new Float64Array(leaves.length);
    const faulty = leaves.with(99_999, 5);
    await expect(native.start("addLeaves", 4, [faulty, Float64Array.of(1), scores.slice()])).rejects.toThrow(
      "out of range",
    );
    await native.start("addLeaves", 4, [leaves, Float64Array.of(1), scores]);
    expect(new Set(scores)).toEqual(new Set([1]));
  });

  test("shares its threads between jobs that run at once", async () => {
    const leaves = new Uint32Array(50_000);
    const jobs = times(6, async (job) => {
      const scores = new Float64Array(leaves.length);
      for (let call = 0; call < 40; call++)
        await native.start("addLeaves", 2 + job, [leaves, Float64Array.of(job), scores]);
      return [...new Set(scores)];
    });
    expect(await Promise.all(jobs)).toEqual(times(6, (job) => [40 * job]));
  });
});
