// Metrics of predicted classes.

import { either, optional, param, positive } from "../contract/params.ts";
import { BoostwoodError, choice, type Label, quote, quoteList, satisfying, toggle, total } from "../core.ts";
import { zeros } from "../data/content.ts";
import { classesOf, compareLabels, findCodes, requireList, type Targets } from "../data/labels.ts";
import { nest, normalize, times } from "../data/lists.ts";
import { LABELS, type MetricOptions, POSITIVE, positivePlace, readMetric } from "./inputs.ts";

/** Every class that is true or predicted, in order. */
export function classesAmong(yTrue: Targets, yPred: Targets): Label[] {
  const [real, guessed] = [
    classesOf("yTrue", yTrue),
    classesOf("yPred", requireList("yPred", yPred, yTrue.length)),
  ];
  if (typeof real[0] !== typeof guessed[0])
    throw new BoostwoodError(
      `yTrue holds the ${typeof real[0]} ${quote(real[0])}, but yPred the ${typeof guessed[0]} ${quote(guessed[0])}. Both must be of one type.`,
    );
  return [...new Set([...real, ...guessed])].sort(compareLabels);
}

/** The weight of the rows that are of a class, that are said to be, and that are both. */
interface Tally {
  support: number;
  predicted: number;
  hits: number;
}

function talliesOf(
  yTrue: Targets,
  yPred: Targets,
  classes: readonly Label[],
  weights?: Float64Array,
): Tally[] {
  const tallies = classes.map(() => ({ support: 0, predicted: 0, hits: 0 }));
  const [real, guessed] = [findCodes(yTrue, classes), findCodes(yPred, classes)];
  for (let row = 0; row < real.length; row++) {
    const weight = weights ? weights[row] : 1;
    if (real[row] >= 0) tallies[real[row]].support += weight;
    if (guessed[row] >= 0) tallies[guessed[row]].predicted += weight;
    if (real[row] >= 0 && real[row] === guessed[row]) tallies[real[row]].hits += weight;
  }
  return tallies;
}

function pooled(tallies: Tally[]): Tally {
  const sum = (key: keyof Tally) => total(tallies.map((tally) => tally[key]));
  return { support: sum("support"), predicted: sum("predicted"), hits: sum("hits") };
}

const ACCURACY = { normalize: param(toggle, true) };

/** The share of the rows whose class is predicted, or without `normalize` their number. */
export function accuracyScore(
  yTrue: Targets,
  yPred: Targets,
  options?: MetricOptions<typeof ACCURACY>,
): number {
  const { weights, normalize: isShare } = readMetric(yTrue, options, ACCURACY);
  const { hits, support } = pooled(talliesOf(yTrue, yPred, classesAmong(yTrue, yPred), weights));
  return isShare ? hits / support : hits;
}

const BALANCED = { adjusted: param(toggle, false) };

/** The mean recall of the true classes. If `adjusted`, chance scores 0. */
export function balancedAccuracyScore(
  yTrue: Targets,
  yPred: Targets,
  options?: MetricOptions<typeof BALANCED>,
): number {
  const { weights, adjusted } = readMetric(yTrue, options, BALANCED);
  const present = talliesOf(yTrue, yPred, classesAmong(yTrue, yPred), weights).filter(
    ({ support }) => support > 0,
  );
  const sum = total(present.map(({ hits, support }) => hits / support));
  return adjusted ? (sum - 1) / (present.length - 1) : sum / present.length;
}

const CONFUSION = { ...LABELS, normalize: optional(choice("true", "pred", "all")) };

/** How many rows of each true class, down, are given each class, across. */
export function confusionMatrix(
  yTrue: Targets,
  yPred: Targets,
  options?: MetricOptions<typeof CONFUSION>,
): number[][] {
  const { weights, labels, normalize: over } = readMetric(yTrue, options, CONFUSION);
  const classes = chosenClasses(classesAmong(yTrue, yPred), labels);
  const size = classes.length;
  const [down, across] = (over === "pred" ? [yPred, yTrue] : [yTrue, yPred]).map((own) =>
    findCodes(own, classes),
  );
  const counts = zeros(size, size).data as Float64Array;
  for (let row = 0; row < down.length; row++)
    if (down[row] >= 0 && across[row] >= 0)
      counts[down[row] * size + across[row]] += weights ? weights[row] : 1;
  const rows = nest(over ? normalize(counts, over === "all" ? size * size : size) : counts, size);
  return over === "pred" ? times(size, (real) => rows.map((row) => row[real])) : rows;
}

/** The classes that option `labels` names, or else all those found. */
export function chosenClasses(found: Label[], labels: ArrayLike<Label> | null): Label[] {
  const chosen = labels ? Array.from(labels) : found;
  if (
    labels &&
    (new Set(chosen).size < chosen.length || chosen.some((own) => typeof own !== typeof found[0]))
  )
    throw new BoostwoodError(
      `Option "labels" must name classes such as ${quoteList(found)}, once each, not ${quoteList(chosen)}.`,
    );
  return chosen;
}

/** What a share of no rows counts as. */
export const ZERO_DIVISION = {
  zeroDivision: param(
    either(
      choice("warn"),
      satisfying<number>((value) => [0, 1, NaN].includes(value as number), "0, 1 or NaN"),
    ),
    0,
  ),
};

const AVERAGES = choice("binary", "micro", "macro", "weighted");
const SHARES = { ...LABELS, ...POSITIVE, ...ZERO_DIVISION, average: optional(AVERAGES, "binary") };
const BETA = { beta: param(positive, 1) };

type Average = "binary" | "micro" | "macro" | "weighted";
type ShareOptions<Over, More = unknown> = MetricOptions<Omit<typeof SHARES, "average"> & More> & {
  average?: Over;
};
type Averaged<Over> = Over extends null ? number[] : number;

/** Precision, recall and their harmonic mean, with the weight of the true rows. */
export type ClassScores<Value = number> = Record<"precision" | "recall" | "fscore" | "support", Value>;

/** Those scores for each class, or with `average` over all of them. */
export function precisionRecallFscoreSupport<Over extends Average | null = null>(
  yTrue: Targets,
  yPred: Targets,
  options: ShareOptions<Over, typeof BETA> = {},
): ClassScores<Averaged<Over>> {
  const { weights, labels, posLabel, zeroDivision, average, beta } = readMetric(yTrue, options, {
    ...SHARES,
    ...BETA,
    average: optional(AVERAGES),
  });
  const found = classesAmong(yTrue, yPred);
  if (average === "binary" && found.length > 2)
    throw new BoostwoodError(
      `There are ${found.length} classes. Set option "average" to micro, macro, weighted or null.`,
    );
  const classes =
    average === "binary" ? [found[positivePlace(found, posLabel)]] : chosenClasses(found, labels);
  const each = talliesOf(yTrue, yPred, classes, weights);
  const tallies = average === "micro" ? [pooled(each)] : each;
  const fallback = zeroDivision === "warn" ? 0 : zeroDivision;
  const over = (part: (tally: Tally) => number, whole: (tally: Tally) => number) => {
    const shares = tallies.map((tally) => (whole(tally) > 0 ? part(tally) / whole(tally) : fallback));
    if (average === null) return shares;
    const counted = tallies.map(({ support }, at) =>
      Number.isNaN(shares[at]) ? 0 : average === "weighted" ? support : 1,
    );
    const mass = total(counted);
    return mass > 0
      ? total(shares.map((share, at) => counted[at] && share * counted[at])) / mass
      : total(shares) / shares.length;
  };
  return {
    precision: over(
      ({ hits }) => hits,
      ({ predicted }) => predicted,
    ),
    recall: over(
      ({ hits }) => hits,
      ({ support }) => support,
    ),
    fscore: over(
      ({ hits }) => (1 + beta * beta) * hits,
      ({ support, predicted }) => beta * beta * support + predicted,
    ),
    support: average === null ? tallies.map(({ support }) => support) : pooled(each).support,
  } as ClassScores<Averaged<Over>>;
}

/** A score of the class of interest, or with `average` of all the classes. */
export type ClassMetric<More = unknown> = <Over extends Average | null = "binary">(
  yTrue: Targets,
  yPred: Targets,
  options?: ShareOptions<Over, More>,
) => Averaged<Over>;

function scoreBy<More>(key: keyof ClassScores, table: typeof SHARES & More): ClassMetric<More> {
  return (yTrue, yPred, options) => {
    const { weights, ...checked } = readMetric(yTrue, options, table as typeof SHARES);
    return precisionRecallFscoreSupport(yTrue, yPred, checked)[key] as never;
  };
}

/** The share of the rows said to be of a class that are. */
export const precisionScore: ClassMetric = scoreBy("precision", SHARES);

/** The share of the rows of a class that are found. */
export const recallScore: ClassMetric = scoreBy("recall", SHARES);

/** The harmonic mean of those two. */
export const f1Score: ClassMetric = scoreBy("fscore", SHARES);

/** The same, where recall counts `beta` times as much. */
export const fbetaScore = scoreBy<typeof BETA>("fscore", { ...SHARES, ...BETA });
