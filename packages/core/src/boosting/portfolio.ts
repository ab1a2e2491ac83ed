import type { Steps } from "../kernels/engine.ts";
import type { Learned } from "../model/model-data.ts";
import { total } from "../numeric/mean.ts";
import type { Settings } from "../options/settings.ts";
import type { Values } from "../storage/values.ts";
import { chooseShares, stretchShares } from "./blend.ts";
import { type Course, REFIT_COST } from "./course.ts";
import type { Term, Trial } from "./trial.ts";

/** No further style starts with less than this share of the time that the first had. */
const LEAST_TIME = 0.05;

/** A style that has been tried. */
export interface Candidate {
  /** Its place in the plan, counted from 1. */
  style: number;
  settings: Settings;
  /** Each fold's booster, at the round where they scored best together. */
  learned: Learned[];
  rounds: number;
  /** Of the held-out rows. */
  scores: Values;
  /** What a refit is expected to take. */
  refitMs: number;
}

/** The styles that were tried, their weights, and the terms of their blend. */
export interface Portfolio {
  candidates: Candidate[];
  weights: number[];
  terms: Term[];
  timedOut: boolean;
}

/** Boosts each style on the trial's folds, as long as time is left to refit those that count, and weighs them. */
export function* tryStyles(
  course: Course,
  trial: Trial,
  styles: Settings[],
  spareRefits: number,
): Steps<Portfolio> {
  const { engine, runner, assignment, now, deadline } = course;
  const { lessons, monitor } = trial;
  const start = yield* trial.scoresOf(
    runner,
    lessons.map((lesson) => runner.outset(lesson)),
  );
  const candidates: Candidate[] = [];
  const termsOf = (weights: number[]) =>
    [
      [start, 1 - total(weights)] as Term,
      ...candidates.map(({ scores }, at): Term => [scores, weights[at]]),
    ].filter(([, factor]) => factor !== 0);
  const lossOf = (weights: number[]) => trial.lossOf(termsOf(weights));
  const allowed = deadline - now();
  let shares: number[] = [];
  let timedOut = false;
  for (const [at, settings] of styles.entries()) {
    const begun = now();
    const kept = candidates.filter((_, own) => shares[own] > 0).map(({ refitMs }) => refitMs);
    const left = deadline - begun - total(kept) - spareRefits * Math.max(0, ...kept);
    timedOut ||= at > 0 && left < LEAST_TIME * allowed;
    if (timedOut) break;
    const found = yield* runner.run({
      name: `search ${at}`,
      phase: "search",
      style: styles.length > 1 ? at + 1 : undefined,
      settings,
      lessons,
      rounds: settings.rounds,
      monitors: [monitor],
      brisk: true,
      deadline: begun + left / (1 + REFIT_COST / lessons.length),
    });
    const refitMs = ((now() - begun) * REFIT_COST) / lessons.length;
    const scores = yield* trial.scoresOf(runner, found.learned);
    candidates.push({
      style: at + 1,
      settings,
      learned: found.learned,
      rounds: found.bestRound as number,
      scores,
      refitMs,
    });
    timedOut = found.timedOut;
    // Shares along the way serve only to plan the time.
    if (deadline < Infinity || at === styles.length - 1)
      shares = yield* chooseShares(engine, candidates.length, lossOf);
  }
  const isLogLoss = assignment.objective.metric === "logLoss";
  const weights = isLogLoss ? yield* stretchShares(engine, shares, trial.held.size, lossOf) : shares;
  return { candidates, weights, terms: termsOf(weights), timedOut };
}
