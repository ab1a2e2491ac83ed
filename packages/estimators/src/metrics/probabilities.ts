// Metrics of a classifier's probabilities or decisions.

import type { Decisions } from "../contract/estimator.ts";
import { optional, param } from "../contract/params.ts";
import { BoostwoodError, choice, isList, type Label, meanOf, quote, quoteList, total } from "../core.ts";
import { classesOf, compareLabels, findCodes, type Targets } from "../data/labels.ts";
import { dot, flatten, NONE, sumByCode, tabulate, take, times, where } from "../data/lists.ts";
import { chosenClasses } from "./classification.ts";
import { positivesOf } from "./curves.ts";
import { LABELS, type MetricOptions, measured, POSITIVE, readMetric } from "./inputs.ts";

/** Scores row by row, for classes in rising order or only for the second of two, and each row's true class. */
interface Scored {
  values: Float64Array;
  width: number;
  codes: Float64Array;
}

function valuesOf(yScore: Decisions, rows: number): Pick<Scored, "values" | "width"> {
  if (!isList(yScore) || yScore.length !== rows)
    throw new BoostwoodError(`The scores must be an array with an entry for each of ${rows} rows.`);
  const widthOf = (own: unknown) => (isList(own) ? own.length : 1);
  const width = widthOf(yScore[0]);
  const values = flatten(yScore);
  const [faulty] = where(
    rows,
    (row) =>
      widthOf(yScore[row]) !== width ||
      yScore[row] === null ||
      Number.isNaN(total(values.subarray(row * width, (row + 1) * width))),
  );
  if (faulty !== undefined)
    throw new BoostwoodError(
      `The scores of row ${faulty} are ${quote(yScore[faulty])}, but each row needs ${width} of them.`,
    );
  return { values, width };
}

function readScored(yTrue: Targets, yScore: Decisions, labels: ArrayLike<Label> | null): Scored {
  const { values, width } = valuesOf(yScore, yTrue.length);
  const classes = chosenClasses(classesOf("yTrue", yTrue), labels).toSorted(compareLabels);
  const codes = findCodes(yTrue, classes);
  if (classes.length !== Math.max(2, width) || codes.includes(-1))
    throw new BoostwoodError(
      `The scores are for ${Math.max(2, width)} classes, which are not ${quoteList(classes)}. Name every one of them in option "labels".`,
    );
  return { values, width, codes };
}

function requireShares(values: Float64Array): void {
  const wrong = values.find((value) => value < 0 || value > 1 + 1e-9);
  if (wrong !== undefined) throw new BoostwoodError(`A probability must be from 0 to 1, not ${wrong}.`);
}

/** The mean negative logarithm of the probability of the true class. */
export function logLoss(yTrue: Targets, yProba: Decisions, options?: MetricOptions<typeof LABELS>): number {
  const { labels, weights } = readMetric(yTrue, options, LABELS);
  const { values, width, codes } = readScored(yTrue, yProba, labels);
  requireShares(values);
  const given = codes.map((code, row) =>
    Math.max(Number.EPSILON, width > 1 ? values[row * width + code] : Math.abs(1 - code - values[row])),
  );
  return measured("logLoss", codes.fill(1), given, weights);
}

const BRIER = { ...LABELS, ...POSITIVE };

/** The mean squared error of probabilities. With more than two classes it is summed over them. */
export function brierScoreLoss(
  yTrue: Targets,
  yProba: Decisions,
  options?: MetricOptions<typeof BRIER>,
): number {
  const { labels, posLabel, weights } = readMetric(yTrue, options, BRIER);
  const { values, width, codes } = isList(yProba?.[0])
    ? readScored(yTrue, yProba, labels)
    : { ...valuesOf(yProba, yTrue.length), codes: positivesOf(yTrue, posLabel) };
  requireShares(values);
  const squares = values.map(
    (share, at) =>
      (share - (width > 1 ? Number(codes[Math.floor(at / width)] === at % width) : codes[at])) ** 2,
  );
  const losses = tabulate(codes.length, (row) => total(squares.subarray(row * width, (row + 1) * width)));
  return meanOf(losses, weights ?? NONE) / (width === 2 ? 2 : 1);
}

function rocArea(positives: Float64Array, scores: Float64Array, weights?: Float64Array): number {
  return sumByCode(positives, 2, weights).includes(0) ? NaN : measured("auc", positives, scores, weights);
}

type Area = typeof rocArea;
type Average = "micro" | "macro" | "weighted";

function averaged(areas: number[], masses: ArrayLike<number>, average: Average): number {
  if (average !== "weighted") return total(areas) / areas.length;
  return (
    dot(
      tabulate(areas.length, (at) => (masses[at] > 0 ? areas[at] : 0)),
      new Float64Array(masses),
    ) / total(masses)
  );
}

function againstRest(
  area: Area,
  { values, width, codes }: Scored,
  own: number,
  weights?: Float64Array,
): number {
  return area(
    codes.map((code) => Number(code === own)),
    codes.map((_, row) => values[row * width + own]),
    weights,
  );
}

function overClasses(area: Area, scored: Scored, average: Average, weights?: Float64Array): number {
  const { values, width, codes } = scored;
  const rowOf = (at: number) => Math.floor(at / width);
  if (average === "micro")
    return area(
      values.map((_, at) => Number(codes[rowOf(at)] === at % width)),
      values,
      weights && values.map((_, at) => weights[rowOf(at)]),
    );
  return averaged(
    times(width, (own) => againstRest(area, scored, own, weights)),
    sumByCode(codes, width, weights),
    average,
  );
}

function overPairs({ values, width, codes }: Scored, average: Average, weights?: Float64Array): number {
  const masses = sumByCode(codes, width, weights);
  const present = where(width, (own) => masses[own] > 0);
  const pairs = present.flatMap((first, at) => present.slice(at + 1).map((second) => [first, second]));
  const areas = pairs.map((pair) => {
    const rows = where(codes.length, (row) => pair.includes(codes[row]));
    const own = {
      values: tabulate(
        rows.length * width,
        (at) => values[rows[Math.floor(at / width)] * width + (at % width)],
      ),
      width,
      codes: take(codes, rows),
    };
    return total(pair.map((one) => againstRest(rocArea, own, one, weights && take(weights, rows)))) / 2;
  });
  return averaged(
    areas,
    pairs.map(([first, second]) => masses[first] + masses[second]),
    average,
  );
}

const AVERAGE = { average: param(choice("micro", "macro", "weighted"), "macro") };
const ROC_AUC = { ...LABELS, ...AVERAGE, multiClass: optional(choice("ovr", "ovo")) };

/** The chance that a row of the greater class outscores one of the other, or NaN if there is only one. */
export function rocAucScore(
  yTrue: Targets,
  yScore: Decisions,
  options?: MetricOptions<typeof ROC_AUC>,
): number {
  const { labels, average, multiClass, weights } = readMetric(yTrue, options, ROC_AUC);
  if (classesOf("yTrue", yTrue).length === 1) return NaN;
  const scored = readScored(yTrue, yScore, labels);
  if (scored.width <= 2)
    return scored.width === 1
      ? rocArea(scored.codes, scored.values, weights)
      : againstRest(rocArea, scored, 1, weights);
  if (!multiClass)
    throw new BoostwoodError(`There are ${scored.width} classes. Set option "multiClass" to ovr or ovo.`);
  return multiClass === "ovr"
    ? overClasses(rocArea, scored, average, weights)
    : overPairs(scored, average, weights);
}

const AVERAGE_PRECISION = { ...LABELS, ...POSITIVE, ...AVERAGE };

/** The mean precision at which the rows of the class of interest are found. */
export function averagePrecisionScore(
  yTrue: Targets,
  yScore: Decisions,
  options?: MetricOptions<typeof AVERAGE_PRECISION>,
): number {
  const { labels, posLabel, average, weights } = readMetric(yTrue, options, AVERAGE_PRECISION);
  const area: Area = (...args) => measured("prAuc", ...args);
  const { values, width } = valuesOf(yScore, yTrue.length);
  if (width === 1) return area(positivesOf(yTrue, posLabel), values, weights);
  if (width === 2)
    throw new BoostwoodError("With two classes, give only the scores of the class of interest.");
  return overClasses(area, readScored(yTrue, yScore, labels), average, weights);
}
