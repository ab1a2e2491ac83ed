import { listOf, optional, param } from "../contract/params.ts";
import { BoostwoodError, satisfying, toggle, whole } from "../core.ts";
import type { Targets } from "../data/labels.ts";
import {
  chosenClasses,
  classesAmong,
  precisionRecallFscoreSupport,
  ZERO_DIVISION,
} from "./classification.ts";
import { LABELS, type MetricOptions, readMetric } from "./inputs.ts";

const REPORT = {
  ...LABELS,
  ...ZERO_DIVISION,
  targetNames: optional(listOf(satisfying<string>((value) => typeof value === "string", "a text"))),
  digits: param(whole(0, 16), 2),
  outputDict: param(toggle, false),
};

const HEADINGS = ["precision", "recall", "f1-score", "support"] as const;

/** A report's figures, by class and then under `macro avg` and `weighted avg`. */
export type Report = Record<string, Record<(typeof HEADINGS)[number], number>> & { accuracy?: number };

type Line = [name: string, figures: number[]];

function layOut(classes: Line[], summary: Line[], digits: number, isWeighted: boolean): string {
  const width = Math.max(digits, ...[...classes, ...summary].map(([name]) => name.length));
  // Halves are rounded to even, as Python prints them. The exact digits keep a near half from passing for one.
  const format = new Intl.NumberFormat("en", {
    minimumFractionDigits: digits,
    maximumFractionDigits: digits,
    roundingMode: "halfEven",
  });
  const fixed = (share: number) => format.format(share.toFixed(60) as `${number}`);
  const line = (name: string, cells: readonly string[]) =>
    `${name.padStart(width)} ${cells.map((cell) => ` ${cell.padStart(9)}`).join("")}\n`;
  const print = ([name, [precision, recall, score, support]]: Line, isAccuracy: boolean) =>
    line(name, [
      ...(isAccuracy ? ["", ""] : [precision, recall].map(fixed)),
      fixed(score),
      isWeighted ? support.toFixed(digits) : String(support),
    ]);
  const blocks = [
    [line("", HEADINGS)],
    classes.map((own) => print(own, false)),
    summary.map((own) => print(own, own[0] === "accuracy")),
  ];
  return blocks.map((lines) => lines.join("")).join("\n");
}

/** A table of each class's precision, recall and F1: as text, or with `outputDict` as figures. */
export function classificationReport<AsFigures extends boolean = false>(
  yTrue: Targets,
  yPred: Targets,
  options?: MetricOptions<typeof REPORT> & { outputDict?: AsFigures },
): AsFigures extends true ? Report : string {
  const { weights, labels, targetNames, digits, outputDict, zeroDivision } = readMetric(
    yTrue,
    options,
    REPORT,
  );
  const found = classesAmong(yTrue, yPred);
  const classes = chosenClasses(found, labels);
  const names = Array.from(targetNames ?? classes, String);
  if (names.length !== classes.length)
    throw new BoostwoodError(
      `Option "targetNames" has ${names.length} names, but there are ${classes.length} classes.`,
    );
  const shared = { labels: classes, sampleWeight: weights, zeroDivision };
  const each = Object.values(precisionRecallFscoreSupport(yTrue, yPred, shared));
  const lines = names.map((name, at): Line => [name, each.map((scores) => scores[at])]);
  const isComplete = found.every((own) => classes.includes(own));
  const summary = (["micro", "macro", "weighted"] as const).map(
    (average): Line => [
      average === "micro" && isComplete ? "accuracy" : `${average} avg`,
      Object.values(precisionRecallFscoreSupport(yTrue, yPred, { ...shared, average })),
    ],
  );
  if (!outputDict) return layOut(lines, summary, digits, weights !== undefined) as never;
  const named = ([name, figures]: Line) => [
    name,
    Object.fromEntries(HEADINGS.map((heading, at) => [heading, figures[at]])),
  ];
  return Object.fromEntries([
    ...lines.map(named),
    ...summary.map((own) => (own[0] === "accuracy" ? [own[0], own[1][0]] : named(own))),
  ]);
}
