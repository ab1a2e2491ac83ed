import type { Engine, Steps } from "../kernels/engine.ts";
import { type Judge, Panel } from "../metrics/panel.ts";
import type { Learned } from "../model/model-data.ts";
import { reweigh } from "../objectives/lesson.ts";
import type { Lesson } from "../objectives/objective.ts";
import { taskOf } from "../objectives/problem.ts";
import type { Scores } from "../options/loss-table.ts";
import { widen } from "../storage/ranges.ts";
import { read, type Values, write } from "../storage/values.ts";
import type { Assignment } from "./assignment.ts";
import type { Holdout } from "./holdout.ts";
import type { Runner } from "./runner.ts";
import { Selection } from "./selection.ts";

/** The rows of a fit, with and without the weights of their classes. */
export interface Lessons {
  weighted: Lesson;
  unweighted: Lesson;
}

/** Scores of the held-out rows, and the factor that they are added with. */
export type Term = [scores: Values, factor: number];

/** Boosters on trial: what each fold may learn from, and how its scores of the other rows are judged. */
export class Trial {
  /** For each fold. */
  readonly lessons: Lesson[];
  readonly held: Selection;
  readonly #engine: Engine;
  readonly #assignment: Assignment;
  readonly #judge: Judge;
  readonly #loss: (predictions: Values) => number;

  constructor(engine: Engine, assignment: Assignment, { weighted, unweighted }: Lessons, holdout: Holdout) {
    const { panel, objective, problem, settings } = assignment;
    const folds = Array.from({ length: holdout.folds }, (_, at) => at + 1);
    this.#engine = engine;
    this.#assignment = assignment;
    this.lessons = folds.map((fold) => ({
      ...weighted,
      weights: reweigh(weighted, holdout.excluded, (own) => Number(own !== fold)),
    }));
    this.held = new Selection(weighted, holdout.held, folds);
    // The objective's own metric weighs the classes as the objective does.
    const truth = this.held.truth(weighted);
    const own = new Panel(objective.metric, { task: taskOf(problem), loss: settings });
    const judge = own.judge(truth, engine.store);
    this.#judge = settings.metric ? panel.judge(this.held.truth(unweighted), engine.store) : judge;
    this.#loss = (predictions) => own.lossOf(judge(predictions));
  }

  /** The chosen metrics, given each fold's scores of all the rows. */
  readonly monitor = (scores: Values[]): Scores => this.#judge(this.held.pick(scores, this.#link));

  /** The held-out rows' scores, each under what its own fold has learned. */
  *scoresOf(runner: Runner, learned: Learned[]): Steps<Values> {
    const { outputs } = this.lessons[0];
    const { held } = this;
    const out = this.#engine.store.create(Float64Array, held.size * outputs);
    for (const [fold, own] of learned.entries()) {
      const all = yield* runner.score(own);
      const parts = held.parts.filter((part) => part.fold === fold);
      for (const [{ among }, picked] of held.pickParts([all], parts))
        write(out, widen(among, outputs)).set(picked);
    }
    return out;
  }

  /** The predictions that follow from a sum of terms, row by row. */
  predict(terms: Term[]): Values {
    const { outputs } = this.lessons[0];
    return this.held.collect(outputs, ({ among }) => {
      const sums = new Float64Array((among[1] - among[0]) * outputs);
      for (const [scores, factor] of terms) {
        const own = read(scores, widen(among, outputs));
        for (let at = 0; at < sums.length; at++) sums[at] += factor * own[at];
      }
      return this.#link(sums);
    });
  }

  /** The chosen metrics of a sum of terms. */
  measure(terms: Term[]): Scores {
    return this.#engine.store.within(() => this.#judge(this.predict(terms)));
  }

  /** The objective's own loss of a sum of terms. */
  lossOf(terms: Term[]): number {
    return this.#engine.store.within(() => this.#loss(this.predict(terms)));
  }

  readonly #link = (scores: Float64Array): Float64Array =>
    this.#assignment.objective.link(this.#engine, scores, this.lessons[0].outputs, true);
}
