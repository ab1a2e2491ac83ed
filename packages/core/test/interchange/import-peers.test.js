import { describe, expect, test } from "vitest";
import { Model } from "../../src/index.ts";
import { casesOf, releases, sparseOf } from "./import-fixtures/recorded.js";

/** For each score, 1e-5 of the absolute values that were summed to it. */
function tolerances(model, table, count, rounds = model.rounds) {
  const { trees, baseScores, booster, linear } = model.toJSON();
  const sums = Array.from({ length: count }, (_, at) => Math.abs(baseScores[at % baseScores.length]));
  if (linear) return sums.map((sum) => 1e-5 * (sum + 1));
  const leaves = model.predictLeaves(table, { rounds });
  const used = (trees.length / model.rounds) * rounds;
  for (const [at, leaf] of leaves.entries()) {
    const { output, value } = trees[at % used];
    sums[Math.floor(at / used) * baseScores.length + output] +=
      Math.abs(value[leaf]) / (booster === "forest" ? rounds : 1);
  }
  return sums.map((sum) => 1e-5 * sum);
}

function expectWithin(found, expected, tolerance) {
  expect(found.length).toBe(expected.length);
  const wrong = expected.map((value, at) => ({ at, value, found: found[at] }));
  expect(
    wrong.filter(({ at, value }) => !(Math.abs(found[at] - value) <= tolerance(at))).slice(0, 3),
  ).toEqual([]);
}

function expectScores(model, table, expected, rounds) {
  const allowed = tolerances(model, table, expected.length, rounds);
  expectWithin(model.predictRaw(table, { rounds }), expected, (at) => allowed[at]);
}

describe.each(releases)("%s", (release) => {
  test.each(casesOf(release))("$name predicts as it did there", async (recorded) => {
    const { name, bytes, table, options, raw, predictions, leaves, firstRound, allRounds, classes } =
      recorded;
    const model = await Model.load(bytes, options);
    const found = model.predict(table);
    if (leaves) {
      const outputs = name.startsWith("vector") ? model.toJSON().baseScores.length : 1;
      expect([...model.predictLeaves(table)]).toEqual(
        leaves.flatMap((leaf) => new Array(outputs).fill(leaf)),
      );
    }
    if (raw) expectScores(model, table, raw);
    if (firstRound) expectScores(model, table, firstRound, 1);
    if (name === "multi:softmax") expect(model.predictClass(table)).toEqual(predictions);
    else expectWithin(found, predictions, (at) => 1e-5 * Math.max(1, Math.abs(predictions[at])));
    if (classes) expect(model.predictClass(table)).toEqual(classes);
    if (allRounds) {
      const whole = await Model.load(bytes, { allRounds: true });
      expect([model.bestRound, whole.rounds, whole.bestRound]).toEqual([
        model.rounds,
        model.rounds + 2,
        undefined,
      ]);
      expectScores(whole, table, allRounds);
    }

    const reopened = await Model.load(Buffer.from(JSON.stringify(model.toJSON())));
    expect(reopened.predict(table, { backend: "typescript" })).toEqual(found);
    const rows = Array.isArray(table)
      ? table
      : Object.values(table)[0].map((_, row) =>
          Object.fromEntries(Object.keys(table).map((key) => [key, table[key][row]])),
        );
    const singly = rows.slice(0, 64).flatMap((row) => {
      const one = model.predictOne(row);
      const values =
        typeof one === "number" ? [one] : model.classes?.map((label) => one.probabilities[label]);
      return model.task === "binary" ? values[1] : (values ?? model.outputs.map((output) => one[output]));
    });
    expect(singly).toEqual([...found.subarray(0, singly.length)]);
    if (!Array.isArray(table)) return;
    const data = Float64Array.from(table.flat(), (cell) => cell ?? NaN);
    expect(model.predict({ data, rows: table.length, columns: table[0].length })).toEqual(found);
    const absent = release.startsWith("xgboost") ? null : 0;
    expect(model.predict(sparseOf(table, (cell) => cell === absent))).toEqual(found);
  });
});
