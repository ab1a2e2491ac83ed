// How good some predictions are.

import { BoostwoodError, type Label, toolkit } from "@boostwood/core";
import {
  auc,
  calibrationCurve,
  confusionMatrix,
  precisionRecallCurve,
  precisionRecallFscoreSupport,
  r2Score,
  rocCurve,
  type Targets,
} from "@boostwood/estimators";
import { amount, Chart, type ChartOptions, COLOURS, colourBy, guide, readOptions, thin } from "./chart.ts";
import { brief, labelsOf, shorten, textWidth } from "./text.ts";

/** The scores of the class of interest: one model's, or several by name. */
export type Scores = ArrayLike<number> | Record<string, ArrayLike<number>>;

/** The options of a chart of two classes. */
export type ScoreOptions = ChartOptions & { posLabel?: Label; sampleWeight?: ArrayLike<number> };

/** A confusion matrix shows at most so many classes: the commonest. */
const MOST_CLASSES = 20;

const passed = toolkit.satisfying(() => true, "anything");
const UNIT = { scale: { domain: [0, 1] } };

interface Trace {
  x: number[];
  y: number[];
  note?: string;
}

interface Look {
  title: string;
  axes: [x: string, y: string];
  mark?: object;
  /** The height of the line of reference, unless that is the diagonal. */
  level?(first: Trace): number;
}

function plotTraces(
  scores: Scores,
  options: ScoreOptions,
  { title, axes, mark, level }: Look,
  trace: (own: ArrayLike<number>) => Trace,
): Chart {
  readOptions(options, { posLabel: passed, sampleWeight: passed });
  const named = Object.entries(toolkit.isList(scores) ? { "": scores as ArrayLike<number> } : scores);
  const traces = named.map(([, own]) => trace(own));
  const names = labelsOf(
    named.map(([name], at) => [shorten(name, 12), traces[at].note].filter(Boolean).join(", ")),
    30,
  );
  const values = traces.flatMap(({ x, y }, at) =>
    thin(x.map((own, order) => ({ x: own, y: y[order], order, name: names[at] }))),
  );
  const color = {
    ...colourBy("name", names),
    ...(names.length > 1 && { legend: { columns: 1, direction: "vertical" } }),
  };
  const encoding = {
    x: amount("x", axes[0], UNIT),
    y: amount("y", axes[1], UNIT),
    order: { field: "order" },
    color,
  };
  const subtitle = (names.length === 1 && names[0]) || undefined;
  const reference = guide([0, level?.(traces[0]) ?? 0], [1, level?.(traces[0]) ?? 1]);
  return new Chart(
    {
      title,
      subtitle,
      width: 280,
      height: 280,
      layer: [{ data: { values }, mark: { type: "line", ...mark }, encoding }, reference],
    },
    options,
  );
}

/** The ROC curve, with its area. */
export function plotRoc(yTrue: Targets, scores: Scores, options: ScoreOptions = {}): Chart {
  const { posLabel, sampleWeight } = options;
  return plotTraces(
    scores,
    options,
    { title: "ROC curve", axes: ["false positive rate", "true positive rate"] },
    (own) => {
      const { fpr, tpr } = rocCurve(yTrue, own, { posLabel, sampleWeight });
      if (Number.isNaN(fpr[0] + tpr[0])) throw new BoostwoodError("A ROC curve needs rows of both classes.");
      return { x: fpr, y: tpr, note: `AUC ${auc(fpr, tpr).toFixed(3)}` };
    },
  );
}

/** Precision against recall, with the average precision. The dashed line is that of guessing. */
export function plotPrecisionRecall(yTrue: Targets, scores: Scores, options: ScoreOptions = {}): Chart {
  const { posLabel, sampleWeight } = options;
  const look: Look = {
    title: "Precision and recall",
    axes: ["recall", "precision"],
    mark: { interpolate: "step-after" },
    level: ({ y }) => y[0],
  };
  return plotTraces(scores, options, look, (own) => {
    const { precision, recall } = precisionRecallCurve(yTrue, own, { posLabel, sampleWeight });
    const average = toolkit.total(recall.slice(1).map((lower, at) => (recall[at] - lower) * precision[at]));
    return { x: recall, y: precision, note: `average precision ${average.toFixed(3)}` };
  });
}

/** How often the class of interest occurs against its probability, in ten bins of equal width. */
export function plotCalibration(yTrue: Targets, probabilities: Scores, options: ScoreOptions = {}): Chart {
  const { posLabel, sampleWeight } = options;
  const look: Look = {
    title: "Calibration",
    axes: ["predicted probability", "observed share"],
    mark: { point: true },
  };
  return plotTraces(probabilities, options, look, (own) => {
    const { probPred, probTrue } = calibrationCurve(yTrue, own, { posLabel, sampleWeight, nBins: 10 });
    return { x: probPred, y: probTrue };
  });
}

/** The rows of each true class by their predicted one, shaded by their share of the true class. */
export function plotConfusion(
  yTrue: Targets,
  yPred: Targets,
  options: Omit<ScoreOptions, "posLabel"> = {},
): Chart {
  const { sampleWeight } = readOptions(options, { sampleWeight: passed });
  const all = [...new Set([...Array.from(yTrue), ...Array.from(yPred)])].sort((a, b) => (a < b ? -1 : 1));
  const { support } = precisionRecallFscoreSupport(yTrue, yPred, { sampleWeight, labels: all });
  const shown = [...all.keys()]
    .sort((a, b) => support[b] - support[a])
    .slice(0, MOST_CLASSES)
    .sort((a, b) => a - b);
  const labels = shown.map((at) => all[at]);
  const names = labelsOf(labels, 9);
  const values = confusionMatrix(yTrue, yPred, { sampleWeight, labels }).flatMap((line, real) =>
    line.map((count, guess) => {
      const share = count / (support[shown[real]] || 1);
      return {
        real: names[real],
        guess: names[guess],
        share,
        text: count > 0 || names.length < 8 ? brief(count) : "",
        ink: share > 0.55 ? "white" : "black",
      };
    }),
  );
  const side = (field: string, title: string, axis = {}) => ({
    field,
    type: "nominal",
    title,
    sort: names,
    axis: { ticks: false, domain: false, labelPadding: 4, ...axis },
  });
  const size = Math.max(200, 30 * names.length);
  const isTight = names.some((name) => 11 * textWidth(name) > size / names.length);
  const layer = [
    {
      mark: "rect",
      encoding: {
        color: amount("share", null, {
          scale: { domain: [0, 1], range: ["#f5f9fc", COLOURS.blue], interpolate: "rgb" },
          legend: null,
        }),
      },
    },
    {
      mark: { type: "text", fontSize: names.length < 6 ? 13 : 9 },
      encoding: { text: { field: "text" }, fill: { field: "ink", scale: null } },
    },
  ];
  const encoding = {
    x: side("guess", "predicted", { labelAngle: isTight ? -45 : 0 }),
    y: side("real", "true"),
  };
  const subtitle =
    all.length > names.length ? `The ${names.length} commonest of ${all.length} classes` : undefined;
  return new Chart(
    { title: "Confusion matrix", subtitle, width: size, height: size, data: { values }, encoding, layer },
    options,
  );
}

/** Each target less its prediction, against the prediction. */
export function plotResiduals(
  yTrue: ArrayLike<number>,
  yPred: ArrayLike<number>,
  options: ChartOptions = {},
): Chart {
  const subtitle = `R² ${r2Score(yTrue, yPred).toFixed(3)}`;
  const values = thin(Array.from(yPred, (x, row) => ({ x, y: yTrue[row] - x })));
  const ends = [Math.min, Math.max].map((pick) => [pick(...values.map(({ x }) => x)), 0]);
  const encoding = { x: amount("x", "prediction"), y: amount("y", "target − prediction") };
  const dots = { data: { values }, mark: { type: "circle", size: 18, opacity: 0.45 }, encoding };
  return new Chart(
    { title: "Residuals", subtitle, layer: [dots, guide(ends[0], ends[1])] },
    readOptions(options),
  );
}
