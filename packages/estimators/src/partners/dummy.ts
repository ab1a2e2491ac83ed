import { type Estimator, typeOf } from "../contract/estimator.ts";
import type { Lesson } from "../contract/lesson.ts";
import { fitMember } from "../contract/members.ts";
import { type Given, type ParamsOf, param } from "../contract/params.ts";
import { Classifier } from "../contract/predictors.ts";
import { choice } from "../core.ts";
import type { Examples } from "../data/examples.ts";
import type { Frame } from "../data/frame.ts";
import { normalize, sumByCode, tabulate } from "../data/lists.ts";
import { argmax } from "../data/scores.ts";

const PARAMS = { strategy: param(choice("prior", "most_frequent"), "prior") };

/** A baseline that ignores the features. */
export class DummyClassifier extends Classifier<ParamsOf<typeof PARAMS>, Float64Array> {
  declare readonly name: "DummyClassifier";

  constructor(params?: Given<ParamsOf<typeof PARAMS>>) {
    super(params, PARAMS);
  }

  protected async learn({ targets, classes, weights }: Lesson): Promise<Float64Array> {
    const shares = normalize(sumByCode(targets, classes.length, weights));
    return this.params.strategy === "prior"
      ? shares
      : sumByCode(argmax(shares, classes.length), classes.length);
  }

  protected shares(frame: Frame): Float64Array {
    const { state } = this;
    return tabulate(frame.rows * state.length, (at) => state[at % state.length]);
  }
}

/** Fits a member on a sample. If a classifier's has only one class, which many refuse, a baseline stands in for it. */
export function fitOnSample(estimator: Estimator, examples: Examples): Promise<Estimator> {
  const { y = [], sampleWeight } = examples;
  const first = y[sampleWeight?.findIndex((weight) => weight > 0) ?? 0];
  let isSingle = typeOf(estimator) === "classifier";
  for (let row = 0; isSingle && row < y.length; row++)
    isSingle = y[row] === first || sampleWeight?.[row] === 0;
  return fitMember(isSingle ? new DummyClassifier() : estimator, examples);
}
