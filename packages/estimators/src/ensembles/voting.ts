import type { Estimator, Method, Response } from "../contract/estimator.ts";
import type { Lesson } from "../contract/lesson.ts";
import { answersBy, requireMethod } from "../contract/members.ts";
import { type ByName, type MemberParams, type Members, withNames } from "../contract/nesting.ts";
import { byName, type Given, listOf, optional, type ParamsOf, param } from "../contract/params.ts";
import { Classifier, Regressor } from "../contract/predictors.ts";
import { answerFor } from "../contract/transformer.ts";
import {
  BoostwoodError,
  choice,
  type Label,
  type Matrix,
  penalty,
  type Table,
  toggle,
  total,
} from "../core.ts";
import { joinColumns } from "../data/content.ts";
import type { Frame } from "../data/frame.ts";
import { addScaled, oneHot } from "../data/lists.ts";
import { argmax } from "../data/scores.ts";
import { COMMITTEE, COMMITTEE_OPTIONS, fitSeats, namedSeats, type Seat, seatsOf } from "./committee.ts";

const OPTIONS = { weights: optional(listOf(penalty)), prefit: param(toggle, false), ...COMMITTEE_OPTIONS };
const CLASS_OPTIONS = { voting: param(choice("hard", "soft"), "hard"), ...OPTIONS };
const REGRESSOR = { ...COMMITTEE, ...OPTIONS };
const CLASSIFIER = { ...COMMITTEE, ...CLASS_OPTIONS };

type Deep<Specs, List extends Members> = ParamsOf<Specs> & MemberParams<List>;

interface Poll {
  voters: (Seat & { weight: number })[];
  method: Response;
}

async function fitPoll(lesson: Lesson, params: ParamsOf<typeof REGRESSOR>, method: Response): Promise<Poll> {
  const { estimators, weights, prefit } = params;
  if (weights && weights.length !== estimators.length)
    throw new BoostwoodError(
      `Option "weights" has ${weights.length} values, but there are ${estimators.length} estimators.`,
    );
  const weightOf = (name: string) => weights?.[estimators.findIndex(([own]) => own === name)] ?? 1;
  const voters = seatsOf(estimators, lesson.classes.length > 0).map((seat) => ({
    ...seat,
    weight: weightOf(seat.name),
  }));
  if (voters.every(({ weight }) => weight === 0))
    throw new BoostwoodError(`Option "weights" leaves no estimator with a vote.`);
  for (const { estimator } of voters) requireMethod(estimator, method);
  return { voters: prefit ? voters : await fitSeats(voters, lesson, params), method };
}

function ballotsOf({ voters, method }: Poll, frame: Frame, classes: Label[]): Matrix[] {
  return voters.map(({ estimator }) => answersBy(estimator, method, frame, classes));
}

/** The weighted mean of the members' values or probabilities, or the share of the votes for each class. */
function tally(poll: Poll, frame: Frame, classes: Label[]): Float64Array {
  const { voters, method } = poll;
  const sums = new Float64Array(frame.rows * Math.max(1, classes.length));
  for (const [at, { data }] of ballotsOf(poll, frame, classes).entries())
    addScaled(
      sums,
      voters[at].weight,
      method === "predict" && classes.length > 0 ? oneHot(data, classes.length) : (data as Float64Array),
    );
  const mass = total(voters.map(({ weight }) => weight));
  return sums.map((sum) => sum / mass);
}

function tableOfBallots(poll: Poll, frame: Frame, classes: Label[]): Frame {
  return frame.derive(joinColumns(ballotsOf(poll, frame, classes), frame.rows, false));
}

/**
 * The class that most members give or, with soft voting, that has the greatest mean probability.
 *
 * @example
 * new VotingClassifier([["lr", new LogisticRegression()], ["rf", new RandomForestClassifier()]], { voting: "soft", weights: [2, 1] });
 */
export class VotingClassifier<const List extends Members = Members> extends Classifier<
  ParamsOf<typeof CLASSIFIER>,
  Poll,
  Deep<typeof CLASSIFIER, List>
> {
  declare readonly name: "VotingClassifier";

  constructor(params: { estimators: List } & Given<ParamsOf<typeof CLASS_OPTIONS>>);
  constructor(estimators: List, options?: Given<ParamsOf<typeof CLASS_OPTIONS>>);
  constructor(...args: unknown[]) {
    super(withNames(byName(args, "estimators"), "estimators"), CLASSIFIER);
  }

  /** The fitted members. */
  get estimators(): Estimator[] {
    return this.state.voters.map(({ estimator }) => estimator);
  }

  /** The same by name. */
  get namedEstimators(): ByName<List> {
    return namedSeats(this.state.voters);
  }

  /** Whether a method works with its present parameters. */
  offers(method: Method): boolean {
    return (
      method !== "predictProba" ||
      (this.fitted ? this.state.method === method : this.params.voting === "soft")
    );
  }

  /** Each member's probabilities or, with hard voting, the place of its class, side by side. */
  transform(X: Table): Table {
    return answerFor(X, tableOfBallots(this.state, this.read(X), this.classes));
  }

  protected get keepsWeightless(): boolean {
    return true;
  }

  protected learn(lesson: Lesson): Promise<Poll> {
    return fitPoll(lesson, this.params, this.params.voting === "soft" ? "predictProba" : "predict");
  }

  protected shares(frame: Frame): Float64Array {
    if (this.state.method === "predict")
      throw new BoostwoodError(
        `Hard voting has no predictProba. Set option "voting" to soft, and fit again.`,
      );
    return tally(this.state, frame, this.classes);
  }

  protected decide(frame: Frame): Float64Array {
    return argmax(tally(this.state, frame, this.classes), this.classCount);
  }
}

/** The weighted mean of some regressors. */
export class VotingRegressor<const List extends Members = Members> extends Regressor<
  ParamsOf<typeof REGRESSOR>,
  Poll,
  Deep<typeof REGRESSOR, List>
> {
  declare readonly name: "VotingRegressor";

  constructor(params: { estimators: List } & Given<ParamsOf<typeof OPTIONS>>);
  constructor(estimators: List, options?: Given<ParamsOf<typeof OPTIONS>>);
  constructor(...args: unknown[]) {
    super(withNames(byName(args, "estimators"), "estimators"), REGRESSOR);
  }

  /** The fitted members. */
  get estimators(): Estimator[] {
    return this.state.voters.map(({ estimator }) => estimator);
  }

  /** The same by name. */
  get namedEstimators(): ByName<List> {
    return namedSeats(this.state.voters);
  }

  /** Each member's predictions, side by side. */
  transform(X: Table): Table {
    return answerFor(X, tableOfBallots(this.state, this.read(X), []));
  }

  protected get keepsWeightless(): boolean {
    return true;
  }

  protected learn(lesson: Lesson): Promise<Poll> {
    return fitPoll(lesson, this.params, "predict");
  }

  protected estimate(frame: Frame): Float64Array {
    return tally(this.state, frame, []);
  }
}
