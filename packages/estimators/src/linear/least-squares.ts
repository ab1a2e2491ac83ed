// Minimises half the weighted sum of squared errors, plus `l1` times the coefficients' sizes and `l2` times half their squares.

import type { Lesson } from "../contract/lesson.ts";
import { BoostwoodError, meanOf, type Steps } from "../core.ts";
import { isSparse, toDense } from "../data/content.ts";
import { addScaled, dot, greatest } from "../data/lists.ts";
import { Cholesky } from "./cholesky.ts";
import { Design } from "./design.ts";
import { type Minimum, minimize } from "./minimize.ts";

/** The most columns whose products with each other are all worked out. */
export const MOST_DIRECT_COLUMNS = 1024;

/** Sparse features with no more cells than this are solved as dense ones. */
const MOST_FILLED_CELLS = 2 ** 25;

/** A regression, with its means taken out if it has an intercept. */
export interface Squares {
  design: Design;
  targets: Float64Array;
  level: number;
}

/** How it is held back, and when a solver that iterates may stop. */
export interface Penalties {
  l1: number;
  l2: number;
  positive: boolean;
  tol: number;
  maxIter: number;
}

/** A lesson as such a regression. */
export function squaresOf(
  { engine, frame, targets, weights }: Lesson,
  fitIntercept: boolean,
  owner: string,
  wantsDense = false,
): Squares {
  const given = frame.numbers(owner);
  const isSmall = frame.width <= MOST_DIRECT_COLUMNS && frame.rows * frame.width <= MOST_FILLED_CELLS;
  const level = fitIntercept ? meanOf(targets, weights) : 0;
  return {
    design: new Design(engine, isSmall || wantsDense ? toDense(given) : given, weights, fitIntercept),
    targets: addScaled(new Float64Array(targets.length).fill(-level), 1, targets),
    level,
  };
}

function weightedSquares(values: Float64Array, weights: Float64Array): number {
  let sum = 0;
  for (let at = 0; at < values.length; at++) sum += values[at] * values[at] * weights[at];
  return sum;
}

/** What some coefficients leave of the targets. */
export function* residualsOf({ design, targets }: Squares, coefficients: Float64Array): Steps<Float64Array> {
  return addScaled(
    yield* design.scores(
      coefficients.map((value) => -value),
      [0],
    ),
    1,
    targets,
  );
}

/** The normal equations lose half the digits. Solving again for the true residuals wins them back. */
export function* solveDirectly(squares: Squares, system: Cholesky, l2: number): Steps<Float64Array> {
  const point = system.solve(yield* squares.design.correlate(squares.targets));
  for (let pass = 0; pass < 4; pass++) {
    const change = system.solve(
      addScaled(yield* squares.design.correlate(yield* residualsOf(squares, point)), -l2, point),
    );
    addScaled(point, 1, change);
    if (dot(change, change) <= 1e-18 * dot(point, point)) break;
  }
  return point;
}

/** Sets one coefficient at a time to its best value, until the gap to the dual problem is within the tolerance. */
function* descendCoordinates(
  { design, targets }: Squares,
  { l1, l2, positive, tol, maxIter }: Penalties,
  spread: number,
): Steps<Minimum> {
  const { columns } = design.numbers;
  const [gram, first] = [yield* design.gram(), yield* design.correlate(targets)];
  const [point, slopes] = [new Float64Array(columns), first.slice()];
  for (let iterations = 1; ; iterations++) {
    let most = 0;
    for (let column = 0; column < columns; column++) {
      const own = gram[column * columns + column];
      const pull = slopes[column] + own * point[column];
      const next =
        own > 0 && !(positive && pull < 0)
          ? (Math.sign(pull) * Math.max(0, Math.abs(pull) - l1)) / (own + l2) + 0
          : 0;
      most = Math.max(most, Math.abs(next - point[column]));
      if (next !== point[column]) addScaled(slopes, point[column] - next, gram.subarray(column * columns));
      point[column] = next;
    }
    const explained = spread - dot(point, first);
    const left = explained - dot(point, slopes);
    const scale = Math.min(1, l1 / Math.max(l1, greatest(positive ? slopes : slopes.map(Math.abs))));
    const gap =
      (left * (1 + scale * scale)) / 2 -
      scale * explained +
      l1 * point.reduce((sum, value) => sum + Math.abs(value), 0);
    const largest = greatest(point.map(Math.abs));
    const converged = l1 > 0 ? most <= tol * largest && gap <= tol * spread : most <= 1e-4 * tol * largest;
    if (converged || iterations === maxIter) return { point, iterations, converged };
    yield* design.engine.pause();
  }
}

/** For features that are too many for all their products. */
function descendGradient(
  squares: Squares,
  { l1, l2, tol, maxIter }: Penalties,
  spread: number,
): Steps<Minimum> {
  const { design } = squares;
  const { columns } = design.numbers;
  function* evaluate(point: Float64Array) {
    const residuals = yield* residualsOf(squares, point);
    const gradient = addScaled(
      point.map((value) => l2 * value),
      -1,
      yield* design.correlate(residuals),
    );
    return {
      value: (weightedSquares(residuals, design.weights) + l2 * dot(point, point)) / 2,
      gradient,
    };
  }
  // With no penalty, only steps that treat all the columns alike end at the shortest solution.
  const sizes =
    l1 + l2 > 0
      ? design.squares.map((square) => square + l2)
      : new Float64Array(columns).fill(greatest(design.squares));
  const precondition = (vector: Float64Array) =>
    vector.map((value, at) => (sizes[at] > 0 ? value / sizes[at] : 0));
  const problem = { evaluate, precondition, l1: l1 > 0 ? new Float64Array(columns).fill(l1) : undefined };
  return minimize(
    { ...problem, tolerance: 0.01 * tol * Math.sqrt(spread), maxIterations: maxIter },
    new Float64Array(columns),
  );
}

/** The best coefficients. */
export function* solveSquares(squares: Squares, penalties: Penalties): Steps<Minimum> {
  const { design, targets } = squares;
  const { columns } = design.numbers;
  const spread = weightedSquares(targets, design.weights);
  if (isSparse(design.numbers) || columns > MOST_DIRECT_COLUMNS) {
    if (penalties.positive)
      throw new BoostwoodError(
        `Option "positive" needs dense features in at most ${MOST_DIRECT_COLUMNS} columns.`,
      );
    return yield* descendGradient(squares, penalties, spread);
  }
  if (penalties.l1 > 0 || penalties.positive) return yield* descendCoordinates(squares, penalties, spread);
  const point = yield* solveDirectly(
    squares,
    new Cholesky(yield* design.gram(), columns, penalties.l2),
    penalties.l2,
  );
  return { point, iterations: 1, converged: true };
}
