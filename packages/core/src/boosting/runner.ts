import type { TrainingSet } from "../data/training-set.ts";
import type { Engine, Steps } from "../kernels/engine.ts";
import { type Learned, learnedOf, type ModelData, roundsOf } from "../model/model-data.ts";
import { Scorer } from "../model/scorer.ts";
import { stream } from "../numeric/random.ts";
import type { Lesson } from "../objectives/objective.ts";
import type { Scores } from "../options/loss-table.ts";
import type { Settings } from "../options/settings.ts";
import type { Values } from "../storage/values.ts";
import type { Assignment } from "./assignment.ts";
import { resetBoard, scoreBoard } from "./boards.ts";
import type { Board, Booster, Prepared } from "./booster.ts";
import type { Checkpoints } from "./checkpoints.ts";
import { type Boosted, type Run, runRounds } from "./rounds.ts";

/** What all the runs of one fit have in common. */
export interface Setting {
  engine: Engine;
  training: TrainingSet;
  assignment: Assignment;
  /** The training rows first. */
  boards: Board[];
  prepare(settings: Settings): Steps<Prepared>;
  initial?: ModelData;
  checkpoints?: Checkpoints;
}

/** One run of rounds. */
export interface Order extends Pick<Run, "phase" | "style" | "rounds" | "brisk" | "deadline"> {
  /** Tells it from the fit's other runs, in a checkpoint. */
  name: string;
  settings: Settings;
  /** One for each booster. */
  lessons: Lesson[];
  /** Each is given the boosters' scores of the training rows. */
  monitors: ((scores: Values[]) => Scores)[];
  /** Set for the one run that brings every board's own scores up to date. */
  isLast?: boolean;
}

/** Runs the boosters of one fit, on the rows that it has prepared. */
export class Runner {
  readonly #setting: Setting;

  constructor(setting: Setting) {
    this.#setting = setting;
  }

  /** Starts or resumes a run, unless a checkpoint holds its outcome. */
  *run(order: Order): Steps<Boosted> {
    const { engine, checkpoints } = this.#setting;
    const ended = checkpoints?.ended.get(order.name);
    if (ended && order.isLast) yield* this.score(ended.learned[0]);
    const outcome = ended ?? (yield* engine.store.briefly(this.#boost(order)));
    if (order.phase === "search" || !outcome.timedOut) checkpoints?.ended.set(order.name, outcome);
    return outcome;
  }

  /** A board's scores under what has been learned. They last until that board is used again. */
  *score(learned: Learned, at = 0): Steps<Values> {
    const { engine, training, boards } = this.#setting;
    resetBoard(boards[at], learned.baseScores);
    if (roundsOf(learned) > 0) yield* scoreBoard(engine, boards[at], new Scorer(training.features, learned));
    return boards[at].scores;
  }

  /** What a booster holds before its first round. */
  outset(lesson: Lesson): Learned {
    const { initial, training, assignment } = this.#setting;
    const { objective, settings } = assignment;
    if (initial) return { ...learnedOf(initial), booster: settings.booster };
    const given = settings.baseScore ?? (training.examples.offsetNames ? 0 : undefined);
    const baseScores =
      given === undefined ? objective.baseScores(lesson, settings) : Array(lesson.outputs).fill(given);
    return { booster: settings.booster, baseScores, trees: [] };
  }

  *#boost({ name, settings, lessons, monitors, isLast, ...run }: Order): Steps<Boosted> {
    const { engine, assignment, boards: all, initial, checkpoints, prepare } = this.#setting;
    const { store } = engine;
    const resumed = checkpoints?.resume(name);
    const start = (yield* prepare(settings)).starter();
    const boosters: Booster[] = [];
    const scores: Values[] = [];
    for (const [fold, lesson] of lessons.entries()) {
      scores.push(fold === 0 ? all[0].scores : lesson.share.create(store, Float64Array, lesson.outputs));
      const boards = isLast ? all : [{ ...all[0], scores: scores[fold] }];
      const learned = resumed?.learned[fold] ?? this.outset(lesson);
      for (const board of boards) resetBoard(board, learned.baseScores);
      // Boosters that draw alike would err alike.
      const own =
        lessons.length > 1 ? { ...settings, seed: stream(settings.seed, "members", fold) } : settings;
      const derive = assignment.objective.derivatives(engine, lesson, own);
      boosters.push(yield* start({ engine, lesson, derive, settings: own, boards, learned }));
    }
    return yield* runRounds(boosters, settings, {
      ...run,
      now: () => all[0].share.cluster.now(),
      earlier: initial ? roundsOf(initial) : 0,
      monitors: monitors.map((monitor) => () => store.within(() => monitor(scores))),
      lossOf: (own) => assignment.panel.lossOf(own),
      best: resumed?.best,
      record: checkpoints?.recorder(name),
    });
  }
}
