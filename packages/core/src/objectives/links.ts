import type { Engine } from "../kernels/engine.ts";
import { portableExp } from "../numeric/portable-math.ts";

/** Turns scores, stored output by output, into predictions, stored row by row. It may return `scores` itself. */
export type Link = (engine: Engine, scores: Float64Array, outputs: number) => Float64Array;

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
export const sigmoid: Link = (engine, scores, outputs) => {
  const out = new Float64Array(scores.length);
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
