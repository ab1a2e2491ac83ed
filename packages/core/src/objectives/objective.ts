import type { Domain } from "../data/target.ts";
import type { Engine, Steps } from "../kernels/engine.ts";
import type { FloatArray } from "../kernels/layouts.ts";
import type { LOSS_SHAPE_OPTIONS, MetricStem } from "../options/loss-table.ts";
import type { Settings } from "../options/settings.ts";
import type { Range, Typed } from "../storage/ranges.ts";
import type { Share } from "../storage/share.ts";
import type { Store } from "../storage/store.ts";
import type { Values } from "../storage/values.ts";
import type { Link } from "./links.ts";

/** What kind of thing a model predicts. `probability` is a share from 0 to 1, learned from soft labels. */
export type Task = "regression" | "binary" | "multiclass" | "multilabel" | "probability" | "ranking";

/** The numbers that shape a loss. */
export type LossShape = Pick<Settings, keyof typeof LOSS_SHAPE_OPTIONS>;

/** What a booster is fitted to. */
export interface Lesson {
  rows: number;
  outputs: number;
  /** Values, 0 or 1, or class numbers: one column for all outputs, or one for each. */
  targets: Values<FloatArray>[];
  /** Zero for rows that are held out. Empty if all rows count equally. */
  weights: Values;
  groups?: Values;
  /** Without groups, a number that each row shares with its copies, if it may have any. */
  copies?: Values<Typed>;
  /** Every rank has all the targets and weights, but only its own rows' scores and derivatives. */
  share: Share;
  /** The rows of each of this rank's pages. Within a page, scores and derivatives are stored output by output. */
  pages: Range[];
  /** Holds whatever else is worked out for each row. */
  store: Store;
}

/** Weighted first and second derivatives. A row that takes no part has zeros. */
export interface Derivatives {
  gradients: Values;
  hessians: Values;
}

/**
 * Writes the derivatives at some scores, times some weights, and raises `peaks`, which holds each output's
 * largest hessian and gradient magnitude.
 */
export type Derive = (scores: Values, weights: Values, out: Derivatives, peaks: Float64Array) => Steps<void>;

/** A loss. It may look only at the targets of rows that have weight. */
export interface Objective {
  task: Task;
  /** The metric that measures this loss. */
  metric: MetricStem;
  link: Link;
  domain?: Omit<Domain, "owner">;
  /** The option that shapes it, which its models keep. */
  shape?: keyof LossShape;
  /** What a forest, which takes a single step, does with it: averages the targets, takes that step, or refuses. */
  forest?: "mean" | "step";
  /** The best constant score of each output. */
  baseScores(lesson: Lesson, settings: Settings): number[];
  derivatives(engine: Engine, lesson: Lesson, settings: Settings): Derive;
  /** Defaults under every preset. */
  defaults?: Partial<Settings>;
  /** What the `auto` preset takes from the targets' scale. `hessian` is that of a typical row, if far below 1. */
  adapt?(lesson: Lesson, settings: Settings): Partial<Settings> & { hessian?: number };
}
