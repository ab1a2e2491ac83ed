// Tables as people have them: with names, text, gaps and extra columns.
import {
  BoostwoodClassifier,
  ColumnTransformer,
  GradientBoostingRegressor,
  LinearRegression,
  LogisticRegression,
  makePipeline,
  OneHotEncoder,
  OrdinalEncoder,
  PolynomialFeatures,
  RandomForestClassifier,
  SimpleImputer,
  StackingClassifier,
  StandardScaler,
} from "@boostwood/estimators";
import { expect, test } from "vitest";
import { sample, times } from "./support.js";

const { X, amounts, twos } = sample(120);
const records = X.map(([a, b], row) => ({
  id: `row ${row}`,
  size: row % 7 === 0 ? null : a,
  town: row % 11 === 0 ? null : b > 0 ? "Leeds" : "York",
}));
const prepare = (numbers = ["size"]) =>
  new ColumnTransformer([
    ["numbers", makePipeline(new SimpleImputer(), new StandardScaler()), numbers],
    [
      "words",
      makePipeline(
        new SimpleImputer({ strategy: "constant" }),
        new OneHotEncoder({ handleUnknown: "ignore" }),
      ),
      ["town"],
    ],
  ]);

test("a pipeline over records needs only the columns that it uses, and names what it makes", async () => {
  const model = await makePipeline(prepare(), new LogisticRegression()).fit(records, twos);
  expect(model.getFeatureNamesOut()).toEqual([
    "numbers__size",
    "words__town_Leeds",
    "words__town_York",
    "words__town_missing_value",
  ]);
  expect(
    model.predict([
      { town: "Paris", size: 0.9 },
      { town: "York", size: -0.9 },
    ]),
  ).toEqual([1, 0]);
});

test("numbers that came as text, with marks for gaps, give the same table", async () => {
  const spelled = records.map((record) => ({
    ...record,
    size: record.size === null ? "NA" : String(record.size),
  }));
  expect(await prepare({ type: "number" }).fitTransform(spelled)).toEqual(
    await prepare().fitTransform(records),
  );
});

test("a stack passes categories through to the booster", async () => {
  const booster = () => new BoostwoodClassifier({ preset: "plain", rounds: 5, ignore: ["id"] });
  const stack = await new StackingClassifier([booster()], {
    finalEstimator: booster(),
    passthrough: true,
  }).fit(records, twos);
  expect(stack.finalEstimator.model.features.map(({ name }) => name)).toEqual([
    "stacked_boostwoodclassifier_0",
    "size",
    "town",
  ]);
});

test("an unknown category is named, and a missing one stays missing", async () => {
  const towns = [{ town: "York" }, { town: "Leeds" }];
  const encoder = await new OrdinalEncoder().fit(towns);
  expect(encoder.transform([{ town: "York" }, { town: null }])).toEqual([[1], [NaN]]);
  expect(() => encoder.transform([...towns, { town: "Hull" }])).toThrow(
    /"town" has the unknown category "Hull" at row 2/,
  );
});

test("an imputer drops an empty column, and takes another mark for a gap", async () => {
  const rows = [
    [NaN, -1, 4],
    [NaN, 2, -1],
    [NaN, 4, 6],
  ];
  expect(await new SimpleImputer({ missingValues: -1 }).fitTransform(rows)).toEqual([
    [3, 4],
    [2, 5],
    [4, 6],
  ]);
  expect((await new SimpleImputer({ keepEmptyFeatures: true }).fitTransform(rows))[0]).toEqual([0, -1, 4]);
});

test.each([
  [new LogisticRegression(), records, /"id".*OneHotEncoder/],
  [new LogisticRegression(), X.with(5, [1, NaN, 1, 1]), /Column 1 has no value at row 5.*SimpleImputer/],
  [new RandomForestClassifier(), X.with(5, [1, Infinity, 1, 1]), /Column 1 is Infinity at row 5/],
  [new PolynomialFeatures(100), X, /more than 1000000 products/],
  [prepare(["sise"]), records, /"sise"/],
  [new StandardScaler(), [], /no rows|rows/],
])("a table that cannot be learned is refused with its place (%#)", async (estimator, table, message) => {
  await expect(estimator.fit(table, twos)).rejects.toThrow(message);
});

test("values near 1e9 keep their differences", async () => {
  const far = X.map((row) => row.map((cell) => cell + 1e9));
  const near = (values) => Array.from(values, (value) => expect.closeTo(value, 5));
  expect((await new StandardScaler().fit(far)).var).toEqual(near((await new StandardScaler().fit(X)).var));
  for (const given of [
    new LinearRegression(),
    new GradientBoostingRegressor({ nEstimators: 5, minSamplesLeaf: 9 }),
  ]) {
    const shifted = await given.clone().fit(
      far,
      amounts.map((amount) => amount + 1e9),
    );
    expect([...shifted.predict(far)].map((value) => value - 1e9)).toEqual(
      near((await given.fit(X, amounts)).predict(X)),
    );
  }
});

test("columns that repeat share their coefficient", async () => {
  const { coef } = await new LinearRegression().fit(
    times(9, (row) => [row, row, 5]),
    times(9, (row) => 2 * row),
  );
  expect(coef).toEqual([1, 1, 0].map((value) => expect.closeTo(value, 9)));
});

test("a change to the caller's table during a fit does not reach it", async () => {
  const matrix = { data: Float64Array.from(X.flat()), rows: 120, columns: 4 };
  const fitting = new RandomForestClassifier().fit(matrix, twos);
  matrix.data.fill(0);
  expect((await fitting).predictProba(X)).toEqual(
    (await new RandomForestClassifier().fit(X, twos)).predictProba(X),
  );
});
