// Limited-memory BFGS. With an L1 penalty, each step keeps within one orthant (Andrew and Gao, 2007).

import type { Steps } from "../core.ts";
import { addScaled, dot } from "../data/lists.ts";

/** A smooth convex function's value and gradient at a point. */
export type Slope = { value: number; gradient: Float64Array };

/** What to minimise. */
export interface Problem {
  evaluate(point: Float64Array): Steps<Slope>;
  /** A guess at the inverse Hessian, times a vector. It must be diagonal if there is an L1 penalty. */
  precondition(vector: Float64Array): Float64Array;
  /** The factor of each coordinate's size. */
  l1?: Float64Array;
  /** It ends once the gradient, in the preconditioner's measure, is no longer than this. */
  tolerance: number;
  maxIterations: number;
}

/** Where it ended. */
export interface Minimum {
  point: Float64Array;
  iterations: number;
  converged: boolean;
}

interface Move {
  step: Float64Array;
  change: Float64Array;
  curvature: number;
}

const MEMORY = 20;

function directionOf(steepest: Float64Array, moves: Move[], { precondition }: Problem): Float64Array {
  const rest = steepest.map((slope) => -slope);
  const factors = moves.map(({ step, change, curvature }) => {
    const factor = dot(step, rest) / curvature;
    addScaled(rest, -factor, change);
    return factor;
  });
  const scale =
    moves.length > 0 ? moves[0].curvature / dot(moves[0].change, precondition(moves[0].change)) : 1;
  const direction = precondition(rest).map((value) => value * scale);
  for (let at = moves.length - 1; at >= 0; at--)
    addScaled(
      direction,
      factors[at] - dot(moves[at].change, direction) / moves[at].curvature,
      moves[at].step,
    );
  return direction;
}

function steepestOf(point: Float64Array, gradient: Float64Array, l1?: Float64Array): Float64Array {
  if (!l1) return gradient;
  return gradient.map((slope, at) =>
    point[at] === 0
      ? Math.sign(slope) * Math.max(0, Math.abs(slope) - l1[at])
      : slope + Math.sign(point[at]) * l1[at],
  );
}

/** Minimises from a first point. */
export function* minimize(problem: Problem, start: Float64Array): Steps<Minimum> {
  const { l1, tolerance, maxIterations } = problem;
  const penalized = (point: Float64Array, { value }: Slope) =>
    value + (l1 ? dot(l1, point.map(Math.abs)) : 0);
  let [point, slope, moves] = [start, yield* problem.evaluate(start), [] as Move[]];
  for (let iterations = 0; ; iterations++) {
    const [from, before] = [point, slope];
    const steepest = steepestOf(from, before.gradient, l1);
    const converged = dot(steepest, problem.precondition(steepest)) <= tolerance * tolerance;
    if (converged || iterations === maxIterations) return { point, iterations, converged };
    const direction = directionOf(steepest, moves, problem);
    const within = (value: number, at: number) =>
      l1?.[at] && value * (from[at] || -steepest[at]) <= 0 ? 0 : value;
    let step: Float64Array | undefined;
    for (let length = 1; !step && length > 1e-10; length /= 3) {
      point = addScaled(from.slice(), length, direction).map(within);
      slope = yield* problem.evaluate(point);
      const tried = addScaled(point.slice(), -1, from);
      if (penalized(point, slope) < penalized(from, before) + 1e-4 * Math.min(0, dot(steepest, tried)))
        step = tried;
    }
    // Not even the way straight down gains anything that a double can show.
    if (!step && moves.length === 0) return { point: from, iterations, converged: true };
    if (!step) [point, slope, moves] = [from, before, []];
    else {
      // Coordinates that are held at 0 say nothing of the curvature among the others.
      const taken = step;
      const change = slope.gradient.map((after, at) =>
        l1 && taken[at] === 0 ? 0 : after - before.gradient[at],
      );
      if (dot(step, change) > 0)
        moves = [{ step, change, curvature: dot(step, change) }, ...moves.slice(0, MEMORY - 1)];
    }
  }
}
