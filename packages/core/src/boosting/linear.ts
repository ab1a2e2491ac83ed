import { findMissing, ownInputs } from "../data/inputs.ts";
import type { TrainingSet } from "../data/training-set.ts";
import type { Engine, Steps } from "../kernels/engine.ts";
import type { Gradients } from "../kernels/layouts.ts";
import { startScores } from "../model/forest.ts";
import { addLinear, buildTerms, type TermGroups, termCount, withWeights } from "../model/linear-terms.ts";
import { total, totalWeight } from "../numeric/mean.ts";
import { createDerivatives, openDerivatives } from "../objectives/lesson.ts";
import { edit, write } from "../storage/values.ts";
import type { Booster, Outset, Prepared } from "./booster.ts";
import { requireFinite } from "./tree-learner.ts";

function sumBoth({ hessians, gradients }: Gradients): [number, number] {
  let hessian = 0;
  let gradient = 0;
  for (let row = 0; row < hessians.length; row++) {
    hessian += hessians[row];
    gradient += gradients[row];
  }
  return [hessian, gradient];
}

/** An elastic net by cyclic coordinate descent. A round is one pass over the terms, on one quadratic model of the loss. */
function* linearBooster(outset: Outset, terms: TermGroups[], termTotal: number): Steps<Booster> {
  const { engine, lesson, derive, settings, boards, learned } = outset;
  const { rows, outputs } = lesson;
  const biases = learned.baseScores.slice();
  const weights = biases.map((_, output) =>
    learned.linear ? Float64Array.from(learned.linear.weights[output]) : new Float64Array(termTotal),
  );
  const derivatives = createDerivatives(lesson);
  const mass = totalWeight(rows, lesson.weights);
  let rounds = learned.linear?.rounds ?? 0;
  // Scores are summed afresh, so that they depend on the weights and not on the way there.
  function* rescore(): Steps<void> {
    for (const [at, { scores, offsets }] of boards.entries())
      yield* addLinear(engine, terms[at], weights, startScores(write(scores), biases, offsets));
  }
  yield* rescore();
  return {
    *boost(round, rate) {
      yield* derive(boards[0].scores, lesson.weights, derivatives, new Float64Array(2 * outputs));
      for (let output = 0; output < outputs; output++) {
        const own = openDerivatives(edit, derivatives, [output * rows, (output + 1) * rows]);
        const [hessian, gradient] = sumBoth(own);
        const step = hessian > 0 ? (-rate * gradient) / hessian : 0;
        const sweep = {
          lambda: settings.lambda * mass,
          alpha: settings.alpha * mass,
          rate,
          shift: Float64Array.of(step),
          hessian,
          gradient: gradient + step * hessian,
        };
        biases[output] += step;
        for (const [group, part] of withWeights(terms[0], weights[output]))
          biases[output] += yield* engine.run("sweepTerms", 2 * group.values.length, group, own, sweep, part);
        requireFinite(weights[output], round);
      }
      requireFinite(biases, round);
      rounds = round;
      yield* rescore();
    },
    learned: () => ({
      ...learned,
      baseScores: biases.slice(),
      linear: { weights: weights.map((own) => Array.from(own)), rounds },
    }),
  };
}

/** Lays the training rows out as terms, unless an earlier fit has. */
export function* prepareLinear(engine: Engine, training: TrainingSet): Steps<Prepared> {
  const { features } = training;
  const { own, missing } = yield* training.prepared(engine, "terms", function* (inputs) {
    const copy = yield* ownInputs(engine, inputs);
    return { own: yield* buildTerms(engine, copy, features), missing: findMissing(copy) };
  });
  return {
    missing,
    starter: () =>
      function* (outset) {
        const terms = [own];
        for (const { inputs, guard } of outset.boards.slice(1))
          terms.push(yield* buildTerms(engine, yield* guard(ownInputs(engine, inputs)), features));
        return yield* linearBooster(outset, terms, total(features.map(termCount)));
      },
  };
}
