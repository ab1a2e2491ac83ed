import { isOwn, nameOf } from "../contract/catalogue.ts";
import { Delegating, type Route } from "../contract/delegating.ts";
import { type Estimator, isEstimator, offers } from "../contract/estimator.ts";
import type { Fittable } from "../contract/fittable.ts";
import { fitMember, fitTransformBy, namesBy, resampleBy, transformBy } from "../contract/members.ts";
import {
  type ByName,
  type MemberParams,
  type Members,
  type Named,
  namedList,
  withNames,
} from "../contract/nesting.ts";
import { byName, type Given, type ParamsOf, VERBOSE } from "../contract/params.ts";
import type { ScoreOptions } from "../contract/predictors.ts";
import { answerFor, namesOf } from "../contract/transformer.ts";
import { BoostwoodError, quote, type Table } from "../core.ts";
import { type Examples, type FitOptions, fitOptionsOf, readExamples, readWeights } from "../data/examples.ts";
import type { Frame } from "../data/frame.ts";
import type { Targets } from "../data/labels.ts";
import { scoreOn } from "../metrics/scorers.ts";

const PARAMS = { steps: namedList("passthrough", null), ...VERBOSE };

type Params = ParamsOf<typeof PARAMS>;
type Last<Steps> = Steps extends readonly [...unknown[], infer Step]
  ? Step extends Named
    ? Step[1]
    : Step
  : unknown;
type Own = Fittable<object, unknown>;

/** A step that can be fitted without changing the one that was given. Another's estimator is fitted in place. */
function standIn(step: Estimator): Estimator {
  if (!isOwn(step)) return step;
  const { params, fitted } = step as unknown as Own;
  return Object.assign(new (step.constructor as new (params: object) => Estimator)(params), { fitted });
}

/**
 * Transformers and samplers in turn, and then any estimator. A sampler acts only while it is fitted.
 * Cross-validating it fits every step on the training rows alone.
 *
 * @example
 * const model = new Pipeline([["scale", new StandardScaler()], ["svc", new SVC()]]);
 */
export class Pipeline<const Steps extends Members = Members> extends Delegating<
  Last<Steps>,
  Params,
  Estimator[],
  Params & MemberParams<Steps>
> {
  declare readonly name: "Pipeline";

  constructor(params: { steps: Steps } & Given<ParamsOf<typeof VERBOSE>>);
  constructor(steps: Steps, options?: Given<ParamsOf<typeof VERBOSE>>);
  constructor(...args: unknown[]) {
    super(withNames(byName(args, "steps"), "steps"), PARAMS);
    for (const [name, step] of this.params.steps.slice(0, -1)) {
      if (isEstimator(step) && !offers(step, "transform") && !step.fitResample)
        throw new BoostwoodError(
          `Step ${quote(name)} is a ${nameOf(step)}, which has no transform. Only the last step may lack one.`,
        );
    }
  }

  /** The steps with their names. A fit leaves them fitted. */
  get steps(): readonly Named[] {
    return this.params.steps;
  }

  /** The same by name. */
  get namedSteps(): ByName<Steps> {
    return Object.fromEntries(this.steps);
  }

  /** The new table. */
  transform(X: Table): Table {
    return answerFor(
      X,
      this.#chain.reduce((frame, step) => transformBy(step, frame), this.frameOf(X)),
    );
  }

  /** Fits every step, and gives the training rows as the last transforms them. */
  async fitTransform(X: Table, y?: Targets | null, options?: FitOptions | ArrayLike<number>): Promise<Table> {
    const examples = readExamples(X, y, options);
    const { chain, frame } = await this.#fitSteps(examples, true);
    this.keep(examples, chain);
    return answerFor(X, frame);
  }

  /** The last step's score on some rows. */
  score(X: Table, y: Targets, options?: ScoreOptions): number {
    const { estimator, frame } = this.route(this.frameOf(X));
    return scoreOn(estimator, null, {
      frame,
      y,
      sampleWeight: readWeights(fitOptionsOf(options).sampleWeight, frame.rows),
    });
  }

  /** The names of the columns that come out of its transformers, given those that go in. */
  getFeatureNamesOut(inputFeatures: readonly string[] = namesOf(this.learned.layout)): string[] {
    const transformers = this.#chain.filter((step) => offers(step, "transform"));
    return transformers.reduce((names, step) => namesBy(step, names), [...inputFeatures]);
  }

  protected get final(): Estimator | undefined {
    return this.#chain.at(-1);
  }

  protected route(given: Frame): Route {
    const frame = this.#chain.slice(0, -1).reduce((rows, step) => transformBy(step, rows), given);
    return { estimator: this.final as Estimator, frame };
  }

  protected async learn(examples: Examples): Promise<Estimator[]> {
    return (await this.#fitSteps(examples, false)).chain;
  }

  get #given(): Estimator[] {
    return this.steps.map(([, step]) => step).filter(isEstimator);
  }

  /** Before any fit of its own, it answers by the steps as they are, which may have been fitted one by one. */
  get #chain(): Estimator[] {
    return (this.fitted?.state ?? this.#given).filter((step) => !step.fitResample);
  }

  /** Only the last step is given the weights. The steps that were given change once all have been fitted. */
  async #fitSteps(
    examples: Examples,
    transformsLast: boolean,
  ): Promise<{ chain: Estimator[]; frame: Frame }> {
    const given = this.#given;
    const chain = given.map(standIn);
    let rows = examples;
    for (const [at, step] of chain.entries()) {
      if (this.params.verbose) console.error(`Step ${at + 1} of ${chain.length}: ${nameOf(step)}`);
      const isLast = at === chain.length - 1;
      const own = { ...rows, sampleWeight: isLast ? rows.sampleWeight : undefined };
      if (step.fitResample) rows = await resampleBy(step, rows);
      else if (isLast && !transformsLast) await fitMember(step, own);
      else rows = { ...rows, frame: await fitTransformBy(step, own) };
    }
    for (const [at, step] of given.entries())
      if (isOwn(step)) Object.assign(step, { fitted: (chain[at] as unknown as Own).fitted });
    return { chain, frame: rows.frame };
  }
}

/** A pipeline whose steps are named after their classes, in lower case. */
export function makePipeline<const Steps extends readonly Estimator[]>(...steps: Steps): Pipeline<Steps> {
  return new Pipeline(steps);
}
