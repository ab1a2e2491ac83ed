import { Dataset, train } from "@boostwood/core";
import {
  between,
  DecisionTreeClassifier,
  learningCurve,
  partialDependence,
  permutationImportance,
  tune,
  validationCurve,
} from "@boostwood/estimators";
import * as plot from "@boostwood/plot";
import { seeded, times } from "../../core/test/support/samples.js";

/** Names that are markup, long, Chinese, or mean something to Vega. */
export const NAMES = {
  markup: "<script>alert(1)</script>",
  long: "average_number_of_days_between_two_purchases_of_the_same_customer_last_year",
  chinese: "过去十二个月平均每月消费金额（人民币）",
  path: "a.b[0]'\\",
  inherited: "constructor",
};

const random = seeded(8);

/** Rows with those names, and a target of each kind. */
export const ROWS = times(500, () => {
  const [a, b, c, shop] = [random(), 90 * random(), 5000 * random() ** 2, Math.floor(4 * random())];
  const amount = 3 * a + Math.sin(b / 15) + c / 2500 + (shop % 2) + random();
  const features = {
    [NAMES.markup]: a,
    [NAMES.long]: b,
    [NAMES.chinese]: random() < 0.1 ? null : c,
    [NAMES.path]: ["北京", "<b>&", "上海", "toString"][shop],
    [NAMES.inherited]: new Date(1.6e12 + 6e10 * random()),
  };
  return {
    features,
    amount,
    two: amount > 3.8 ? "<i>高" : "low",
    three: ["低", "<i>", "high"][Number(amount > 2.6) + Number(amount > 3.8)],
  };
});

export const X = ROWS.map(({ features }) => features);
export const targetOf = (name) => ROWS.map((row) => row[name]);

/** A model of one of the targets, and its rounds' reports. */
export async function modelOf(name) {
  const [data, history] = [
    Dataset.from(
      X.map((row, at) => ({ ...row, "目标<u>": ROWS[at][name] })),
      { target: "目标<u>" },
    ),
    [],
  ];
  const model = await train(data, {
    preset: "plain",
    rounds: 12,
    maxDepth: 3,
    validation: [data],
    onRound: (report) => void history.push(report),
  });
  return { model, history };
}

/** One of every chart, by name. */
export async function everyChart() {
  const [{ model, history }, { model: binary }, { model: multiclass }] = await Promise.all(
    ["amount", "two", "three"].map(modelOf),
  );
  const [two, three, shares] = [targetOf("two"), targetOf("three"), binary.predict(X)];
  const pair = X.map((row) => ({ [NAMES.markup]: row[NAMES.markup], [NAMES.long]: row[NAMES.long] }));
  const tree = new DecisionTreeClassifier({ maxDepth: 4 });
  const positive = { posLabel: binary.positive };
  return {
    history: plot.plotHistory(history),
    learning: plot.plotLearningCurve(await learningCurve(tree, pair, three)),
    validation: plot.plotValidationCurve(
      await validationCurve(tree, pair, three, { paramName: "maxDepth", paramRange: [1, 2, 4, 8] }),
    ),
    tuning: plot.plotTuning(await tune(({ x }) => x * x, { x: between(-3, 9) }, { trials: 30 })),
    importance: plot.plotImportance(model),
    permutation: plot.plotImportance(await permutationImportance(model, X, targetOf("amount"))),
    partial: plot.plotPartialDependence(
      await partialDependence(multiclass, X, NAMES.chinese, { gridResolution: 20 }),
    ),
    partialPair: plot.plotPartialDependence(
      await partialDependence(model, X, [NAMES.markup, NAMES.path], { gridResolution: 12 }),
    ),
    summary: plot.plotShapSummary(binary, X),
    dependence: plot.plotDependence(model, X, NAMES.chinese),
    dependenceCategory: plot.plotDependence(model, X, NAMES.path),
    dependenceDate: plot.plotDependence(model, X, NAMES.inherited),
    waterfall: plot.plotWaterfall(multiclass, X[0]),
    roc: plot.plotRoc(two, { [NAMES.markup]: shares, 回归: model.predict(X) }, positive),
    precisionRecall: plot.plotPrecisionRecall(two, shares, positive),
    calibration: plot.plotCalibration(two, shares, positive),
    confusion: plot.plotConfusion(three, multiclass.predictClass(X)),
    residuals: plot.plotResiduals(targetOf("amount"), model.predict(X)),
    regions: plot.plotDecisionRegions(await tree.fit(pair, three), pair, three),
    tree: plot.plotTree(model, 1),
  };
}
