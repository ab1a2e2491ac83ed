// How a classifier of two classes does at every threshold.

import { param } from "../contract/params.ts";
import { BoostwoodError, choice, type Label, toggle, whole } from "../core.ts";
import { amountsOf, classesOf, requireList, type Targets } from "../data/labels.ts";
import { range, sumByCode, tabulate } from "../data/lists.ts";
import { quantileOf } from "../data/quantiles.ts";
import { type MetricOptions, POSITIVE, positivePlace, readMetric } from "./inputs.ts";

/** The weight of the negative and the positive rows that score at least a threshold. */
interface Point {
  threshold: number;
  wrong: number;
  right: number;
}

/** 1 for each row of the class of interest, and 0 for the others. */
export function positivesOf(yTrue: Targets, posLabel: Label | null): Float64Array {
  const classes = classesOf("yTrue", yTrue);
  const positive = classes[positivePlace(classes, posLabel)];
  return tabulate(yTrue.length, (row) => Number(yTrue[row] === positive));
}

function pointsOf(
  yTrue: Targets,
  yScore: ArrayLike<number>,
  { posLabel, weights }: { posLabel: Label | null; weights?: Float64Array },
): Point[] {
  const positives = positivesOf(yTrue, posLabel);
  const scores = amountsOf("yScore", requireList("yScore", yScore, yTrue.length));
  const order = range(0, scores.length)
    .filter((row) => weights?.[row] !== 0)
    .sort((a, b) => scores[b] - scores[a]);
  const points: Point[] = [];
  let [wrong, right] = [0, 0];
  for (const [at, row] of order.entries()) {
    if (positives[row]) right += weights?.[row] ?? 1;
    else wrong += weights?.[row] ?? 1;
    if (scores[order[at + 1]] !== scores[row]) points.push({ threshold: scores[row], wrong, right });
  }
  return points;
}

function thinned(points: Point[], matters: (before: Point, own: Point, after: Point) => boolean): Point[] {
  return points.filter(
    (own, at) => at === 0 || at === points.length - 1 || matters(points[at - 1], own, points[at + 1]),
  );
}

const ROC = { ...POSITIVE, dropIntermediate: param(toggle, true) };

/** The rates of false and true positives, as the threshold falls from infinity. */
export function rocCurve(
  yTrue: Targets,
  yScore: ArrayLike<number>,
  options?: MetricOptions<typeof ROC>,
): Record<"fpr" | "tpr" | "thresholds", number[]> {
  const checked = readMetric(yTrue, options, ROC);
  const bends = (before: Point, own: Point, after: Point) =>
    !checked.dropIntermediate ||
    (["wrong", "right"] as const).some((key) => own[key] - before[key] !== after[key] - own[key]);
  const points = [
    { threshold: Infinity, wrong: 0, right: 0 },
    ...thinned(pointsOf(yTrue, yScore, checked), bends),
  ];
  const all = points[points.length - 1];
  return {
    fpr: points.map(({ wrong }) => wrong / all.wrong),
    tpr: points.map(({ right }) => right / all.right),
    thresholds: points.map(({ threshold }) => threshold),
  };
}

const PRECISION_RECALL = { ...POSITIVE, dropIntermediate: param(toggle, false) };

/** Precision and recall as the threshold rises. They end with 1 and 0, which have no threshold. */
export function precisionRecallCurve(
  yTrue: Targets,
  yScore: ArrayLike<number>,
  options?: MetricOptions<typeof PRECISION_RECALL>,
): Record<"precision" | "recall" | "thresholds", number[]> {
  const checked = readMetric(yTrue, options, PRECISION_RECALL);
  const points = thinned(
    pointsOf(yTrue, yScore, checked),
    (before, _, after) => !checked.dropIntermediate || before.right !== after.right,
  ).reverse();
  const all = points[0].right;
  return {
    precision: [...points.map(({ right, wrong }) => right / (right + wrong)), 1],
    recall: [...points.map(({ right }) => (all > 0 ? right / all : 1)), 0],
    thresholds: points.map(({ threshold }) => threshold),
  };
}

/** The area under a curve, by trapezoids. `x` must rise or fall throughout. */
export function auc(x: ArrayLike<number>, y: ArrayLike<number>): number {
  const [across, up] = [amountsOf("x", requireList("x", x)), amountsOf("y", requireList("y", y, x.length))];
  const steps = across.subarray(1).map((value, at) => value - across[at]);
  const falls = steps.some((step) => step < 0);
  if (steps.length === 0 || (falls && steps.some((step) => step > 0)))
    throw new BoostwoodError("An area needs at least two points, whose x rises or falls throughout.");
  return steps.reduce((area, step, at) => area + (Math.abs(step) * (up[at] + up[at + 1])) / 2, 0);
}

const CALIBRATION = {
  ...POSITIVE,
  nBins: param(whole(1, 1000), 5),
  strategy: param(choice("uniform", "quantile"), "uniform"),
};

/** For each bin of probabilities that holds any, the share of its rows that are positive, and their mean probability. */
export function calibrationCurve(
  yTrue: Targets,
  yProba: ArrayLike<number>,
  options?: MetricOptions<typeof CALIBRATION>,
): Record<"probTrue" | "probPred", number[]> {
  const { posLabel, nBins, strategy, weights } = readMetric(yTrue, options, CALIBRATION);
  const shares = amountsOf("yProba", requireList("yProba", yProba, yTrue.length));
  const edges = tabulate(nBins - 1, (at) =>
    strategy === "uniform" ? (at + 1) * (1 / nBins) : quantileOf(shares, (at + 1) / nBins),
  );
  const bins = shares.map((share) => edges.reduce((below, edge) => below + Number(edge < share), 0));
  const masses = sumByCode(bins, nBins, weights);
  const [probTrue, probPred] = [positivesOf(yTrue, posLabel), shares].map((values) =>
    [
      ...sumByCode(
        bins,
        nBins,
        values.map((value, row) => value * (weights?.[row] ?? 1)),
      ),
    ].flatMap((sum, bin) => (masses[bin] > 0 ? sum / masses[bin] : [])),
  );
  return { probTrue, probPred };
}
