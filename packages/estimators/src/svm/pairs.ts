// One machine for each pair of classes.

import { warn } from "../contract/estimator.ts";
import type { Engine, Matrix, Steps } from "../core.ts";
import { takeRows } from "../data/content.ts";
import { placesByCode, range, tabulate, take, where } from "../data/lists.ts";
import { rowVectors } from "../linear/vectors.ts";
import { RandomState } from "../random/generator.ts";
import { fitSigmoid, type Sigmoid } from "./calibration.ts";
import { type Kernel, KernelRows, pairRows } from "./kernel.ts";
import { solveMachine } from "./solver.ts";

/** One pair's decision, from some of the support vectors. It is positive for the first class. */
interface Boundary {
  places: Uint32Array;
  factors: Float64Array;
  intercept: number;
}

/** The machines of some pairs, and the rows that they rest on. */
export interface Machines {
  shape: Kernel;
  /** The support vectors' numbers among the training rows, class by class, and their features. */
  support: number[];
  vectors: Matrix;
  boundaries: Boundary[];
  sigmoids?: Sigmoid[];
}

/** What they learn from. `bounds` is the most that each row may count. */
export interface Course {
  engine: Engine;
  shape: Kernel;
  matrix: Matrix;
  targets: Float64Array;
  bounds: Float64Array;
  tol: number;
  maxIter: number;
  cacheSize: number;
}

const CALIBRATION_FOLDS = 5;
const BLOCK_PAIRS = 1 << 18;

/** The pairs of so many classes, in the order of their machines. */
export function pairsOf(classes: number): number[][] {
  return range(0, classes).flatMap((first) => range(first + 1, classes).map((second) => [first, second]));
}

/** Row by row, the decision of each machine. */
export function decide(
  engine: Engine,
  { shape, vectors, boundaries }: Machines,
  queries: Matrix,
): Float64Array {
  const decisions = new Float64Array(queries.rows * boundaries.length);
  const block = Math.min(queries.rows, Math.max(32, Math.floor(BLOCK_PAIRS / vectors.rows)));
  const room = new Float64Array(block * vectors.rows);
  for (let begin = 0, next = 0; begin < queries.rows; begin += block) {
    const end = Math.min(queries.rows, begin + block);
    if (vectors.rows > 0)
      pairRows(
        engine,
        shape,
        rowVectors(queries, begin, end),
        rowVectors(vectors),
        vectors.columns,
        room.subarray(0, (end - begin) * vectors.rows),
      );
    for (let row = 0; row < end - begin; row++) {
      for (const { places, factors, intercept } of boundaries) {
        let sum = intercept;
        for (let at = 0, first = row * vectors.rows; at < places.length; at++)
          sum += factors[at] * room[first + places[at]];
        decisions[next++] = sum;
      }
    }
  }
  return decisions;
}

/** The boundary between some rows of class `first` and the others. Its places are those of the training rows. */
function* fitBoundary(
  { engine, shape, matrix, targets, bounds, tol, maxIter, cacheSize }: Course,
  rows: number[],
  first: number,
): Steps<Boundary> {
  const signed = tabulate(rows.length, (at) => bounds[rows[at]] * (targets[rows[at]] === first ? 1 : -1));
  const [hasFirst, hasSecond] = [signed.some((bound) => bound > 0), signed.some((bound) => bound < 0)];
  if (!hasFirst || !hasSecond)
    return {
      places: new Uint32Array(0),
      factors: new Float64Array(0),
      intercept: Number(hasFirst) - Number(hasSecond),
    };
  const kernel = new KernelRows(engine, shape, takeRows(matrix, rows) as Matrix, cacheSize);
  const { factors, intercept, converged } = yield* solveMachine(engine, kernel, signed, tol, maxIter);
  if (!converged) warn(`SVC has not converged after ${maxIter} iterations. Put a StandardScaler before it.`);
  const used = where(rows.length, (at) => factors[at] !== 0);
  return { places: new Uint32Array(take(rows, used)), factors: take(factors, used), intercept };
}

function gather({ shape, matrix, targets }: Course, found: Boundary[]): Machines {
  const support = [...new Set(found.flatMap(({ places }) => [...places]))].sort(
    (a, b) => targets[a] - targets[b] || a - b,
  );
  const placeOf = new Map(support.map((row, place) => [row, place]));
  const boundaries = found.map((own) => ({
    ...own,
    places: own.places.map((row) => placeOf.get(row) as number),
  }));
  return { shape, support, vectors: takeRows(matrix, support) as Matrix, boundaries };
}

/** A sigmoid for a pair, from the decisions of machines that did not see the row. */
function* calibrate(course: Course, rows: number[], first: number, random: RandomState): Steps<Sigmoid> {
  const { engine, matrix, targets } = course;
  const order = random.shuffle(rows.slice());
  const decisions = new Float64Array(order.length);
  for (let fold = 0; fold < CALIBRATION_FOLDS; fold++) {
    const [begin, end] = [fold, fold + 1].map((edge) =>
      Math.floor((edge * order.length) / CALIBRATION_FOLDS),
    );
    const boundary = yield* fitBoundary(course, order.toSpliced(begin, end - begin), first);
    decisions.set(
      decide(engine, gather(course, [boundary]), takeRows(matrix, order.slice(begin, end)) as Matrix),
      begin,
    );
  }
  return yield* fitSigmoid(
    engine,
    decisions,
    tabulate(order.length, (at) => (targets[order[at]] === first ? 1 : -1)),
  );
}

/** Fits the machines, and with a seed their sigmoids too. */
export function* fitMachines(course: Course, classes: number, seed?: number): Steps<Machines> {
  const members = placesByCode(course.targets, classes).map((rows) =>
    rows.filter((row) => course.bounds[row] > 0),
  );
  const random = seed === undefined ? undefined : new RandomState(seed);
  const [boundaries, sigmoids]: [Boundary[], Sigmoid[]] = [[], []];
  for (const [first, second] of pairsOf(classes)) {
    const rows = [...members[first], ...members[second]];
    boundaries.push(yield* fitBoundary(course, rows, first));
    if (random) sigmoids.push(yield* calibrate(course, rows, first, random));
  }
  return { ...gather(course, boundaries), sigmoids: random && sigmoids };
}
