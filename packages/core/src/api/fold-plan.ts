import { type Assignment, settleAssignment } from "../boosting/assignment.ts";
import { chooseFolds, type FoldOptions, type Folds } from "../boosting/folds.ts";
import { Selection } from "../boosting/selection.ts";
import type { Circumstances } from "../boosting/trainer.ts";
import type { TrainingSet } from "../data/training-set.ts";
import type { Engine, Steps } from "../kernels/engine.ts";
import type { Truth } from "../metrics/panel.ts";
import { stream } from "../numeric/random.ts";
import type { Scores } from "../options/loss-table.ts";
import type { GivenOptions } from "../options/settings.ts";
import { read, type Values } from "../storage/values.ts";
import { fitSteps } from "./fit.ts";
import type { Model } from "./model.ts";

/** A model, and what it says of the rows that its fold held out. */
export interface FoldFit<Row extends object> {
  model: Model<Row>;
  held: Selection;
  predictions: Values;
  truth: Truth;
  scores: Scores;
}

/** A data set's rows in folds, which share one copy of them and of their bins. */
export class FoldPlan {
  readonly folds: Folds;
  readonly assignment: Assignment;
  readonly #engine: Engine;
  readonly #training: TrainingSet;

  /** Each `repeat` deals the rows anew. */
  constructor(engine: Engine, training: TrainingSet, options: GivenOptions, wanted: FoldOptions, repeat = 0) {
    const { times, kept } = training.examples;
    this.assignment = settleAssignment(engine.store, training, options, "internal");
    const { problem, lesson, settings } = this.assignment;
    const pool = { ...lesson, times, classes: problem.classes && lesson.targets[0] };
    this.folds = chooseFolds(pool, kept, wanted, (stream(settings.seed, "folds") + repeat) >>> 0);
    this.#engine = engine;
    this.#training = training;
  }

  /** Trains on the rows that a fold may learn from. If it `watches`, those that it holds out are its validation set. */
  *fit<Row extends object>(
    fold: number,
    options: GivenOptions,
    { checkpoint, watches }: Pick<Circumstances, "checkpoint"> & { watches?: boolean } = {},
  ): Steps<FoldFit<Row>> {
    const [engine, { foldOf, split }, { lesson, objective }] = [this.#engine, this.folds, this.assignment];
    const isBarred = (own: number) => Number(split === "time" ? own >= fold : own === fold);
    const barred = engine.store.tabulate(lesson.rows, (range) =>
      Uint8Array.from(read(foldOf, range), isBarred),
    );
    const select = (pages: typeof lesson.pages) => new Selection({ ...lesson, pages }, foldOf, [fold]);
    const circumstances = { barred, checkpoint, watched: watches ? select : undefined };
    const [model, fitted] = yield* fitSteps<Row>(engine, this.#training, [], options, circumstances);
    const held = select(fitted.pages);
    const predictions = held.pick(fitted.scores, (picked) => objective.link(engine, picked, lesson.outputs));
    const truth = held.truth(lesson);
    return {
      model,
      held,
      predictions,
      truth,
      scores: fitted.validation[0] ?? fitted.panel.judge(truth, engine.store)(predictions),
    };
  }
}
