import { anEstimator, type Estimator } from "../contract/estimator.ts";
import type { Lesson } from "../contract/lesson.ts";
import { columnsBy, fitMember, requireMethod, resampleBy, seededClone } from "../contract/members.ts";
import type { Inside } from "../contract/nesting.ts";
import { byName, type Given, MEMBERS, optional, type ParamsOf, param, SEED } from "../contract/params.ts";
import { Classifier } from "../contract/predictors.ts";
import { hash, toggle } from "../core.ts";
import type { Frame } from "../data/frame.ts";
import { findCodes, type Targets } from "../data/labels.ts";
import { addScaled, sumByCode } from "../data/lists.ts";
import { reweighShares } from "./corrections.ts";
import { RandomUnderSampler } from "./samplers.ts";

const OPTIONS = {
  sampler: optional(anEstimator),
  nEstimators: param(MEMBERS, 1),
  correct: param(toggle, true),
  ...SEED,
};
const PARAMS = { estimator: anEstimator, ...OPTIONS };

interface Member {
  estimator: Estimator;
  /** What undoes the sampling of each class. */
  factors: Float64Array;
}

/**
 * Fits copies of a classifier on samples, by default with the larger classes cut down, and averages them. Its probabilities are those
 * of the real rows unless `correct` is false.
 *
 * @example
 * new ResampledClassifier(new BoostwoodClassifier(), { nEstimators: 10 });
 */
export class ResampledClassifier<Own extends Estimator = Estimator> extends Classifier<
  ParamsOf<typeof PARAMS>,
  Member[],
  ParamsOf<typeof PARAMS> & Inside<"estimator", Own> & Inside<"sampler", unknown>
> {
  declare readonly name: "ResampledClassifier";

  constructor(params: { estimator: Own } & Given<ParamsOf<typeof OPTIONS>>);
  constructor(estimator: Own, options?: Given<ParamsOf<typeof OPTIONS>>);
  constructor(...args: unknown[]) {
    super(byName(args, "estimator"), PARAMS);
  }

  /** The fitted copies. */
  get estimators(): Own[] {
    return this.state.map(({ estimator }) => estimator as Own);
  }

  protected async learn(lesson: Lesson): Promise<Member[]> {
    const { estimator, sampler, nEstimators, correct, randomState } = this.params;
    const { classes, targets, weights } = lesson;
    requireMethod(estimator, "predictProba");
    const real = sumByCode(targets, classes.length, weights);
    const members: Member[] = [];
    while (members.length < nEstimators) {
      const key = hash(randomState ?? 0, members.length);
      const sample = await resampleBy(seededClone(sampler ?? new RandomUnderSampler(), hash(key, 0)), lesson);
      const sampled = sumByCode(findCodes(sample.y as Targets, classes), classes.length, sample.sampleWeight);
      const factors = real.map((mass, at) => (correct && sampled[at] > 0 ? mass / sampled[at] : 1));
      members.push({ estimator: await fitMember(seededClone(estimator, hash(key, 1)), sample), factors });
    }
    return members;
  }

  protected shares(frame: Frame): Float64Array {
    const sums = new Float64Array(frame.rows * this.classCount);
    for (const { estimator, factors } of this.state)
      addScaled(
        sums,
        1 / this.state.length,
        reweighShares(
          columnsBy(estimator, "predictProba", frame, this.classes).data as Float64Array,
          factors,
        ),
      );
    return sums;
  }
}
