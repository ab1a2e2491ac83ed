import type { Lesson } from "../contract/lesson.ts";
import { type Given, listOf, optional, type ParamsOf, param } from "../contract/params.ts";
import { Classifier } from "../contract/predictors.ts";
import { BoostwoodError, between, type Matrix, penalty, portableLog, softmax, total } from "../core.ts";
import { takeRows } from "../data/content.ts";
import type { Frame } from "../data/frame.ts";
import { greatest, normalize, placesByCode, sumByCode, take } from "../data/lists.ts";
import { columnMoments } from "../data/moments.ts";

const PARAMS = { priors: optional(listOf(between(0, 1))), varSmoothing: param(penalty, 1e-9) };

/** One class. */
interface Bell {
  prior: number;
  means: Float64Array;
  variances: Float64Array;
}

/** Takes the features of each class to be normal, and independent of one another. */
export class GaussianNB extends Classifier<ParamsOf<typeof PARAMS>, Bell[]> {
  declare readonly name: "GaussianNB";

  constructor(params?: Given<ParamsOf<typeof PARAMS>>) {
    super(params, PARAMS);
  }

  /** The probability of each class before a row is seen. */
  get classPrior(): number[] {
    return this.state.map(({ prior }) => prior);
  }

  /** For each class, every feature's mean. */
  get theta(): number[][] {
    return this.state.map(({ means }) => Array.from(means));
  }

  /** For each class, every feature's variance. */
  get var(): number[][] {
    return this.state.map(({ variances }) => Array.from(variances));
  }

  protected async learn({ frame, targets, classes, sampleWeight }: Lesson): Promise<Bell[]> {
    const matrix = frame.dense(this.name);
    const priors = this.params.priors ?? normalize(sumByCode(targets, classes.length, sampleWeight));
    if (priors.length !== classes.length || Math.abs(total(priors) - 1) > 1e-5)
      throw new BoostwoodError(
        `Option "priors" must have a probability for each of ${classes.length} classes, which sum to 1.`,
      );
    const floor = this.params.varSmoothing * greatest(columnMoments(matrix).variances);
    return placesByCode(targets, classes.length).map((rows, own) => {
      const { means, variances } = columnMoments(
        takeRows(matrix, rows) as Matrix,
        sampleWeight && take(sampleWeight, rows),
      );
      // With no spread at all, a class's density would be infinite.
      return {
        prior: priors[own],
        means,
        variances: variances.map((variance) => variance + floor || 1e-100),
      };
    });
  }

  protected shares(frame: Frame): Float64Array {
    const { data, rows, columns } = frame.dense(this.name);
    const scores = new Float64Array(rows * this.classCount);
    for (const [own, { prior, means, variances }] of this.state.entries()) {
      const level = portableLog(Math.max(prior, Number.MIN_VALUE)) - total(variances.map(portableLog)) / 2;
      const factors = variances.map((variance) => 0.5 / variance);
      for (let row = 0; row < rows; row++) {
        let score = level;
        for (let at = 0; at < columns; at++) {
          const step = data[row * columns + at] - means[at];
          score -= step * step * factors[at];
        }
        scores[own * rows + row] = prior > 0 ? Math.max(score, -1e300) : -1e305;
      }
    }
    return softmax(this.engine, scores, this.classCount);
  }
}
