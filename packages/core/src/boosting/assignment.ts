import { FeatureBlocks } from "../data/blocks.ts";
import type { Examples } from "../data/examples.ts";
import type { Schema } from "../data/schema.ts";
import type { TrainingSet } from "../data/training-set.ts";
import { BoostwoodError } from "../error.ts";
import { Panel } from "../metrics/panel.ts";
import type { ModelData } from "../model/model-data.ts";
import { OBJECTIVES, objectiveOf } from "../objectives/index.ts";
import { reweigh } from "../objectives/lesson.ts";
import type { Lesson, Objective } from "../objectives/objective.ts";
import { encodeTargets, frameProblem, outputsOf, type Problem, taskOf } from "../objectives/problem.ts";
import { conflict, refuseConflicts } from "../options/conflicts.ts";
import { type GivenOptions, PLAIN_SETTINGS } from "../options/settings.ts";
import type { Store } from "../storage/store.ts";
import type { Values } from "../storage/values.ts";
import { type Plan, planFit, type Situation } from "./presets.ts";

/** Everything that is settled before a fit touches the features. */
export interface Assignment extends Plan {
  /** The options, with those that a continued model fixes. */
  given: GivenOptions;
  problem: Problem;
  objective: Objective;
  loss: ModelData["loss"];
  /** With the rows' own weights, and zeros for those that are barred. It has yet to be cut into pages. */
  lesson: Lesson;
  panel: Panel;
}

/** Gives the flagged rows a weight of 0. */
function withoutRows(lesson: Lesson, barred: Values<Uint8Array> | undefined): Lesson {
  return barred ? { ...lesson, weights: reweigh(lesson, barred, (flag) => 1 - flag) } : lesson;
}

/** Refuses data that has offsets where the model has none, or the reverse. */
export function requireSameOffsets(
  { offset }: Pick<Schema, "offset">,
  { offsetNames }: Examples,
  role: string,
): void {
  if (Boolean(offset) === Boolean(offsetNames)) return;
  throw new BoostwoodError(
    offset
      ? `${role} needs option "offset", as in training.`
      : `${role} has option "offset", but training had none.`,
  );
}

/** What a continued model fixes, once the options are known to agree with it. */
function inherit(given: GivenOptions, { objective, booster, loss }: ModelData): GivenOptions {
  const chosen = typeof given.objective === "function" ? "custom" : given.objective;
  if (objective === "custom" ? chosen !== objective : chosen && chosen !== objective)
    throw conflict(
      "objective",
      "initialModel",
      `that model needs ${objective === "custom" ? "its function again" : objective}`,
    );
  const adds = (name: string) => name === "tree" || name === "dart";
  if (given.booster && given.booster !== booster && !(adds(booster) && adds(given.booster)))
    throw conflict("booster", "initialModel", `that model is ${booster}`);
  if (given.quantiles && loss.quantiles && String(given.quantiles) !== String(loss.quantiles))
    throw conflict("quantiles", "initialModel", `that model predicts ${loss.quantiles}`);
  return { booster, ...loss, ...given };
}

/** An imported model goes on only if a fit would read its rows and form its scores as that model does. */
function refuseImported({ schema, link, treesPerRound, objective }: ModelData, { sparse }: Examples): void {
  const refuse = (reason: string) => {
    throw new BoostwoodError(`Option "initialModel" cannot go on with this imported model: ${reason}.`);
  };
  if (link || objective === "custom")
    refuse("Boostwood does not train with its objective or its way to average");
  if (treesPerRound) refuse("it has several trees for each output in a round");
  if (schema.features.some(({ missingRange }) => missingRange)) refuse("it takes some numbers as missing");
  if (sparse) refuse("that needs a dense table");
}

function refuseUnfit(problem: Problem, given: GivenOptions, examples: Examples): void {
  const { forest, task } = OBJECTIVES[problem.objective];
  if (task === "ranking" && !examples.groups)
    throw conflict("objective", "group", "lambdarank needs data whose rows are grouped into queries");
  if (problem.targets && [given.quantiles].flat().length > 1)
    throw conflict("quantiles", "target", "several quantiles take one target");
  if (given.booster !== "forest") return;
  if (!forest)
    throw conflict(
      "booster",
      "objective",
      `a forest takes a single step, which does not minimise ${problem.objective}`,
    );
  if (forest === "mean" && examples.offsetNames)
    throw conflict(
      "booster",
      "offset",
      `a forest of ${problem.objective} averages targets, and has no raw score`,
    );
}

/** Frames the problem, fills in the settings, and refuses what cannot work. */
export function settleAssignment(
  store: Store,
  training: TrainingSet,
  options: GivenOptions,
  validation: Situation["validation"],
  initial?: ModelData,
  barred?: Values<Uint8Array>,
): Assignment {
  const { examples, features } = training;
  if (initial?.schema.imported) refuseImported(initial, examples);
  const given = initial ? inherit(options, initial) : options;
  const chosen = typeof given.objective === "function" ? "custom" : given.objective;
  const { classes, positive, targets } = initial?.schema ?? {};
  const problem = initial
    ? { objective: initial.objective, classes, positive, targets }
    : frameProblem(examples, chosen);
  if (initial) requireSameOffsets(initial.schema, examples, "The data");
  refuseUnfit(problem, given, examples);

  const { booster = "tree" } = given;
  const objective = objectiveOf({ objective: problem.objective, loss: given, booster });
  const metrics = given.metric ?? objective.metric;
  const subject = { task: taskOf(problem), raw: chosen === "custom" };
  const { domains } = new Panel(metrics, { ...subject, loss: PLAIN_SETTINGS });
  const { weights, groups, inputs } = examples;
  const lesson = withoutRows(
    {
      rows: inputs.rows,
      outputs: outputsOf(problem, given),
      targets: encodeTargets(examples, problem, domains),
      weights,
      groups,
      share: training.share,
      pages: [training.share.own],
      store,
    },
    barred,
  );
  const plan = planFit(given, {
    objective,
    lesson,
    features,
    sparse: !(training.inputs() instanceof FeatureBlocks),
    validation,
  });
  const { settings } = plan;
  refuseConflicts(
    options,
    problem.objective === "custom" ? settings : { ...settings, objective: problem.objective },
  );
  const loss = objective.shape ? { [objective.shape]: structuredClone(settings[objective.shape]) } : {};
  return {
    ...plan,
    given,
    problem,
    objective,
    loss,
    lesson,
    panel: new Panel(metrics, { ...subject, loss: settings }),
  };
}
