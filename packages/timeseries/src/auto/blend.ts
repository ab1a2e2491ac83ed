// Shares for a blend, by greedy selection on random halves of the rehearsed forecasts (Caruana and others, 2004).

import { addScaled, hash, randomShare, total } from "../core.ts";
import type { Job, Rehearsal } from "../forecasting/method.ts";
import { habitsOf } from "../forecasting/method.ts";
import { meanChange, meanOf, tail } from "../numbers.ts";
import type { Series } from "../panel/series.ts";
import { LOSSES } from "../scoring/losses.ts";

const SELECTION = { bags: 16, picks: 10, mostErrors: 60_000 };

/** The usual shares count as so many rehearsed forecasts. */
const PRIOR_FORECASTS = 8;

/** However many there are, this much goes evenly to the usual members whose loss is within `near` of the least: the future is seldom just like them. */
const EVEN = { share: 0.35, near: 1.2 };

/** A smaller share is not worth its fit. */
const LEAST_SHARE = 0.04;

/** One series from one origin: the weight of each step, and each member's errors. */
interface Path {
  weights: number[];
  errors: number[][];
}

function pathsOf(rehearsed: Rehearsal[][], job: Job, isWanted: (series: Series) => boolean): Path[] {
  const [{ horizon }, { weight }] = [job, LOSSES[job.metric]];
  const stride = Math.ceil(total(rehearsed[0].map(({ actual }) => actual.length)) / SELECTION.mostErrors);
  return rehearsed[0].flatMap((origin, turn) =>
    origin.series.flatMap((series, at) => {
      if (at % stride !== 0 || !isWanted(series)) return [];
      const { usual } = habitsOf(series, origin, job);
      const change = meanChange(usual, origin.layout.seasons[0]) || meanChange(usual, 1);
      const size = meanOf(tail(usual, 2 * horizon).map(Math.abs)) + change;
      const places = Array.from({ length: horizon }, (_, step) => at * horizon + step).filter((place) =>
        Number.isFinite(origin.actual[place] + weight(origin.actual[place], change, size)),
      );
      const errors = rehearsed.map((own) =>
        places.map((place) => own[turn].forecast[place] - origin.actual[place]),
      );
      return places.length > 0
        ? { weights: places.map((place) => weight(origin.actual[place], change, size)), errors }
        : [];
    }),
  );
}

function lossOf(weights: ArrayLike<number>, errors: ArrayLike<number>, power: number): number {
  let loss = 0;
  for (let at = 0; at < errors.length; at++)
    loss += weights[at] * (power === 1 ? Math.abs(errors[at]) : errors[at] * errors[at]);
  return loss;
}

/** How often each member is picked, as the one that best joins those picked before. */
function pick(paths: Path[], power: number): number[] {
  const weights = Float64Array.from(paths.flatMap((path) => path.weights));
  const errors = paths[0].errors.map((_, member) =>
    Float64Array.from(paths.flatMap((path) => path.errors[member])),
  );
  const [sum, counts] = [new Float64Array(weights.length), errors.map(() => 0)];
  for (let turn = 0; turn < SELECTION.picks; turn++) {
    const losses = errors.map((own) => lossOf(weights, addScaled(sum.slice(), 1, own), power));
    const best = losses.indexOf(Math.min(...losses));
    addScaled(sum, 1, errors[best]);
    counts[best]++;
  }
  return counts;
}

/** Each member's share for some of the series, from its rehearsals. The fewer those are, the nearer the shares stay to `usual`. */
export function chooseShares(
  rehearsed: Rehearsal[][],
  usual: number[],
  job: Job,
  isWanted: (series: Series) => boolean,
): number[] {
  const paths = pathsOf(rehearsed, job, isWanted);
  const shares = Float64Array.from(usual, (own) => (own * PRIOR_FORECASTS) / total(usual));
  for (let bag = 0; bag < SELECTION.bags; bag++) {
    const some = paths.filter((_, at) => paths.length < 3 || randomShare(hash(job.seed, bag), at) < 0.5);
    if (some.length > 0)
      addScaled(
        shares,
        paths.length / SELECTION.bags / SELECTION.picks,
        Float64Array.from(pick(some, LOSSES[job.metric].power)),
      );
  }
  const losses = usual.map((_, member) =>
    total(paths.map(({ weights, errors }) => lossOf(weights, errors[member], LOSSES[job.metric].power))),
  );
  const even = Float64Array.from(usual, (own, member) =>
    own > 0 && losses[member] <= EVEN.near * Math.min(...losses) ? own : 0,
  );
  if (even.some(Boolean))
    addScaled(shares, (total(shares) * EVEN.share) / (1 - EVEN.share) / total(even), even);
  const kept = Array.from(shares, (share) => (share < LEAST_SHARE * total(shares) ? 0 : share));
  return kept.map((share) => share / total(kept));
}
