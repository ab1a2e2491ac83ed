// Checks trained trees against the formulas of the XGBoost paper, worked out over the rows themselves.
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { fitRecords, leafOf, seeded, times } from "../support/samples.js";

const sum = (rows, field) => rows.reduce((total, row) => total + row[field], 0);
const shrunk = (rows, { alpha }) => Math.sign(sum(rows, "g")) * Math.max(0, Math.abs(sum(rows, "g")) - alpha);
const score = (rows, options) => shrunk(rows, options) ** 2 / (sum(rows, "h") + options.lambda);

function gainOf(rows, goesLeft, options) {
  const sides = [rows.filter(goesLeft), rows.filter((row) => !goesLeft(row))];
  // The margin leaves out candidates that rounding could put on either side of the limit.
  if (
    sides.some((side) => side.length < options.minLeafRows || sum(side, "h") < options.minChildWeight + 1e-3)
  )
    return 0;
  return score(sides[0], options) + score(sides[1], options) - score(rows, options);
}

function bestGain(rows, options) {
  const thresholds = ["a", "b"].flatMap((name) =>
    [-Infinity, ...new Set(rows.map((row) => row[name]))].flatMap((limit) =>
      [true, false].map((missingLeft) => (row) => (row[name] === null ? missingLeft : row[name] < limit)),
    ),
  );
  const subsets = times(4, (level) => (row) => row.c === [null, "p", "q", "r"][level]);
  return Math.max(...[...thresholds, ...subsets].map((goesLeft) => gainOf(rows, goesLeft, options)));
}

function derivatives(objective, scores, y, output) {
  if (objective === "squared") return [scores[0] - y, 1];
  const exps = objective === "binary" ? [1, Math.exp(scores[0])] : scores.map(Math.exp);
  const label = objective === "binary" ? 1 : output;
  const p = exps[label] / exps.reduce((a, b) => a + b);
  return [p - Number(y === label), (objective === "binary" ? 1 : 2) * p * (1 - p)];
}

function checkNode(tree, features, node, rows, depth, options) {
  const splits = tree.feature.length;
  expect(tree.count[node]).toBe(rows.length);
  expect(tree.cover[node]).toBeCloseTo(sum(rows, "h"), 8);
  const best = depth < options.maxDepth ? bestGain(rows, options) : 0;
  if (node >= splits) {
    expect(best).toBeLessThan(options.gamma + 2e-3);
    expect(tree.value[node - splits]).toBeCloseTo(
      (-options.learningRate * shrunk(rows, options)) / (sum(rows, "h") + options.lambda),
      8,
    );
    return;
  }
  const stump = {
    feature: [tree.feature[node]],
    test: [tree.test[node]],
    missingLeft: [tree.missingLeft[node]],
    left: [1],
    right: [2],
  };
  const [left, right] = [0, 1].map((side) => rows.filter((row) => leafOf(stump, features, row) === side));
  expect(tree.gain[node]).toBeCloseTo(score(left, options) + score(right, options) - score(rows, options), 7);
  expect(tree.gain[node]).toBeGreaterThan(Math.max(options.gamma, best) - 2e-3);
  expect(Math.min(left.length, right.length)).toBeGreaterThanOrEqual(options.minLeafRows);
  expect(Math.min(sum(left, "h"), sum(right, "h"))).toBeGreaterThan(options.minChildWeight - 1e-3);
  checkNode(tree, features, tree.left[node], left, depth + 1, options);
  checkNode(tree, features, tree.right[node], right, depth + 1, options);
}

const settings = fc.record({
  objective: fc.constantFrom("squared", "binary", "multiclass"),
  lambda: fc.constantFrom(0, 1, 7),
  alpha: fc.constantFrom(0, 0.6),
  gamma: fc.constantFrom(0, 0.8),
  minChildWeight: fc.constantFrom(0, 1, 4),
  minLeafRows: fc.constantFrom(1, 9),
  maxDepth: fc.integer({ min: 1, max: 4 }),
  learningRate: fc.constantFrom(0.3, 0.8),
  backend: fc.constantFrom("native", "typescript"),
});

test("every split is the best one, and every leaf the right value", () => {
  fc.assert(
    fc.property(settings, fc.nat(), (options, seed) => {
      const random = seeded(seed);
      const records = times(120, (row) => {
        const [a, b, c] = [
          Math.floor(random() * 25),
          random() < 0.25 ? null : Math.floor(random() * 8),
          [null, "p", "q", "r"][row % 4],
        ];
        const value = a / 12 + (b ?? 9) / 5 + (c === "q" ? 1 : 0) + 2 * random();
        const y = {
          squared: value,
          binary: Number(value > 3),
          multiclass: Number(value > 2.7) + Number(value > 3.7),
        }[options.objective];
        return { a, b, c, y, w: 0.5 + random() };
      });
      const model = fitRecords(
        records,
        { preset: "plain", rounds: 2, oneHotLevels: 4, ...options },
        { weight: "w" },
      ).toJSON();
      const { features } = model.schema;
      const outputs = model.baseScores.length;
      model.trees.forEach((tree, index) => {
        const earlier = model.trees.slice(0, index - (index % outputs));
        const rows = records.map((record) => {
          const scores = [...model.baseScores];
          for (const past of earlier) scores[past.output] += past.value[leafOf(past, features, record)];
          const [g, h] = derivatives(options.objective, scores, record.y, tree.output);
          return { ...record, g: g * record.w, h: h * record.w };
        });
        checkNode(tree, features, 0, rows, 0, options);
      });
    }),
  );
});

test("a sorted partition is the best of all subsets of categories", () => {
  const options = { lambda: 0, alpha: 0, minChildWeight: 0, minLeafRows: 1 };
  fc.assert(
    fc.property(fc.nat(), (seed) => {
      const random = seeded(seed);
      const levels = [null, ..."abcdefg"];
      const effects = levels.map(() => 3 * random());
      const records = times(100, () => Math.floor(random() * 8)).map((level) => ({
        x: levels[level],
        y: effects[level] + random(),
      }));
      const { baseScores, trees } = fitRecords(records, {
        preset: "plain",
        rounds: 1,
        maxDepth: 1,
        ...options,
      }).toJSON();
      const rows = records.map(({ x, y }) => ({ bit: 1 << levels.indexOf(x), g: baseScores[0] - y, h: 1 }));
      const best = Math.max(...times(128, (subset) => gainOf(rows, (row) => subset & row.bit, options)));
      expect(trees[0].gain[0]).toBeCloseTo(best, 2);
    }),
  );
});

test("each depth of a symmetric tree asks the one question that gains most in all", () => {
  const options = { lambda: 1, alpha: 0, minLeafRows: 1, minChildWeight: 0 };
  fc.assert(
    fc.property(fc.nat(), (seed) => {
      const random = seeded(seed);
      const draw = () => (random() < 0.2 ? null : Math.floor(6 * random()));
      const rows = times(80, () => ({ a: draw(), b: draw(), y: random() }));
      const { trees, schema, baseScores } = fitRecords(rows, {
        ...options,
        preset: "plain",
        rounds: 1,
        maxDepth: 3,
        growPolicy: "symmetric",
      }).toJSON();
      const [tree] = trees;
      const questions = ["a", "b"].flatMap((name) =>
        times(12, (at) => (row) => (row[name] === null ? at % 2 === 0 : row[name] < at >> 1)),
      );
      let level = [[0, rows.map((row) => ({ ...row, g: baseScores[0] - row.y, h: 1 }))]];
      for (let depth = 0; depth < 3; depth++) {
        const gains = questions.map((goesLeft) =>
          level.reduce((all, [, own]) => all + Math.max(0, gainOf(own, goesLeft, options)), 0),
        );
        const splits = level.filter(([node]) => node < tree.feature.length);
        expect(splits.reduce((all, [node]) => all + tree.gain[node], 0)).toBeCloseTo(Math.max(...gains), 3);
        expect(new Set(splits.map(([node]) => `${tree.feature[node]} ${tree.test[node]}`)).size).toBeLessThan(
          2,
        );
        level = splits.flatMap(([node, own]) => {
          const stump = {
            feature: [tree.feature[node]],
            test: [tree.test[node]],
            missingLeft: [tree.missingLeft[node]],
            left: [1],
            right: [2],
          };
          return [tree.left[node], tree.right[node]].map((child, side) => [
            child,
            own.filter((row) => leafOf(stump, schema.features, row) === side),
          ]);
        });
      }
    }),
  );
});

test("leaf smoothing trusts each step from the root by its rows", () => {
  const rows = [
    [0, 10, 0],
    [1, 30, 4],
    [2, 60, 20],
  ].flatMap(([x, count, y]) => times(count, () => ({ x, y })));
  const model = fitRecords(rows, {
    preset: "plain",
    rounds: 1,
    learningRate: 1,
    lambda: 0,
    leafSmoothing: 10,
  });
  const low = 13.2 + (3 - 13.2) * (40 / 50);
  const expected = [low + (0 - 3) * (10 / 20), low + (4 - 3) * (30 / 40), 13.2 + (20 - 13.2) * (60 / 70)];
  expect([...model.predict({ x: [0, 1, 2] })]).toEqual(expected.map((value) => expect.closeTo(value, 9)));
});

test.each([[{ maxLeaves: 9 }], [{ maxDepth: 0 }], [{ treeMethod: "exact" }]])(
  "symmetric trees refuse %j",
  (options) => {
    expect(() => fitRecords([{ x: 1, y: 1 }], { ...options, growPolicy: "symmetric" })).toThrow(
      `"growPolicy" does not work with option "${Object.keys(options)}"`,
    );
  },
);
