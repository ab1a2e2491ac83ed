// Turns the decisions between pairs of classes into probabilities.

import { type Engine, portableExp, portableLog, type Steps, total } from "../core.ts";
import { dot, normalize } from "../data/lists.ts";
import { Cholesky } from "../linear/cholesky.ts";
import { minimize } from "../linear/minimize.ts";

/** The slope and the intercept of the log odds of a pair's first class. */
export type Sigmoid = Float64Array;

/** No pair is quite certain, so that every class keeps some probability. */
const LEAST_SHARE = 1e-7;

/** Fits a sigmoid to held-out decisions, against targets that are softened as Platt (1999) describes. */
export function* fitSigmoid(engine: Engine, decisions: Float64Array, signs: Float64Array): Steps<Sigmoid> {
  const rows = signs.length;
  const firsts = (rows + total(signs)) / 2;
  const targets = signs.map((sign) => (sign > 0 ? (firsts + 1) / (firsts + 2) : 1 / (rows - firsts + 2)));
  function* evaluate([slope, intercept]: Float64Array) {
    const scores = decisions.map((decision) => slope * decision + intercept);
    const losses = scores.map(
      (score, row) =>
        Math.max(score, 0) + portableLog(1 + portableExp(-Math.abs(score))) - targets[row] * score,
    );
    const errors = scores.map((score, row) => 1 / (1 + portableExp(-score)) - targets[row]);
    yield* engine.pause();
    return {
      value: total(losses) / rows,
      gradient: Float64Array.of(dot(errors, decisions) / rows, total(errors) / rows),
    };
  }
  return (yield* minimize(
    { evaluate, precondition: (vector) => vector.slice(), tolerance: 1e-7, maxIterations: 200 },
    new Float64Array(2),
  )).point;
}

/** The probabilities that agree best with those of all the pairs, by the second method of Wu, Lin and Weng (2004). */
export function couple(
  pairs: number[][],
  sigmoids: Sigmoid[],
  decisions: Float64Array,
  classes: number,
): Float64Array {
  const system = new Float64Array(classes * classes).fill(1);
  for (const [at, [first, second]] of pairs.entries()) {
    const raw = 1 / (1 + portableExp(-sigmoids[at][0] * decisions[at] - sigmoids[at][1]));
    const share = Math.min(Math.max(raw, LEAST_SHARE), 1 - LEAST_SHARE);
    if (classes === 2) return Float64Array.of(share, 1 - share);
    system[first * classes + first] += (1 - share) * (1 - share);
    system[second * classes + second] += share * share;
    system[first * classes + second] = system[second * classes + first] = 1 - share * (1 - share);
  }
  return normalize(
    new Cholesky(system, classes).solve(new Float64Array(classes).fill(1)).map((share) => Math.max(share, 0)),
  );
}
