import { count, type Given, optional, type ParamsOf, param } from "../contract/params.ts";
import { BoostwoodError, whole } from "../core.ts";
import { range, times } from "../data/lists.ts";
import { BaseSplitter, type Population, type Split } from "./splitter.ts";

const PARAMS = {
  nSplits: param(whole(2, 1_000_000), 5),
  maxTrainSize: optional(count),
  testSize: optional(count),
  gap: param(whole(0, 2 ** 31 - 1), 0),
};

/** Tests on consecutive runs of the last rows, and trains on those before each. The rows must be in the order of time. */
export class TimeSeriesSplit extends BaseSplitter<typeof PARAMS> {
  constructor(params?: Given<ParamsOf<typeof PARAMS>> | number) {
    super(PARAMS, params);
  }

  protected divide({ rows }: Population): Split[] {
    const { nSplits, maxTrainSize, gap } = this.params;
    const size = this.params.testSize ?? Math.max(1, Math.floor(rows / (nSplits + 1)));
    if (rows - gap - size * nSplits <= 0)
      throw new BoostwoodError(
        `${rows} rows leave none to train on before ${nSplits} tests of ${size} and a gap of ${gap}.`,
      );
    return times(nSplits, (at) => {
      const start = rows - (nSplits - at) * size;
      const end = start - gap;
      return {
        train: range(Math.max(0, end - (maxTrainSize ?? end)), end),
        test: range(start, start + size),
      };
    });
  }
}
