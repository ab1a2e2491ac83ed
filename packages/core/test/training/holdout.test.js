import { describe, expect, test } from "vitest";
import { contentsOf } from "../../src/api/dataset.ts";
import { chooseHoldout } from "../../src/boosting/holdout.ts";
import { Dataset, trainSync } from "../../src/index.ts";
import { Store } from "../../src/storage/store.ts";
import { fitRecords, repeated, seeded, times } from "../support/samples.js";

const records = times(1000, (row) => ({
  x: row,
  y: row,
  patient: `p${row % 50}`,
  visit: `v${row >> 2}`,
  day: new Date(864e5 * (row >> 3)),
}));

/** For each fold, the records that it scores and those that it trains on. */
function split(count, roles, { classes, copies } = {}) {
  const { examples } = contentsOf(Dataset.from(records, { target: "y", ...roles }));
  const targets = [classes ?? Float64Array.from(records, ({ y }) => y)];
  const pool = { ...examples, store: new Store(), rows: records.length, targets, classes, copies };
  const { folds, held, excluded } = chooseHoldout(pool, count, 1);
  return times(folds, (fold) => ({
    held: records.filter((_, row) => held[row] === fold + 1),
    kept: records.filter((_, row) => excluded[row] !== fold + 1),
  }));
}

const shared = ({ held, kept }, keyOf) => held.filter((a) => kept.some((b) => keyOf(a) === keyOf(b)));

describe.each([1, 5])("each of %i folds", (count) => {
  test("takes a fifth of each class, and leaves a lone row to train on", () => {
    const classes = Float64Array.from(records, ({ x }) => (x === 0 ? 2 : Number(x <= 20)));
    const folds = split(count, {}, { classes });
    expect(folds).toHaveLength(count);
    for (const { held } of folds) {
      const [common, ...rare] = times(3, (label) => held.filter(({ x }) => classes[x] === label).length);
      expect(Math.abs(common - 196)).toBeLessThan(8);
      expect(rare).toEqual([4, 0]);
    }
  });

  test("takes a fifth of each range of a regression's targets", () => {
    for (const { held } of split(count, {}))
      for (const tenth of times(10, (at) => held.filter(({ y }) => Math.floor(y / 100) === at)))
        expect(Math.abs(tenth.length - 20)).toBeLessThan(4);
  });

  test("keeps groups whole", () => {
    for (const fold of split(count, { group: "patient" })) {
      expect(fold.held.length).toBe(200);
      expect(shared(fold, ({ patient }) => patient)).toEqual([]);
    }
  });

  test("keeps copies together", () => {
    for (const fold of split(count, {}, { copies: Uint32Array.from(records, ({ x }) => x % 300) }))
      expect(shared(fold, ({ x }) => x % 300)).toEqual([]);
  });

  test.each([{}, { group: "visit" }, { group: "patient" }])(
    "gives way to the latest rows, with %j",
    (roles) => {
      const [{ held, kept }, ...others] = split(count, { time: "day", ...roles });
      expect([held.length, kept.length, others.length]).toEqual([200, 800, 0]);
      expect(Math.min(...held.map(({ day }) => day))).toBeGreaterThan(
        Math.max(...kept.map(({ day }) => day)),
      );
    },
  );
});

describe("the held-out score of random labels is that of chance", () => {
  const random = seeded(4);
  const noise = (rows) => times(rows, () => ({ a: random(), b: random(), c: random(), y: random() < 0.5 }));
  const copied = noise(300).flatMap((record) => times(4, () => record));
  const sparse = {
    data: copied.flatMap(({ a, b, c }) => [a, b, c]),
    indices: copied.flatMap(({ a }) => [0, 1, 2 + Math.floor(60 * a)]),
    indptr: times(copied.length + 1, (row) => 3 * row),
    columns: 62,
  };
  const members = noise(300).flatMap((record, member) =>
    times(4, () => ({ ...record, c: random(), member })),
  );

  test.each([
    ["copied rows", copied, { target: "y" }],
    ["copied sparse rows", sparse, { labels: copied.map(({ y }) => y) }],
    ["groups that share a label", members, { target: "y", group: "member" }],
    [
      "a category of many levels",
      noise(1200).map((own, row) => ({ ...own, c: `c${row % 400}` })),
      { target: "y" },
    ],
  ])("for %s", (_, table, roles) => {
    expect(trainSync(Dataset.from(table, roles)).training.heldOut.logLoss).toBeGreaterThan(0.67);
  });

  test("for ranking, whose folds must not see each other's derivatives", () => {
    const table = noise(1000).map((own, row) => ({ ...own, y: Number(own.y), query: Math.floor(row / 10) }));
    const { training } = fitRecords(table, { objective: "lambdarank", metric: "ndcg@1" }, { group: "query" });
    expect(training.heldOut["ndcg@1"]).toBeLessThan(0.7);
  });
});

test("rows that are equal because their features have few values are no copies, and are learned", () => {
  const pairs = times(60, (level) => [`level ${level}`, (level * 7) % 10]);
  const predictions = fitRecords(repeated(pairs, 6)).predict(pairs.map(([x]) => ({ x })));
  for (const [at, [, y]] of pairs.entries()) expect(Math.abs(predictions[at] - y)).toBeLessThan(0.45);
});
