import { anEstimator } from "../contract/estimator.ts";
import { fitMember } from "../contract/members.ts";
import { count, optional, type ParamsOf, param, readParams, SEED } from "../contract/params.ts";
import { namesOf } from "../contract/transformer.ts";
import { type Table, total } from "../core.ts";
import { type Examples, readExamples, takeExamples } from "../data/examples.ts";
import { distinct, findCodes, requireList, type Targets } from "../data/labels.ts";
import { placesByCode, take, where } from "../data/lists.ts";
import { RandomState } from "../random/generator.ts";
import { type CrossOptions, FITTING } from "../selection/cross-validation.ts";
import { importancesBy, judgeFor } from "./importances.ts";

/** The options of null importance. Without an estimator, a small booster judges. */
export const NULL_OPTIONS = { estimator: optional(anEstimator), nRepeats: param(count, 20), ...SEED };

/** A column's importance, beside those that it gets by chance. */
export interface NullImportance {
  feature: string;
  importance: number;
  /** One for each shuffle of the targets. */
  nulls: number[];
  /** The importance over their mean. */
  ratio: number;
  /** The chance of so great an importance if no column had to do with the target. */
  pValue: number;
}

/** What shuffles the rows. Groups move whole, because rows that are alike in all their columns make any of those look telling. */
function shuffler({ frame, groups }: Examples, random: RandomState): () => number[] {
  const levels = groups && distinct("groups", groups);
  if (!levels) return () => random.permutation(frame.rows);
  const members = placesByCode(findCodes(groups, levels), levels.length);
  return () => {
    const [from, order] = [random.shuffle(members.slice()).flat(), new Array<number>(frame.rows)];
    for (const [at, row] of members.flat().entries()) order[row] = from[at];
    return order;
  };
}

/** The null importances of some examples, column by column. */
export async function measureNulls(
  all: Examples,
  params: ParamsOf<typeof NULL_OPTIONS>,
): Promise<NullImportance[]> {
  const { sampleWeight } = all;
  const examples = sampleWeight?.includes(0)
    ? takeExamples(
        all,
        where(all.frame.rows, (row) => sampleWeight[row] > 0),
      )
    : all;
  const [y, { layout }] = [requireList("y", examples.y), examples.frame];
  const judge = judgeFor(params.estimator, y);
  const learn = async (own: Examples) => importancesBy(await fitMember(judge.clone(), own), layout);
  const [actual, shuffle] = [
    await learn(examples),
    shuffler(examples, new RandomState(params.randomState ?? 0)),
  ];
  const runs: number[][] = [];
  while (runs.length < params.nRepeats) {
    const order = shuffle();
    runs.push(
      await learn({
        ...examples,
        y: take(y, order),
        sampleWeight: examples.sampleWeight && take(examples.sampleWeight, order),
      }),
    );
  }
  return namesOf(layout).map((feature, at) => {
    const [importance, nulls] = [actual[at], runs.map((run) => run[at])];
    const pValue = (1 + nulls.filter((own) => own >= importance).length) / (1 + nulls.length);
    return {
      feature,
      importance,
      nulls,
      ratio: importance && (importance * nulls.length) / total(nulls),
      pValue,
    };
  });
}

/**
 * Each column's importance, beside those that it gets when the targets are shuffled. That undoes the favour that trees show
 * to columns with many values.
 */
export async function nullImportance(
  X: Table,
  y: Targets,
  options?: CrossOptions<typeof NULL_OPTIONS>,
): Promise<NullImportance[]> {
  const { sampleWeight, groups, signal, ...params } = readParams({ ...NULL_OPTIONS, ...FITTING }, options);
  return measureNulls(readExamples(X, y, { sampleWeight, groups, signal }), params);
}
