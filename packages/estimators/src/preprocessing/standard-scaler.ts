import { type Given, type ParamsOf, param } from "../contract/params.ts";
import { Transformer } from "../contract/transformer.ts";
import { toggle } from "../core.ts";
import { type Content, isSparse, zeros } from "../data/content.ts";
import type { Examples } from "../data/examples.ts";
import type { Frame } from "../data/frame.ts";
import { nest, tabulate } from "../data/lists.ts";
import { columnMoments } from "../data/moments.ts";

const PARAMS = { withMean: param(toggle, true), withStd: param(toggle, true) };

type Moments = Record<"means" | "variances" | "scales", Float64Array> & { isCentered: boolean };

/** Gives each column a mean of 0 and a variance of 1. Missing cells stay missing. Sparse ones stay sparse without `withMean`. */
export class StandardScaler extends Transformer<ParamsOf<typeof PARAMS>, Moments> {
  declare readonly name: "StandardScaler";

  constructor(params?: Given<ParamsOf<typeof PARAMS>>) {
    super(params, PARAMS);
  }

  /** Each column's mean. */
  get mean(): number[] {
    return Array.from(this.state.means);
  }

  /** Each column's variance. */
  get var(): number[] {
    return Array.from(this.state.variances);
  }

  /** What each column is divided by. */
  get scale(): number[] {
    return Array.from(this.state.scales);
  }

  /** Scaled rows in their own units again. */
  inverseTransform(X: readonly ArrayLike<number>[]): number[][] {
    const { means, scales, isCentered } = this.state;
    const { data, rows, columns } = this.read(X as number[][]).dense();
    const restored = tabulate(
      data.length,
      (at) => data[at] * scales[at % columns] + (isCentered ? means[at % columns] : 0),
    );
    return nest(restored, columns, rows);
  }

  protected learn({ frame, sampleWeight }: Examples): Moments {
    const { means, variances } = columnMoments(frame.numbers(), sampleWeight);
    const scales = variances.map((variance) => (this.params.withStd && Math.sqrt(variance)) || 1);
    return { means, variances, scales, isCentered: this.params.withMean };
  }

  protected change(frame: Frame): Content {
    const { means, scales, isCentered } = this.state;
    const numbers = isCentered ? frame.dense() : frame.numbers();
    const { data, rows, columns } = numbers;
    if (isSparse(numbers))
      return { ...numbers, data: tabulate(data.length, (at) => data[at] / scales[numbers.indices[at]]) };
    const centers = isCentered ? means : new Float64Array(columns);
    const scaled = zeros(rows, columns);
    for (let row = 0, at = 0; row < rows; row++)
      for (let column = 0; column < columns; column++, at++)
        scaled.data[at] = (data[at] - centers[column]) / scales[column];
    return scaled;
  }
}
