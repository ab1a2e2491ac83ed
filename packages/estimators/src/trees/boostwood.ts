// Core's own booster as an estimator. Tables go straight to it, so it reads categories, dates and text as it always does.

import {
  DATA_OPTIONS,
  Dataset,
  type DatasetOptions,
  Model,
  TRAIN_OPTIONS,
  type TrainOptions,
  train,
} from "@boostwood/core";
import type { Estimator } from "../contract/estimator.ts";
import { Fittable } from "../contract/fittable.ts";
import { type ParamTable, param } from "../contract/params.ts";
import { type ScoreOptions, usualScore } from "../contract/predictors.ts";
import { threadsFor } from "../contract/threads.ts";
import { BoostwoodError, type Label, LevelIndex, quote, type Table } from "../core.ts";
import { type FitOptions, fitOptionsOf } from "../data/examples.ts";
import { Frame } from "../data/frame.ts";
import { classesOf, compareLabels, requireList, type Targets } from "../data/labels.ts";
import { nest, normalize, tabulate } from "../data/lists.ts";
import { bothShares } from "../data/scores.ts";

const ROLES = [
  "categorical",
  "ignore",
  "include",
  "dateOrder",
  "positive",
  "group",
  "time",
  "offset",
  "absent",
] as const;

/** All the options of `train`, and those of `Dataset.from` that name columns. */
export type BoostwoodParams = TrainOptions & Pick<DatasetOptions, (typeof ROLES)[number]>;

const SPECS = [...Object.entries(TRAIN_OPTIONS), ...ROLES.map((name) => [name, DATA_OPTIONS[name]] as const)];
const PARAMS: ParamTable = Object.fromEntries(
  SPECS.map(([name, spec]) => [name, param<unknown>(spec, undefined)]),
);

function tableOf(X: Table | Frame): Table {
  return X instanceof Frame ? X.toTable(X.parts.names ? "columns" : "matrix") : X;
}

abstract class Booster extends Fittable<BoostwoodParams, { model: Model; classes: Label[] }> {
  abstract readonly estimatorType: "classifier" | "regressor";

  constructor(params?: BoostwoodParams) {
    super(params as never, PARAMS);
  }

  /** The fitted model, to export, explain or serve. */
  get model(): Model {
    return this.learned.model;
  }

  /** Each feature's share of the gain. */
  get featureImportances(): number[] {
    const gains = new Map(this.model.importance().map(({ feature, importance }) => [feature, importance]));
    return Array.from(
      normalize(Float64Array.from(this.model.features, ({ name }) => gains.get(name) as number)),
    );
  }

  /** Learns from a table and a target for each row, leaving the event loop free. It forgets any earlier fit. */
  async fit(X: Table, y: Targets, options?: FitOptions | ArrayLike<number>): Promise<this> {
    const { sampleWeight, groups, signal = this.params.signal } = fitOptionsOf(options);
    const entries = Object.entries(this.params);
    const [roles, rest] = [true, false].map((isRole) =>
      Object.fromEntries(entries.filter(([name]) => ROLES.some((role) => role === name) === isRole)),
    );
    const labels = requireList("y", y);
    const classes = this.estimatorType === "classifier" ? classesOf("y", labels) : [];
    if (classes.length === 1)
      throw new BoostwoodError(
        `${this.name} needs at least two classes, but y has only ${quote(classes[0])}.`,
      );
    const usual = classes.length === 0 ? "squared" : classes.length > 2 ? "multiclass" : "binary";
    const { objective = this.params.initialModel ? undefined : usual } = this.params;
    const data = Dataset.from(tableOf(X), {
      ...roles,
      labels,
      weight: sampleWeight ?? undefined,
      ...(groups && { group: groups }),
    });
    const model = await train(data, { ...rest, ...this.run, objective, signal }).finally(() =>
      data.dispose(),
    );
    if ((model.classes !== undefined) !== classes.length > 0 || (model.outputs && !model.classes))
      throw new BoostwoodError(
        `${this.name} cannot use the objective ${quote(model.objective)} with these options. Use train.`,
      );
    this.fitted = { model, classes };
    return this;
  }

  abstract predict(X: Table): Targets;

  /** A classifier's accuracy on some rows, or a regressor's R². */
  score(X: Table, y: Targets, options?: ScoreOptions): number {
    return usualScore(this.estimatorType === "classifier", y, this.predict(X), options);
  }

  protected get run(): Pick<TrainOptions, "threads" | "backend"> {
    return { threads: threadsFor(this.params.threads), backend: this.params.backend };
  }
}

/**
 * Boostwood's booster for classes, with the defaults of `train`.
 *
 * @example
 * const booster = await new BoostwoodClassifier({ preset: "plain", maxDepth: 4 }).fit(records, y);
 */
export class BoostwoodClassifier extends Booster {
  declare readonly name: "BoostwoodClassifier";

  get estimatorType(): "classifier" {
    return "classifier";
  }

  /** The classes, in rising order, which is that of the probabilities. */
  get classes(): Label[] {
    return this.learned.classes.slice();
  }

  /** Each row's class, as the training data gave it. */
  predict(X: Table): Label[] {
    const { model, classes } = this.learned;
    const index = LevelIndex.of(classes);
    const own = new Map(model.classes?.map((label) => [label, classes[index.find(label)]]));
    return model.predictClass(tableOf(X), this.run).map((label) => own.get(label) as Label);
  }

  /** For each row, the probability of every class. */
  predictProba(X: Table): number[][] {
    return nest(this.#shares(X), this.classes.length);
  }

  /** Each row's score for the second of two classes, or its scores for all of more. */
  decisionFunction(X: Table): Float64Array | number[][] {
    const { model, classes } = this.learned;
    const scores = model.predictRaw(tableOf(X), this.run);
    if (classes.length > 2)
      return nest(this.#arrange(scores, model.classes as Label[], -Number.MAX_VALUE), classes.length);
    if (model.positive !== undefined)
      return LevelIndex.of(classes).find(model.positive) === 1 ? scores : scores.map((score) => -score);
    const both = this.#arrange(scores, model.classes as Label[], 0);
    return tabulate(both.length / 2, (row) => both[2 * row + 1] - both[2 * row]);
  }

  #shares(X: Table): Float64Array {
    const { model } = this;
    const [shares, { positive, classes = [] }] = [model.predict(tableOf(X), this.run), model];
    if (positive === undefined) return this.#arrange(shares, classes, 0);
    return this.#arrange(bothShares(shares), [...classes.filter((own) => own !== positive), positive], 0);
  }

  /** Values for the model's classes, row by row, as values for the estimator's. */
  #arrange(values: Float64Array, own: Label[], absent: number): Float64Array {
    const { classes } = this.learned;
    const index = LevelIndex.of(classes);
    const places = own.map((label) => index.find(label));
    if (classes.every((_, at) => places[at] === at)) return values;
    const arranged = new Float64Array((values.length / own.length) * classes.length).fill(absent);
    for (let at = 0; at < values.length; at++)
      arranged[Math.floor(at / own.length) * classes.length + places[at % own.length]] = values[at];
    return arranged;
  }
}

/** Boostwood's booster for amounts, with the defaults of `train`. */
export class BoostwoodRegressor extends Booster {
  declare readonly name: "BoostwoodRegressor";

  get estimatorType(): "regressor" {
    return "regressor";
  }

  /** Each row's value. */
  predict(X: Table): Float64Array {
    return this.model.predict(tableOf(X), this.run);
  }
}

/** A model as a fitted estimator, and any estimator as it is. */
export function asEstimator(given: Estimator | Model<object>): Estimator {
  if (!(given instanceof Model)) return given;
  const classes = given.classes?.sort(compareLabels) ?? [];
  return Object.assign(classes.length > 0 ? new BoostwoodClassifier() : new BoostwoodRegressor(), {
    fitted: { model: given, classes },
  });
}
