import { anEstimator, type Estimator } from "../contract/estimator.ts";
import { fitMember } from "../contract/members.ts";
import type { Inside } from "../contract/nesting.ts";
import {
  byName,
  count,
  either,
  fraction,
  type Given,
  optional,
  type ParamsOf,
  param,
} from "../contract/params.ts";
import { Transformer } from "../contract/transformer.ts";
import { BoostwoodError, choice, penalty, type Table, total } from "../core.ts";
import type { Content } from "../data/content.ts";
import type { Examples } from "../data/examples.ts";
import type { Frame } from "../data/frame.ts";
import { normalize, take, times, where } from "../data/lists.ts";
import { quantileOf } from "../data/quantiles.ts";
import { importancesBy } from "../inspection/importances.ts";
import { measureNulls, NULL_OPTIONS, type NullImportance } from "../inspection/null-importance.ts";
import { Lasso } from "../linear/regressors.ts";

/** A transformer that keeps the columns that it has found worth keeping. */
abstract class Selector<Params extends object, More, Deep extends object> extends Transformer<
  Params,
  { kept: number[] } & More,
  Table,
  Deep
> {
  /** For each column, whether it is kept. */
  getSupport(): boolean[] {
    const kept = new Set(this.state.kept);
    return times(this.nFeaturesIn, (at) => kept.has(at));
  }

  protected get keepsForm(): boolean {
    return true;
  }

  protected usedBy({ kept }: { kept: number[] }): number[] {
    return kept;
  }

  protected change(frame: Frame): Content {
    return frame.parts.content;
  }

  protected rename({ kept }: { kept: number[] }, names: string[]): string[] {
    return take(names, kept);
  }
}

const OPTIONS = {
  threshold: optional(either(choice("mean", "median"), penalty)),
  maxFeatures: optional(count),
};
const FROM_MODEL = { estimator: anEstimator, ...OPTIONS };

function thresholdOf(
  importances: number[],
  { threshold, maxFeatures, estimator }: ParamsOf<typeof FROM_MODEL>,
): number {
  const { penalty: kind, l1Ratio } = (estimator.getParams?.() ?? {}) as Record<string, unknown>;
  const isSparse = estimator instanceof Lasso || kind === "l1" || l1Ratio === 1;
  if (threshold === null && (isSparse || maxFeatures !== null)) return isSparse ? 1e-5 : 0;
  if (threshold === "median") return quantileOf(new Float64Array(importances), 0.5);
  return typeof threshold === "number" ? threshold : total(importances) / importances.length;
}

/** Keeps the columns whose importance to an estimator reaches a threshold, by default their mean, or else the first `maxFeatures`. */
export class SelectFromModel<Own extends Estimator = Estimator> extends Selector<
  ParamsOf<typeof FROM_MODEL>,
  { estimator: Own; threshold: number },
  ParamsOf<typeof FROM_MODEL> & Inside<"estimator", Own>
> {
  declare readonly name: "SelectFromModel";

  constructor(params: { estimator: Own } & Given<ParamsOf<typeof OPTIONS>>);
  constructor(estimator: Own, options?: Given<ParamsOf<typeof OPTIONS>>);
  constructor(...args: unknown[]) {
    super(byName(args, "estimator"), FROM_MODEL);
  }

  /** The fitted estimator. */
  get estimator(): Own {
    return this.state.estimator;
  }

  /** The importance that a column needed. */
  get threshold(): number {
    return this.state.threshold;
  }

  protected async learn(examples: Examples): Promise<{ kept: number[]; estimator: Own; threshold: number }> {
    const estimator = (await fitMember(this.params.estimator.clone(), examples)) as Own;
    const found = importancesBy(estimator, examples.frame.layout);
    const importances =
      "featureImportances" in estimator ? Array.from(normalize(new Float64Array(found))) : found;
    const threshold = thresholdOf(importances, this.params);
    const ranked = where(importances.length, (at) => importances[at] >= threshold).sort(
      (a, b) => importances[b] - importances[a],
    );
    if (ranked.length === 0)
      throw new BoostwoodError(`No column has an importance of ${threshold}. Lower option "threshold".`);
    return {
      kept: ranked.slice(0, this.params.maxFeatures ?? undefined).sort((a, b) => a - b),
      estimator,
      threshold,
    };
  }
}

const BY_NULLS = { ...NULL_OPTIONS, alpha: param(fraction, 0.05) };

/** Keeps the columns that matter more than they do when the targets are shuffled. If none does, it keeps the one that comes nearest. */
export class SelectByNullImportance extends Selector<
  ParamsOf<typeof BY_NULLS>,
  { importances: NullImportance[] },
  ParamsOf<typeof BY_NULLS>
> {
  declare readonly name: "SelectByNullImportance";

  constructor(params?: Given<ParamsOf<typeof BY_NULLS>>) {
    super(params, BY_NULLS);
  }

  /** What `nullImportance` found for each column. */
  get importances(): NullImportance[] {
    return structuredClone(this.state.importances);
  }

  protected async learn(examples: Examples): Promise<{ kept: number[]; importances: NullImportance[] }> {
    const { alpha, nRepeats } = this.params;
    if (1 / (nRepeats + 1) > alpha)
      throw new BoostwoodError(
        `With "alpha" at ${alpha}, option "nRepeats" must be at least ${Math.ceil(1 / alpha - 1)}.`,
      );
    const importances = await measureNulls(examples, this.params);
    const kept = where(importances.length, (at) => importances[at].pValue <= alpha);
    const nearest = importances.reduce(
      (best, own, at) => (own.ratio > importances[best].ratio ? at : best),
      0,
    );
    return { kept: kept.length > 0 ? kept : [nearest], importances };
  }
}
