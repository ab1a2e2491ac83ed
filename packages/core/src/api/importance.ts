import type { Inputs } from "../data/inputs.ts";
import type { TrainingSet } from "../data/training-set.ts";
import { BoostwoodError } from "../error.ts";
import { type Explainer, requireRoom } from "../explain/explainer.ts";
import { BY_STRUCTURE } from "../explain/structure.ts";
import type { Engine } from "../kernels/engine.ts";
import { pairPlace } from "../kernels/shap.ts";
import { startScores } from "../model/forest.ts";
import { totalWeight, weightOf } from "../numeric/mean.ts";
import { objectiveOf } from "../objectives/index.ts";
import { checkOptions } from "../options/check.ts";
import { IMPORTANCE_OPTIONS } from "../options/explain-table.ts";
import type { OptionsOf } from "../options/spec.ts";
import { RUN_OPTIONS } from "../options/table.ts";
import { read } from "../storage/values.ts";
import { type Dataset, startJob } from "./dataset.ts";
import { type Entrant, judgeOf, panelOf } from "./evaluate.ts";
import type { RunOptions } from "./runtime.ts";

/** The options of `importance`. */
export type ImportanceOptions = Omit<OptionsOf<typeof IMPORTANCE_OPTIONS>, "data"> &
  RunOptions & { data?: Dataset<object> };

/** How much a feature matters. */
export interface Importance {
  feature: string;
  importance: number;
}

/** How much two features matter together, beyond what each does alone. */
export interface Interaction {
  features: [string, string];
  strength: number;
}

interface Study extends Entrant {
  engine: Engine;
  set: TrainingSet;
  inputs: Inputs;
  explainer: Explainer;
}

function onData<Result>(
  entrant: Entrant,
  data: unknown,
  options: RunOptions,
  work: (study: Study) => Result,
): Result {
  const {
    engine,
    sets: [set],
    end,
  } = startJob([[data, `Option "data"`]], options, false);
  try {
    const inputs = engine.finishSync(set.inputsFor(entrant.model.schema));
    return work({ ...entrant, engine, set, inputs, explainer: entrant.predictor.explainer });
  } finally {
    end();
  }
}

/** For each run of the explainer's sums, its mean size over the rows, added up over the outputs. */
function meanSizes({ engine, set, inputs, explainer }: Study, pairs: boolean): Float64Array {
  const { weights } = set.examples;
  const sizes = new Float64Array(explainer.runs(pairs));
  engine.finishSync(
    explainer.each(engine, inputs, pairs, (range, sums) => {
      const [rows, own] = [range[1] - range[0], read(weights, range)];
      for (let run = 0, at = 0; at < sums.length; run = (run + 1) % sizes.length)
        for (let row = 0; row < rows; row++) sizes[run] += weightOf(own, row) * Math.abs(sums[at++]);
    }),
  );
  const mass = totalWeight(inputs.rows, weights);
  return sizes.map((size) => size / mass);
}

/** How much the loss rises when each used feature's SHAP value is taken out of the scores. */
function lossChanges(study: Study, { metric }: ImportanceOptions): Float64Array {
  const { engine, set, inputs, explainer, model } = study;
  const [{ rows }, { used, bias }, objective] = [inputs, explainer, objectiveOf(model)];
  requireRoom(rows * bias.length * used.length, "Give fewer rows");
  const parts = used.map(() => new Float64Array(rows * bias.length));
  const scores = startScores(
    new Float64Array(rows * bias.length),
    bias,
    model.schema.offset ? set.examples.offsets : [],
  );
  engine.finishSync(
    explainer.each(engine, inputs, false, ([begin, end], sums) => {
      for (let run = 0, from = 0; from < sums.length; run++) {
        const [part, first] = [parts[run % used.length], Math.floor(run / used.length) * rows];
        for (let at = first + begin; at < first + end; at++) {
          part[at] = sums[from++];
          scores[at] += part[at];
        }
      }
    }),
  );
  const panel = panelOf([study], { metric: metric ?? objective.metric });
  const judge = judgeOf(engine, [study], panel, set.examples);
  const lossOf = (own: Float64Array) => panel.lossOf(judge(study, objective.link(engine, own, bias.length)));
  const whole = lossOf(scores);
  return Float64Array.from(parts, (part) => lossOf(scores.map((score, at) => score - part[at])) - whole);
}

function importancesOf(entrant: Entrant, options: ImportanceOptions): Float64Array {
  const { model } = entrant;
  const { type = "totalGain", data } = options;
  if (type !== "shap" && type !== "lossChange") {
    if (model.linear)
      throw new BoostwoodError(
        `A linear model has no splits. Read its coefficients, or set option "type" to shap.`,
      );
    return BY_STRUCTURE[type](model);
  }
  return onData(entrant, data, options, (study) => {
    const all = new Float64Array(model.schema.features.length);
    for (const [at, value] of (type === "shap"
      ? meanSizes(study, false)
      : lossChanges(study, options)
    ).entries())
      all[study.explainer.used[at]] = value;
    return all;
  });
}

/** Every feature's importance, the greatest first. */
export function importance(entrant: Entrant, given: ImportanceOptions): Importance[] {
  const values = importancesOf(entrant, checkOptions(given, { ...IMPORTANCE_OPTIONS, ...RUN_OPTIONS }));
  return entrant.model.schema.features
    .map(({ name }, at) => ({ feature: name, importance: values[at] }))
    .sort((a, b) => b.importance - a.importance);
}

/** The pairs that interact at all, the strongest first. */
export function interactionStrength(entrant: Entrant, data: unknown, given: RunOptions): Interaction[] {
  return onData(entrant, data, checkOptions(given, RUN_OPTIONS), (study) => {
    const [{ used }, sizes] = [study.explainer, meanSizes(study, true)];
    const found: Interaction[] = [];
    for (let one = 0; one < used.length; one++) {
      for (let other = 0; other < one; other++) {
        const strength = sizes[pairPlace(one, other, used.length)];
        const pair = [used[one], used[other]].sort((a, b) => a - b);
        if (strength > 0)
          found.push({
            features: pair.map((at) => entrant.model.schema.features[at].name) as [string, string],
            strength,
          });
      }
    }
    return found.sort((a, b) => b.strength - a.strength);
  });
}
