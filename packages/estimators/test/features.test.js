import {
  adversarialValidation,
  GroupAggregates,
  makePipeline,
  nullImportance,
  Ridge,
  SelectByNullImportance,
} from "@boostwood/estimators";
import { expect, test } from "vitest";
import { seeded, times } from "./support.js";

function draw(rows, seed, shift = 0) {
  const random = seeded(seed);
  return times(rows, () => ({
    strong: random(),
    weak: Number(random() < 0.3),
    drifting: random() + shift,
    noise: random(),
    manyLevels: `n${Math.floor(60 * random())}`,
    coin: Number(random() < 0.5),
  }));
}

test.each([1, 2, 3])(
  "null importance drops planted noise, even where its gain is the greater (seed %i)",
  async (seed) => {
    const [X, random] = [draw(1200, seed), seeded(seed + 9)];
    const y = X.map(({ strong, weak }) => 2 * strong + 0.45 * weak + 3 * random());
    const selector = await new SelectByNullImportance().fit(X, y);
    expect(selector.getFeatureNamesOut()).toEqual(["strong", "weak"]);
    expect(selector.transform(X.slice(0, 1))).toEqual([{ strong: X[0].strong, weak: X[0].weak }]);
    const [, weak, , , manyLevels] = selector.importances;
    expect(manyLevels.importance).toBeGreaterThan(weak.importance);
    if (seed === 1) expect(await nullImportance(X, y)).toEqual(selector.importances);
  },
);

test("adversarial validation names a planted shift, and nothing when there is none", async () => {
  const training = draw(1500, 1).map((row) => ({ ...row, target: 1 }));
  expect(await adversarialValidation(training, draw(1000, 2))).toMatchObject({
    auc: expect.closeTo(0.5, 1),
    differs: false,
    revealing: [],
    leftOut: ["target"],
  });
  // Shifted by s, two uniform columns are told apart with an AUC of 1/2 + s - s²/2.
  expect(await adversarialValidation(training, draw(1000, 2, 0.2))).toMatchObject({
    auc: expect.closeTo(0.68, 1),
    differs: true,
    revealing: ["drifting"],
  });
  const coupled = draw(1000, 3).map((row) => ({ ...row, noise: row.strong }));
  expect((await adversarialValidation(training, coupled)).revealing.sort()).toEqual(["noise", "strong"]);
});

test("group aggregates come from the training rows alone", async () => {
  const shops = [
    ["a", 1],
    ["a", 3],
    ["a", null],
    ["b", 10],
    [null, 7],
  ].map(([shop, price]) => ({ shop, price }));
  const step = await new GroupAggregates({
    by: "shop",
    columns: "price",
    statistics: ["count", "mean", "std", "difference"],
  }).fit(shops);
  expect(step.getFeatureNamesOut().slice(2, 4)).toEqual(["count_by_shop", "price_mean_by_shop"]);
  const added = step
    .transform([
      { shop: "a", price: 100 },
      { shop: "new", price: 1 },
      { shop: null, price: 1 },
    ])
    .map((row) => Object.values(row).slice(2));
  expect(added).toEqual([
    [3, 2, expect.closeTo(Math.SQRT2, 12), 98],
    [0, NaN, NaN, NaN],
    [1, 7, NaN, -6],
  ]);
  const X = times(40, (row) => [row % 4, row]);
  const pipeline = await makePipeline(new GroupAggregates({ by: 0, statistics: ["count"] }), new Ridge()).fit(
    X,
    X.map(([, row]) => row),
  );
  expect(pipeline.predict(X.slice(0, 2))).toEqual(pipeline.predict(X).slice(0, 2));
});
