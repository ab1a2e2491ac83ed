// The three parts of a report: what was trained, how good it is, and what drives it.

import { type Model, toolkit } from "@boostwood/core";
import type { Chart } from "../chart.ts";
import { Explanation } from "../explanation.ts";
import { plotImportance } from "../importance.ts";
import { plotCalibration, plotConfusion, plotPrecisionRecall, plotResiduals, plotRoc } from "../quality.ts";
import { dependenceChart, summaryChart } from "../shap.ts";
import { brief } from "../text.ts";
import { Html, html } from "./html.ts";

type Sample = toolkit.ModelSample;

const { likeliest, total } = toolkit;

/** So many features have a chart of their own, so many are listed, and so many classes are named. */
const MOST = { charted: 4, listed: 300, classes: 12 };

const BOOSTERS = {
  tree: "Boosted trees",
  dart: "Boosted trees with dropout",
  forest: "A forest",
  linear: "A linear model",
};

const MEANINGS: Record<string, string> = {
  rmse: "The typical error, with large ones counting more. Less is better.",
  mae: "The mean size of an error. Less is better.",
  mape: "The mean error as a share of the target. Less is better.",
  r2: "The share of the target's variance that is explained. 1 is perfect.",
  logLoss: "How surprised the model is by the true classes. Less is better.",
  accuracy: "The share of rows whose class is right.",
  auc: "The chance that a positive row outscores a negative one. 0.5 is guessing.",
  prAuc: "The mean precision at which positive rows are found.",
  f1: "The harmonic mean of precision and recall.",
};

const whole = (count: number) => count.toLocaleString("en");
const percent = (share: number) => (share === 0 ? "" : `${brief(100 * share)}%`);

async function gallery(charts: Chart[]): Promise<Html> {
  const drawn = await Promise.all(charts.map((chart) => chart.toSVG()));
  return html`<div class="charts">${drawn.map((svg) => new Html(svg))}</div>`;
}

/** What the model is. */
export function trained(model: Model<object>): Html {
  const { task, classes, positive, features, recipe, threshold, booster, rounds } = model;
  const types = [...Map.groupBy(features, ({ type }) => type)].map(([type, own]) => `${own.length} ${type}`);
  const named =
    classes &&
    `${classes.slice(0, MOST.classes).join(", ")}${classes.length > MOST.classes ? " and more" : ""}`;
  const facts = [
    [
      "Task",
      classes
        ? `Choose among ${classes.length} classes: ${named}`
        : `${task[0].toUpperCase()}${task.slice(1)}`,
    ],
    [
      "Class of interest",
      threshold !== undefined && `${positive}, predicted above a probability of ${brief(threshold)}`,
    ],
    ["Outputs", model.outputs?.join(", ")],
    ["Features", `${whole(features.length)}: ${types.join(", ")}`],
    ["Model", `${BOOSTERS[booster]}, ${whole(rounds)} rounds, ${model.objective} loss`],
    [
      "Settings",
      recipe &&
        `The ${recipe.preset} preset${recipe.styles.length > 1 ? `, blending ${recipe.styles.length} styles of trees` : ""}`,
    ],
  ] as const;
  return html`<h2>What was trained</h2><table>${facts.map(([name, value]) => value && html`<tr><th>${name}</th><td>${value}</td></tr>`)}</table>`;
}

/** How a constant would do on the sampled rows, in words. */
function baseline({ classes, task }: Model<object>, { outcomes }: Sample): string | undefined {
  const mass = total(outcomes.map(({ weight }) => weight));
  if (classes) {
    const shares = [...Map.groupBy(outcomes, ({ target }) => target).values()].map(
      (own) => total(own.map(({ weight }) => weight)) / mass,
    );
    return `For comparison, always naming the commonest class would have an accuracy of ${brief(Math.max(...shares))}.`;
  }
  const mean = total(outcomes.map(({ target, weight }) => target * weight)) / mass;
  const error = Math.sqrt(total(outcomes.map(({ target, weight }) => weight * (target - mean) ** 2)) / mass);
  return task === "regression"
    ? `For comparison, always predicting the mean, ${brief(mean)}, would have an RMSE of ${brief(error)}.`
    : undefined;
}

function qualityCharts(
  { classes, positive, task, threshold, targets }: Model<object>,
  { outcomes }: Sample,
): Chart[] {
  const sampleWeight = outcomes.map(({ weight }) => weight);
  const scoreAt = (output: number) => outcomes.map(({ predictions }) => predictions[output]);
  if (!classes) {
    const output = targets ? 0 : outcomes[0].predictions.length >> 1;
    const title = targets ? `Residuals of ${targets[0]}` : "Residuals";
    return task === "regression" || task === "probability"
      ? [
          plotResiduals(
            outcomes.map(({ target }) => target),
            scoreAt(output),
            { title },
          ),
        ]
      : [];
  }
  const real = outcomes.map(({ target }) => classes[target]);
  const ranked =
    task === "binary" ? classes.toSorted((a, b) => Number(a === positive) - Number(b === positive)) : classes;
  const guesses = outcomes.map(
    ({ predictions }) => ranked[likeliest(predictions, predictions.length, 0, threshold)],
  );
  const confusion = plotConfusion(real, guesses, { sampleWeight });
  if (task !== "binary" || new Set(real).size < 2) return [confusion];
  const options = { posLabel: positive, sampleWeight, width: 250, height: 250 };
  return [
    ...[plotRoc, plotPrecisionRecall, plotCalibration].map((plot) => plot(real, scoreAt(0), options)),
    confusion,
  ];
}

/** How good it is on the rows. */
export async function quality(model: Model<object>, sample: Sample): Promise<Html> {
  const { rows, scores, outcomes } = sample;
  const lines = Object.entries(scores).map(
    ([name, score]) =>
      html`<tr><th>${name}</th><td class="figure">${Number((score as number).toPrecision(4))}</td><td>${MEANINGS[name]}</td></tr>`,
  );
  return html`<h2>How good it is</h2>
<p>These scores are of ${whole(rows)} rows. They tell how the model will do only if it was not trained on those rows.</p>
<table>${lines}</table>
<p>${!model.targets && baseline(model, sample)}</p>
${await gallery(qualityCharts(model, sample))}
${outcomes.length < rows && html`<p class="note">The charts and the comparison are of a random ${whole(outcomes.length)} rows.</p>`}`;
}

/** What its predictions rest on. */
export async function drivers(model: Model<object>, { explained, columns }: Sample): Promise<Html> {
  const explanation = new Explanation(model, explained);
  const { features } = explanation;
  const sizes = new Float64Array(features.length + 1);
  for (const { shap } of explained)
    for (const [at, value] of shap.entries()) sizes[at % sizes.length] += Math.abs(value);
  const all = total(sizes.subarray(0, features.length)) || 1;
  const ranked = [...features.keys()].sort((a, b) => sizes[b] - sizes[a]);
  const rates = new Map(columns.map((column) => [column.name, column]));
  const lines = ranked.slice(0, MOST.listed).map((at) => {
    const { missingRate = 0, unseenRate = 0 } = rates.get(features[at].name) ?? {};
    const figures = [sizes[at] / all, missingRate, unseenRate].map(
      (share) => html`<td class="figure">${percent(share)}</td>`,
    );
    return html`<tr><td>${features[at].name}</td>${figures}</tr>`;
  });
  const shares = ranked.map((at) => ({ feature: features[at].name, importance: (100 * sizes[at]) / all }));
  const leading = explanation.ranked.slice(0, MOST.charted).filter((at) => sizes[at] > 0);
  return html`<h2>What drives it</h2>
<p>Each prediction is shared out among the features by SHAP values, here for ${whole(explained.length)} rows. They show what the model relies on, not what causes the outcome.</p>
${await gallery([plotImportance(shares, { title: "Share of the influence, %", top: 12, width: 240 }), summaryChart(explanation, { width: 280 })])}
<h3>The leading features, one by one</h3>
${await gallery(leading.map((at) => dependenceChart(explanation, at, {})))}
<details><summary>${features.length > MOST.listed ? `The first ${MOST.listed} features` : "Every feature"}, with its gaps in these rows</summary>
<table><tr><th>feature</th><th>influence</th><th>missing</th><th>new category</th></tr>${lines}</table></details>`;
}
