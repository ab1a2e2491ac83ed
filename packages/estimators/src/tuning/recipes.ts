// Two ready-made ways to tune the booster. Each leaves alone the options that the caller has fixed.

import { between, integers } from "../random/distributions.ts";
import { type Dimension, dimensionsOf, type Point } from "./space.ts";
import { evidenceOf, lossOf, type Search, type Study } from "./study.ts";
import { suggest } from "./tpe.ts";

/** What a recipe knows of its study. */
export interface Setting {
  direction: Study["direction"];
  seed: number;
  /** How many trials are planned, if that is known. */
  trials: number | null;
  fixed: object;
}

const SHAPES = {
  maxDepth: integers(3, 9),
  minChildWeight: between(0.1, 10, { log: true }),
  gamma: between(1e-8, 1, { log: true }),
  subsample: between(0.6, 0.95, { step: 0.05 }),
  colsampleByTree: between(0.6, 0.95, { step: 0.05 }),
};
const PENALTIES = { alpha: between(1e-4, 10, { log: true }), lambda: between(0.01, 100, { log: true }) };

function without<Value>(values: Record<string, Value>, fixed: object): Record<string, Value> {
  return Object.fromEntries(Object.entries(values).filter(([name]) => !(name in fixed)));
}

/** The Parzen estimator over the trees' shape and sampling. The last quarter of the trials keep the best of those, and search the penalties. */
export function bayesian({ direction, seed, trials, fixed }: Setting): Search["propose"] {
  const [shapes, penalties] = [SHAPES, PENALTIES].map((space) => dimensionsOf(without(space, fixed)));
  const period = trials ?? 40;
  const isPenalised = (point: Point) => penalties.some(({ name }) => name in point);
  return (history, pending) => {
    const number = history.length + pending.length;
    if (number === 0)
      return without(
        { maxDepth: 5, minChildWeight: 1, gamma: 0, subsample: 0.8, colsampleByTree: 0.8 },
        fixed,
      );
    const evidence = evidenceOf(history, pending, direction);
    const search = (dimensions: Dimension[], late: boolean) => {
      const [ranked, others] = [evidence.ranked, evidence.others].map((points) =>
        points.filter((point) => isPenalised(point) === late),
      );
      const point = dimensions.length > 0 ? suggest(dimensions, { ranked, others }, seed, number) : undefined;
      return point && late ? { ...evidence.ranked[0], ...point } : point;
    };
    return (
      (number % period >= 0.75 * period && search(penalties, true)) ||
      search(shapes, false) ||
      search(penalties, true)
    );
  };
}

/** Asks for some trials, and is told their losses. */
type Stages<Result = void> = Generator<Point[], Result, number[]>;

function* bestOf(points: Point[]): Stages<Point> {
  const losses = yield points;
  return points[losses.indexOf(Math.min(...losses))];
}

/** Tries some values of one option. While the best is at an end of them, it tries the value `beyond` that too. */
function* sweep(
  from: Point,
  name: string,
  values: number[],
  beyond?: (end: number, direction: 1 | -1) => number | false,
): Stages<Point> {
  for (const tried = values.slice(); name in from; ) {
    const best = yield* bestOf(tried.map((value) => ({ ...from, [name]: value })));
    const value = best[name] as number;
    const next =
      value === Math.max(...tried) ? beyond?.(value, 1) : value === Math.min(...tried) && beyond?.(value, -1);
    if (!next) return best;
    tried.push(next);
  }
  return from;
}

function* stages(fixed: object): Stages {
  let best: Point = without(
    { maxDepth: 6, subsample: 0.9, colsampleByLevel: 0.3, minChildWeight: 1, alpha: 0, lambda: 1 },
    fixed,
  );
  best = yield* sweep(best, "maxDepth", [5, 6, 7, 8], (end, direction) => end < 20 && end + direction);
  best = yield* sweep(best, "colsampleByLevel", [0.5, 0.4, 0.3, 0.2, 0.1]);
  best = yield* sweep(best, "minChildWeight", [1, 2, 4, 8], (end, direction) => direction > 0 && 2 * end);
  yield [0, 0.1, 1, 10].flatMap((alpha) =>
    [1, 0.1, 10].map((lambda) => ({ ...best, ...without({ alpha, lambda }, fixed) })),
  );
}

/** One option after another, each at the best of the earlier ones. The stages are played again from the trials so far. */
export function staged({ direction, fixed }: Setting): Search["propose"] {
  return (history, pending) => {
    const losses = new Map(history.map((trial) => [JSON.stringify(trial.params), lossOf(trial, direction)]));
    const waiting = new Set(pending.map((point) => JSON.stringify(point)));
    const script = stages(fixed);
    for (let step = script.next(); !step.done; ) {
      const known = step.value.map((point) => losses.get(JSON.stringify(point)));
      if (known.includes(undefined))
        return step.value.find((point, at) => known[at] === undefined && !waiting.has(JSON.stringify(point)));
      step = script.next(known as number[]);
    }
    return undefined;
  };
}
