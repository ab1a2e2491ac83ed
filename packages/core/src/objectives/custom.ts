import { BoostwoodError, quote } from "../error.ts";
import { MIN_HESSIAN, weigh } from "../kernels/gradients.ts";
import { interleave } from "../numeric/interleave.ts";
import type { ObjectiveFunction } from "../options/loss-table.ts";
import { concatenate, type Range, widen } from "../storage/ranges.ts";
import { edit, read } from "../storage/values.ts";
import { coupled } from "./coupled.ts";
import { openDerivatives } from "./lesson.ts";
import { identity } from "./links.ts";
import type { Objective } from "./objective.ts";

/** Larger derivatives could overflow when weighted and summed. */
const MAX_DERIVATIVE = 1e150;

/** The function is given every score and target at once, and returns two more numbers for each. */
const BYTES_PER_SCORE = 52;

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
  derivatives: coupled(
    (engine, { rows, outputs, targets, weights: fullWeights, pages, store }, { objective }) => {
      store.requireMemory(
        BYTES_PER_SCORE * rows * outputs,
        `The function of option "objective"`,
        "name a loss",
      );
      // The function never sees a held-out row, so it cannot pass that row's target on.
      const shown = pages.map((page) => {
        const own = read(fullWeights, page);
        return new Uint32Array(page[1] - page[0]).map((_, row) => row).filter((row) => own[row] !== 0);
      });
      const gather = (columnsOf: (page: Range) => ArrayLike<number>[]) =>
        concatenate(pages.map((page, at) => interleave(columnsOf(page), shown[at])));
      const truth = gather((page) => targets.map((column) => read(column, page)));
      return function* (scores, weights, out, peaks) {
        yield* engine.pause();
        const all = gather((page) => {
          const own = read(scores, widen(page, outputs));
          return targets.map((_, output) => own.subarray(output * (page[1] - page[0])));
        });
        const result = (objective as ObjectiveFunction)(all, truth.slice());
        const gradients = checked(result, "gradients", truth.length, outputs);
        const hessians = checked(result, "hessians", truth.length, outputs);
        let next = 0;
        for (const [at, page] of pages.entries()) {
          const count = page[1] - page[0];
          const own = openDerivatives(edit, out, widen(page, outputs));
          for (const row of shown[at]) {
            for (let output = 0; output < outputs; output++, next++) {
              own.gradients[output * count + row] = gradients[next];
              own.hessians[output * count + row] = hessians[next] || MIN_HESSIAN;
            }
          }
          weigh(count, count, read(weights, page), own, peaks);
        }
      };
    },
  ),
};
