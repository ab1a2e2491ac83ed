import type { Estimator } from "../contract/estimator.ts";
import { fitMember } from "../contract/members.ts";
import type { Settable } from "../contract/nesting.ts";
import { optional, type ParamsOf, type Spelled } from "../contract/params.ts";
import { threadsFor, withThreads } from "../contract/threads.ts";
import { BoostwoodError, type Table, total } from "../core.ts";
import type { Examples } from "../data/examples.ts";
import type { Targets } from "../data/labels.ts";
import { scoring } from "../metrics/scorers.ts";
import { withParams } from "../selection/candidates.ts";
import { type CrossOptions, readCross } from "../selection/cross-validation.ts";
import { runTrials } from "../selection/run-trials.ts";
import { SPLITTING } from "../selection/scoring.ts";
import type { Split } from "../selection/splitter.ts";
import { dimensionsOf, type SearchSpace } from "./space.ts";
import { runStudy, type Study, type Trial } from "./study.ts";
import { checksum } from "./study-file.ts";
import { proposer, SPACE_OPTIONS } from "./tune.ts";

const OPTIONS = { ...SPLITTING, ...SPACE_OPTIONS, scoring: optional(scoring) };

type Params = ParamsOf<typeof OPTIONS>;

/** Scores a batch on the first split, and then those that are not hopeless on the others. The fits share the cores. */
function evaluateBatch(
  batch: Trial[],
  estimator: Estimator,
  examples: Examples,
  splits: Split[],
  params: Params,
): Promise<number>[] {
  const runners = batch.map((trial) => ({
    trial,
    scores: [] as number[],
    ...Promise.withResolvers<number>(),
  }));
  const survivors = <Own extends (typeof runners)[number], Next>(
    some: Own[],
    advance: (own: Own, at: number) => Next,
  ) =>
    some.flatMap((own, at) => {
      try {
        return [advance(own, at)];
      } catch (error) {
        own.reject(error);
        return [];
      }
    });
  async function run(): Promise<void> {
    let alive = survivors(runners, (own) => ({ ...own, candidate: withParams(estimator, own.trial.params) }));
    const stages = params.pruning && splits.length > 1 ? [splits.slice(0, 1), splits.slice(1)] : [splits];
    for (const [number, stage] of stages.entries()) {
      const plan = {
        estimators: alive.map(({ candidate }) => candidate),
        splits: stage,
        scorings: [params.scoring],
        forgives: true,
      };
      const results = await runTrials(
        { ...plan, examples: { ...examples, signal: batch[0].signal } },
        params,
      );
      alive = survivors(alive, (own, at) => {
        for (const { failure, test = [] } of results[at]) {
          if (failure !== undefined) throw new BoostwoodError(failure);
          own.scores.push(...test);
        }
        if (number + 1 < stages.length) own.trial.report("split 1", own.scores[0]);
        return own;
      });
    }
    for (const { resolve, scores } of alive) resolve(total(scores) / scores.length);
  }
  run().catch((error) => runners.map(({ reject }) => reject(error)));
  return runners.map(({ promise }) => promise);
}

/** Enough of some examples to tell them from others: their targets, and about a thousand rows. */
function fingerprintOf({ frame, y, sampleWeight }: Examples, splits: Split[]): number {
  const rows = splits[0].test.slice(0, 1000);
  return checksum(
    String([
      y,
      sampleWeight,
      splits.map(({ test }) => test),
      JSON.stringify(frame.take(rows).toTable("arrays"), (_, cell) =>
        typeof cell === "bigint" ? String(cell) : cell,
      ),
    ]),
  );
}

type Candidates<Own> = { [Name in keyof Settable<Own>]: Spelled<Settable<Own>[Name]> };

/**
 * Searches for an estimator's best parameters by cross-validation, and fits it with those on all the rows.
 *
 * @example
 * const { study, estimator } = await tuneEstimator(new SVC(), X, y, { C: between(0.1, 100, { log: true }) }, { trials: 30 });
 */
export async function tuneEstimator<Own extends Estimator>(
  estimator: Own,
  X: Table,
  y: Targets,
  space: NoInfer<SearchSpace<Candidates<Own>>>,
  options?: CrossOptions<typeof OPTIONS>,
): Promise<{ study: Study<Partial<Settable<Own>>>; estimator: Own }> {
  const { params, examples, splits } = readCross(OPTIONS, [estimator, X, y, options]);
  const dimensions = dimensionsOf(space);
  const propose = proposer(dimensions, "maximize", params);
  const known = estimator.getParams?.() ?? {};
  // A wrong name would fail every trial. It is refused now, unless a step that is itself searched may bring it.
  const isBrought = (name: string) => dimensions.some((other) => name.startsWith(`${other.name}__`));
  for (const { name } of dimensions)
    if (!(name in known || isBrought(name))) withParams(estimator, { [name]: null });
  const subject = params.storage && [
    Object.entries(known).filter(([name]) => !/(nJobs|threads|backend)$/.test(name)),
    params.scoring,
    fingerprintOf(examples, splits),
  ];
  const evaluate = (batch: Trial[]) => evaluateBatch(batch, estimator, examples, splits, params);
  const study = await runStudy(
    { direction: "maximize", dimensions, subject, propose, evaluate },
    { ...params, signal: examples.signal ?? null },
  );
  const best = withParams(estimator, study.best.params);
  await withThreads(threadsFor(params.nJobs), () => fitMember(best, examples));
  return { study: study as never, estimator: best };
}
