import { countAtMost } from "../core.ts";
import { meanAndDeviation } from "../data/moments.ts";
import { resultKey, type ScoredTrial } from "./scoring.ts";

/**
 * A search's table, with an entry for each candidate: `meanTestScore`, `stdTestScore`, `rankTestScore`, `split0TestScore` and
 * `meanFitTime`, for example. With several scorings, their names take the place of `Score`.
 */
export interface CvResults<Params = Record<string, unknown>> {
  params: Params[];
  [figure: `${"mean" | "std" | "rank" | "split"}${string}`]: number[];
}

type Column = [key: string, values: number[]];

function summarize(values: number[][], ...words: string[]): Column[] {
  const both = values.map(meanAndDeviation);
  return ["mean", "std"].map((kind, at) => [resultKey(kind, ...words), both.map((own) => own[at])]);
}

/** Ties share the better rank, and NaN comes last. */
function ranksOf(means: number[]): number[] {
  const sorted = new Float64Array(means.filter((mean) => !Number.isNaN(mean))).sort();
  return means.map((mean) => 1 + sorted.length - (Number.isNaN(mean) ? 0 : countAtMost(sorted, mean)));
}

/** The columns of scores. */
export function scoreColumns(
  trials: ScoredTrial[][],
  names: string[],
  withTraining: boolean,
): Record<string, number[]> {
  const sides = withTraining ? (["test", "train"] as const) : (["test"] as const);
  const columns = names.flatMap((name, at) =>
    sides.flatMap((side): Column[] => {
      const scores = trials.map((own) => own.map((trial) => trial[side][at]));
      const splits = scores[0].map(
        (_, split): Column => [resultKey(`split${split}`, side, name), scores.map((own) => own[split])],
      );
      const summary = summarize(scores, side, name);
      return [
        ...splits,
        ...summary,
        ...(side === "test" ? [[resultKey("rank", side, name), ranksOf(summary[0][1])] as Column] : []),
      ];
    }),
  );
  return Object.fromEntries(columns);
}

/** The columns of times. */
export function timeColumns(trials: ScoredTrial[][]): Record<string, number[]> {
  const keys = ["fitTime", "scoreTime"] as const;
  return Object.fromEntries(
    keys.flatMap((key) =>
      summarize(
        trials.map((own) => own.map((trial) => trial[key])),
        key,
      ),
    ),
  );
}
