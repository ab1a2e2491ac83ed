import { BoostwoodError, quote } from "../error.ts";
import { MIN_HESSIAN, weigh } from "../kernels/gradients.ts";
import { interleave } from "../numeric/interleave.ts";
import type { ObjectiveFunction } from "../options/loss-table.ts";
import { identity } from "./links.ts";
import type { Objective } from "./objective.ts";

/** Larger derivatives could overflow when weighted and summed. */
const MAX_DERIVATIVE = 1e150;

function checked(
  result: unknown,
  name: "gradients" | "hessians",
  length: number,
  outputs: number,
): ArrayLike<number> {
  const values: ArrayLike<number> | undefined = Object(result)[name];
  if (values?.length !== length)
    throw new BoostwoodError(
      `The function of option "objective" must return { gradients, hessians }, with ${length} numbers in each.`,
    );
  const least = name === "hessians" ? 0 : -MAX_DERIVATIVE;
  for (let at = 0; at < length; at++) {
    if (typeof values[at] === "number" && values[at] >= least && values[at] <= MAX_DERIVATIVE) continue;
    throw new BoostwoodError(
      `The function of option "objective" gave ${quote(values[at])} for row ${Math.floor(at / outputs)}, but ${name} must be from ${least} to ${MAX_DERIVATIVE}.`,
    );
  }
  return values;
}

/** A caller's function. Its model predicts raw scores, and needs the function no longer. */
export const custom: Objective = {
  task: "regression",
  metric: "rmse",
  link: identity,
  forest: "step",
  baseScores: ({ targets }) => targets.map(() => 0),
  derivatives(engine, { rows, outputs, targets, weights: fullWeights }, { objective }) {
    // The function never sees a held-out row, so it cannot pass that row's target on.
    const shown = new Uint32Array(rows).map((_, row) => row).filter((row) => fullWeights[row] !== 0);
    const truth = interleave(targets, shown);
    return function* (scores, weights, out, peaks) {
      yield* engine.pause();
      const columns = targets.map((_, output) => scores.subarray(output * rows));
      const result = (objective as ObjectiveFunction)(interleave(columns, shown), truth.slice());
      const gradients = checked(result, "gradients", truth.length, outputs);
      const hessians = checked(result, "hessians", truth.length, outputs);
      for (let output = 0; output < outputs; output++) {
        for (let at = 0; at < shown.length; at++) {
          out.gradients[output * rows + shown[at]] = gradients[at * outputs + output];
          out.hessians[output * rows + shown[at]] = hessians[at * outputs + output] || MIN_HESSIAN;
        }
      }
      weigh(rows, rows, weights, out, peaks);
    };
  },
};
