import type { Steps } from "../kernels/engine.ts";
import { type Learned, roundsOf } from "../model/model-data.ts";
import type { Scores } from "../options/loss-table.ts";
import type { Settings } from "../options/settings.ts";
import type { RoundReport } from "../options/table.ts";
import type { Booster } from "./booster.ts";
import { rateOf } from "./schedule.ts";

/**
 * A brisk run is scored every second round after so many `rounds`, every third after twice as many, and so on up to
 * `most`. A round is its best only if it lowers the loss by the share `gain`.
 */
const BRISK = { rounds: 20, most: 5, gain: 5e-5 };

/** What the boosters held after some round, and how that scored. */
export interface Mark {
  learned: Learned[];
  scores: Scores[];
}

/** A run of rounds, and who is watching it. */
export interface Run {
  phase: RoundReport["phase"];
  style?: number;
  /** The rounds that the model had before this fit, and the most that it may add. */
  earlier: number;
  rounds: number;
  /** Each gives some rows' scores as they stand. The first decides early stopping. */
  monitors: (() => Scores)[];
  /** Set if its best round need only be found roughly. */
  brisk?: boolean;
  lossOf(scores: Scores): number;
  now(): number;
  /** The time, by `now`, after which no round starts. */
  deadline: number;
  /** The best round of an interrupted run that this one resumes. */
  best?: Mark;
  /** Told after each round, and whether the time limit makes it the last. */
  record?(boosters: Booster[], best: Mark | undefined, outOfTime: boolean): void;
}

/** The outcome of a run of rounds. */
export interface Boosted extends Mark {
  /** The round that early stopping kept, if it was on. */
  bestRound?: number;
  timedOut: boolean;
}

/** Boosts one booster, or those of several folds in step, until the rounds, the patience or the time run out. */
export function* runRounds(boosters: Booster[], settings: Settings, run: Run): Steps<Boosted> {
  const { phase, style, earlier, rounds, monitors, brisk, lossOf } = run;
  const patience = monitors.length > 0 ? settings.earlyStopping : 0;
  const measure = () => monitors.map((monitor) => monitor());
  let { best } = run;
  const learned = () => boosters.map((booster) => booster.learned());
  let round = roundsOf(learned()[0]);
  let scores: Scores[] | undefined;
  let timedOut = false;
  const goesOn = () => round < earlier + rounds && !(best && round - roundsOf(best.learned[0]) >= patience);
  const isBest = ([own]: Scores[]) => {
    const least = best && lossOf(best.scores[0]);
    return least === undefined || lossOf(own) < (brisk ? least - BRISK.gain * Math.abs(least) : least);
  };
  while (goesOn() && !timedOut) {
    round++;
    for (const booster of boosters) yield* booster.boost(round, rateOf(settings, round));
    const isScored = !brisk || round % Math.min(BRISK.most, Math.ceil(round / BRISK.rounds)) === 0;
    if (isScored || !scores) scores = measure();
    if (isScored && patience > 0 && isBest(scores)) best = { learned: learned(), scores };
    timedOut = goesOn() && run.deadline < Infinity && run.now() >= run.deadline;
    run.record?.(boosters, best, timedOut);
    settings.onRound?.({
      phase,
      ...(style && { style }),
      round: round - earlier,
      rounds,
      scores: scores.map((each) => ({ ...each })),
    });
  }
  if (best) return { ...best, bestRound: roundsOf(best.learned[0]), timedOut };
  return { learned: learned(), scores: scores ?? measure(), timedOut };
}
