import type { Engine } from "../kernels/engine.ts";
import { portableExp, portableLog } from "../numeric/portable-math.ts";

/**
 * Turns scores, stored output by output, into predictions, stored row by row. It may return `scores` itself, and
 * change them if they are `spent`.
 */
export type Link = (engine: Engine, scores: Float64Array, outputs: number, spent?: boolean) => Float64Array;

/** Leaves scores as they are. */
export const identity: Link = (_engine, scores, outputs) => {
  if (outputs === 1) return scores;
  const rows = scores.length / outputs;
  const out = new Float64Array(scores.length);
  for (let output = 0; output < outputs; output++) {
    for (let row = 0; row < rows; row++) out[row * outputs + output] = scores[output * rows + row];
  }
  return out;
};

/** For scores that are logarithms. */
export const exponential: Link = (engine, scores, outputs) =>
  identity(engine, scores, outputs).map(portableExp);

/** For scores that are log odds. */
export const sigmoid: Link = (engine, scores, outputs, spent) => {
  const out = spent ? scores : new Float64Array(scores.length);
  engine.call("sigmoid", scores, out);
  return identity(engine, out, outputs);
};

/** For a score of each class. */
export const softmax: Link = (engine, scores, outputs) => {
  const out = new Float64Array(scores.length);
  engine.call("softmax", scores, outputs, out);
  return out;
};

/** Sorts each row, so that its quantiles never cross. */
export const rising: Link = (engine, scores, outputs) => {
  const out = identity(engine, scores, outputs);
  for (let first = 0; first < out.length; first += outputs) {
    for (let next = first + 1; next < first + outputs; next++) {
      for (let at = next; at > first && out[at - 1] > out[at]; at--)
        [out[at - 1], out[at]] = [out[at], out[at - 1]];
    }
  }
  return out;
};

function eachScore(turn: (score: number) => number): Link {
  return (engine, scores, outputs) => identity(engine, scores, outputs).map(turn);
}

function softplus(score: number): number {
  const small = portableExp(-Math.abs(score));
  const sum = 1 + small;
  // The ratio undoes the rounding of the sum.
  return Math.max(score, 0) + (sum === 1 ? small : portableLog(sum) * (small / (sum - 1)));
}

/** The links that an imported model may have in place of its objective's. */
export const LINKS = {
  identity,
  exponential,
  sigmoid,
  softmax,
  softplus: eachScore(softplus),
  signedSquare: eachScore((score) => score * Math.abs(score)),
  step: eachScore((score) => Number(score > 0)),
} satisfies Record<string, Link>;

/** One of those, which is given the scores times `scale`. */
export interface NamedLink {
  name: keyof typeof LINKS;
  scale?: number;
}

/** The function of a named link. */
export function namedLink({ name, scale = 1 }: NamedLink): Link {
  if (scale === 1) return LINKS[name];
  return (engine, scores, outputs) =>
    LINKS[name](
      engine,
      scores.map((score) => score * scale),
      outputs,
    );
}
