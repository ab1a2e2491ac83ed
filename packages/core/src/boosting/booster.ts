import type { Inputs } from "../data/inputs.ts";
import type { Engine, Steps } from "../kernels/engine.ts";
import type { Learned } from "../model/model-data.ts";
import type { Derive, Lesson } from "../objectives/objective.ts";
import type { Settings } from "../options/settings.ts";
import type { Range } from "../storage/ranges.ts";
import type { Share } from "../storage/share.ts";
import type { Values } from "../storage/values.ts";

/** Rows that a booster keeps scores for. */
export interface Board {
  inputs: Inputs;
  /** Runs steps that read the inputs, and throws if the caller has changed those since the fit began. */
  guard<Result>(steps: Steps<Result>): Steps<Result>;
  offsets: Values[];
  share: Share;
  pages: Range[];
  /** Each page stores them output by output. A booster is given them at the base scores plus any offsets. */
  scores: Values;
}

/** What a booster starts from. The first board is the training rows. */
export interface Outset {
  engine: Engine;
  lesson: Lesson;
  derive: Derive;
  settings: Settings;
  boards: Board[];
  learned: Learned;
}

/** A model in the making. */
export interface Booster {
  /** Learns one more round, and brings every board's scores up to date. */
  boost(round: number, rate: number): Steps<void>;
  /** What it holds now. Later rounds do not change the result. */
  learned(): Learned;
}

/** Training rows in the form that a booster needs. */
export interface Prepared {
  /** For each feature, whether it has missing values. */
  missing: boolean[];
  /** Gives what starts the boosters of one run. They take turns, and so may share their working memory. */
  starter(): Starter;
}

/** Starts a booster. */
export type Starter = (outset: Outset) => Steps<Booster>;
