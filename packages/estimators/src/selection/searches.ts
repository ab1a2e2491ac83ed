import { Delegating, type Route } from "../contract/delegating.ts";
import { anEstimator, type Estimator, typeOf } from "../contract/estimator.ts";
import { fitMember } from "../contract/members.ts";
import type { Inside, Settable } from "../contract/nesting.ts";
import { byName, type Given, type ParamsOf, param, SEED } from "../contract/params.ts";
import type { ScoreOptions } from "../contract/predictors.ts";
import { BoostwoodError, quote, quoteList, satisfying, type Table, whole } from "../core.ts";
import { type Examples, fitOptionsOf, readWeights } from "../data/examples.ts";
import type { Frame } from "../data/frame.ts";
import type { Targets } from "../data/labels.ts";
import { type Scoring, scoreOn, scoringsOf } from "../metrics/scorers.ts";
import {
  drawCandidates,
  everyCandidate,
  type Grid,
  MOST_CANDIDATES,
  type Space,
  spaces,
  withParams,
} from "./candidates.ts";
import { MANY_SCORES } from "./cross-validation.ts";
import { splitsOf } from "./cv.ts";
import { type CvResults, scoreColumns, timeColumns } from "./cv-results.ts";
import { resultKey, scoreTrials } from "./scoring.ts";

const SHARED = {
  ...MANY_SCORES,
  refit: param(
    satisfying<boolean | string | ((results: CvResults) => number)>(
      (value) => ["boolean", "string", "function"].includes(typeof value),
      "true, false, the name of a scoring, or a function that picks a candidate's number",
    ),
    true,
  ),
};

type Shared = ParamsOf<typeof SHARED> & { estimator: Estimator };

interface Outcome<Own> {
  results: CvResults;
  nSplits: number;
  /** The scoring that ranks the candidates, and the one that it puts first. */
  lead?: string;
  bestIndex?: number;
  best?: Own;
}

/** Times differ from run to run, so they are kept apart from what is saved. */
const timings = new WeakMap<CvResults, Record<string, number[]>>();

function leadOf({ scoring, refit }: Shared): string | undefined {
  const names = Object.keys(scoringsOf(scoring));
  if (names.length === 1) return names[0];
  if (typeof refit === "function" || refit === false) return undefined;
  const lead = names.find((name) => resultKey(name) === resultKey(String(refit)));
  if (lead) return lead;
  throw new BoostwoodError(
    `With several scorings, option "refit" must be one of ${quoteList(names)}, or false.`,
  );
}

function pickBest(results: CvResults, { refit }: Shared, lead?: string): number | undefined {
  if (typeof refit === "function") {
    const picked = refit(results);
    if (Number.isInteger(picked) && picked in results.params) return picked;
    throw new BoostwoodError(`Option "refit" must give the number of a candidate, not ${quote(picked)}.`);
  }
  if (lead === undefined) return undefined;
  const column = (kind: string) => results[resultKey(kind, "test", lead) as "mean"];
  if (column("mean").every(Number.isNaN))
    throw new BoostwoodError("No candidate has a score on every split. Use stratified folds, or fewer.");
  return column("rank").indexOf(1);
}

abstract class Search<Own extends Estimator, Params extends Shared> extends Delegating<
  Own,
  Params,
  Outcome<Own>,
  Params & Inside<"estimator", Own>
> {
  /** Every candidate's scores and times. */
  get cvResults(): CvResults<Partial<Settable<Own>>> {
    const { results } = this.state;
    return { ...results, ...timings.get(results) } as never;
  }

  /** The number of the best candidate. Of several that tie, it is the first. */
  get bestIndex(): number {
    const { bestIndex } = this.state;
    if (bestIndex === undefined)
      throw new BoostwoodError(`No candidate is best until option "refit" names a scoring.`);
    return bestIndex;
  }

  /** Its parameters. */
  get bestParams(): Partial<Settable<Own>> {
    return { ...this.cvResults.params[this.bestIndex] };
  }

  /** Its mean test score. */
  get bestScore(): number {
    const { results, lead } = this.state;
    if (lead === undefined)
      throw new BoostwoodError("There are several scorings. Read the one that you want from cvResults.");
    return results[resultKey("mean", "test", lead) as "mean"][this.bestIndex];
  }

  /** The estimator with those parameters, fitted on all the rows. */
  get bestEstimator(): Own {
    const { best } = this.state;
    if (!best)
      throw new BoostwoodError(
        `This ${this.name} has no fitted estimator. Set option "refit", and fit again.`,
      );
    return best;
  }

  /** How many splits there were. */
  get nSplits(): number {
    return this.state.nSplits;
  }

  /** The best estimator's score on some rows, by the search's scoring. */
  score(X: Table, y: Targets, options?: ScoreOptions): number {
    const { estimator, frame } = this.route(this.frameOf(X));
    const sampleWeight = readWeights(fitOptionsOf(options).sampleWeight, frame.rows);
    const scoring: Scoring | undefined | null = scoringsOf(this.params.scoring)[this.state.lead ?? ""];
    return scoreOn(estimator, scoring ?? null, { frame, y, sampleWeight });
  }

  protected get final(): Estimator {
    return this.fitted?.state.best ?? this.params.estimator;
  }

  protected route(frame: Frame): Route {
    return { estimator: this.bestEstimator, frame };
  }

  protected abstract candidates(): Record<string, unknown>[];

  protected async learn(examples: Examples): Promise<Outcome<Own>> {
    const { params } = this;
    const [lead, candidates] = [leadOf(params), this.candidates()];
    const estimators = candidates.map((changes) => withParams(params.estimator as Own, changes));
    const splits = splitsOf(params.cv, examples, typeOf(estimators[0]) === "classifier");
    const trials = await scoreTrials(estimators, examples, splits, params);
    const names = Object.keys(scoringsOf(params.scoring));
    const results: CvResults = {
      ...scoreColumns(trials, names, params.returnTrainScore),
      params: candidates,
    };
    timings.set(results, timeColumns(trials));
    const bestIndex = pickBest({ ...results, ...timings.get(results) }, params, lead);
    const best = params.refit
      ? ((await fitMember(estimators[bestIndex as number], examples)) as Own)
      : undefined;
    return { results, nSplits: splits.length, lead, bestIndex, best };
  }
}

type Several<Item> = NoInfer<Item | readonly Item[]>;

const GRID = { estimator: anEstimator, paramGrid: spaces(false), ...SHARED };

/**
 * Scores every candidate of a grid by cross-validation, on all the cores, and fits the best on all the rows.
 *
 * @example
 * const search = await new GridSearchCV(pipeline, { svc__C: [0.1, 1, 10] }, { cv: 5 }).fit(X, y);
 */
export class GridSearchCV<Own extends Estimator = Estimator> extends Search<Own, ParamsOf<typeof GRID>> {
  declare readonly name: "GridSearchCV";

  constructor(
    params: { estimator: Own; paramGrid: Several<Grid<Settable<Own>>> } & Given<ParamsOf<typeof SHARED>>,
  );
  constructor(
    estimator: Own,
    paramGrid: Several<Grid<Settable<Own>>>,
    options?: Given<ParamsOf<typeof SHARED>>,
  );
  constructor(...args: unknown[]) {
    super(byName(args, "estimator", "paramGrid"), GRID);
  }

  protected candidates(): Record<string, unknown>[] {
    return everyCandidate(this.params.paramGrid);
  }
}

const DRAWING = { ...SHARED, nIter: param(whole(1, MOST_CANDIDATES), 10), ...SEED };
const RANDOMIZED = { estimator: anEstimator, paramDistributions: spaces(true), ...DRAWING };

/**
 * The same for `nIter` candidates drawn at random.
 *
 * @example
 * new RandomizedSearchCV(new SVC(), { C: loguniform(0.01, 100), kernel: ["rbf", "linear"] }, { nIter: 20 });
 */
export class RandomizedSearchCV<Own extends Estimator = Estimator> extends Search<
  Own,
  ParamsOf<typeof RANDOMIZED>
> {
  declare readonly name: "RandomizedSearchCV";

  constructor(
    params: { estimator: Own; paramDistributions: Several<Space<Settable<Own>>> } & Given<
      ParamsOf<typeof DRAWING>
    >,
  );
  constructor(
    estimator: Own,
    paramDistributions: Several<Space<Settable<Own>>>,
    options?: Given<ParamsOf<typeof DRAWING>>,
  );
  constructor(...args: unknown[]) {
    super(byName(args, "estimator", "paramDistributions"), RANDOMIZED);
  }

  protected candidates(): Record<string, unknown>[] {
    const { paramDistributions, nIter, randomState } = this.params;
    return drawCandidates(paramDistributions, nIter, randomState ?? 0);
  }
}
