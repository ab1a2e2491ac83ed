import type { Engine, Steps } from "../kernels/engine.ts";
import { type Learned, roundsOf } from "../model/model-data.ts";
import type { Statistic } from "../model/statistics.ts";
import type { Tree } from "../model/tree.ts";
import { total } from "../numeric/mean.ts";
import { portableExp } from "../numeric/portable-math.ts";

/** A booster, and the factor of its trees in a blend. */
export interface Member {
  learned: Learned;
  factor: number;
}

/** The shares of a blend are whole parts of so many. */
const PARTS = 12;
/** The logarithms of the factors that are tried on a classifier's scores, the mildest first. */
const LOG_STRETCHES = Array.from({ length: 61 }, (_, at) => ((at % 2 === 0 ? -at : at + 1) / 2) * 0.04);
/** A factor whose logarithm is 1 must save as much loss as this, summed over the rows. */
const STRETCH_COST = 5;

/** The first of some candidates that has the least loss. */
function* leastOf<Candidate>(
  engine: Engine,
  candidates: Candidate[],
  lossOf: (own: Candidate) => number,
): Steps<Candidate> {
  let [best, least] = [candidates[0], Infinity];
  for (const candidate of candidates.length > 1 ? candidates : []) {
    yield* engine.pause();
    const loss = lossOf(candidate);
    if (loss < least) [best, least] = [candidate, loss];
  }
  return best;
}

/** Each of `count` styles' share of a blend. Part after part goes to the style that lowers the loss most. */
export function* chooseShares(
  engine: Engine,
  count: number,
  lossOf: (weights: number[]) => number,
): Steps<number[]> {
  let parts: number[] = Array(count).fill(0);
  for (let dealt = 1; dealt <= PARTS; dealt++) {
    const candidates = parts.map((own, at) => parts.with(at, own + 1));
    parts = yield* leastOf(engine, candidates, (own) => lossOf(own.map((part) => part / dealt)));
  }
  return parts.map((part) => part / PARTS);
}

/** Calibrates: multiplies the shares by the factor that makes the blend as sure of itself as so many rows bear out. */
export function* stretchShares(
  engine: Engine,
  shares: number[],
  rows: number,
  lossOf: (weights: number[]) => number,
): Steps<number[]> {
  const stretched = (log: number) => shares.map((share) => share * portableExp(log));
  return stretched(
    yield* leastOf(
      engine,
      LOG_STRETCHES,
      (log) => lossOf(stretched(log)) + (STRETCH_COST * log * log) / rows,
    ),
  );
}

/**
 * One additive model that starts from `start` and adds every member's trees. Their rounds are dealt in step, so that its
 * first rounds are the blend of each member's first.
 */
export function mergeMembers(members: Member[], start: Learned, featureCount: number): Learned {
  const outputs = start.baseScores.length;
  const statistics: Statistic[] = [];
  const rounds = members.flatMap(({ learned, factor }) => {
    const places: number[] = [];
    const placeOf = (feature: number) => {
      if (feature < featureCount) return feature;
      places[feature] ??=
        featureCount + statistics.push((learned.statistics as Statistic[])[feature - featureCount]) - 1;
      return places[feature];
    };
    const scaled = (tree: Tree): Tree => ({
      ...tree,
      feature: learned.statistics ? tree.feature.map(placeOf) : tree.feature,
      value: tree.value.map((value) => value * factor),
    });
    const count = roundsOf(learned);
    return Array.from({ length: count }, (_, round) => ({
      progress: round / count,
      trees: learned.trees.slice(round * outputs, (round + 1) * outputs).map(scaled),
    }));
  });
  return {
    booster: "tree",
    baseScores: start.baseScores.map(
      (score, output) =>
        score + total(members.map(({ learned, factor }) => factor * (learned.baseScores[output] - score))),
    ),
    trees: rounds.sort((a, b) => a.progress - b.progress).flatMap(({ trees }) => trees),
    statistics: statistics.length > 0 ? statistics : undefined,
  };
}
