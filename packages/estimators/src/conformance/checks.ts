// The estimator contract, as checks that any estimator can be put through.

import { nameOf } from "../contract/catalogue.ts";
import { type Estimator, type EstimatorType, offers, type Resampled } from "../contract/estimator.ts";
import { usualScore } from "../contract/predictors.ts";
import { encode, type LoadEstimatorOptions, loadEstimator } from "../contract/storage.ts";
import { BoostwoodError, type Label, total } from "../core.ts";
import type { Targets } from "../data/labels.ts";
import { arraysOf, demand, refuses, Subject, same, WIDTH } from "./subject.ts";

type Check = (subject: Subject, options: LoadEstimatorOptions) => Promise<void>;

const scoreOf = ({ type }: Subject, estimator: Estimator, { X, y }: { X: number[][]; y: Label[] }) =>
  usualScore(type === "classifier", y, estimator.predict?.(X) as Targets);

const FOR_ALL = {
  async "a clone has learned nothing"(subject) {
    const { X } = subject.sample();
    const copy = (await subject.fit(subject.sample())).clone();
    for (const method of subject.methods(copy))
      demand(await refuses(() => copy[method]?.(X)), `${method} answered before fit.`);
  },
  async "parameters are read and set"({ given }) {
    const copy = given.clone();
    const plain = (own: Estimator) =>
      Object.entries(own.getParams?.() ?? {}).filter(([, value]) => value !== Object(value));
    demand(same(plain(copy), plain(given)), "A clone has other parameters.");
    copy.setParams?.(Object.fromEntries(plain(given)) as never);
    demand(same(plain(copy), plain(given)), "Setting the parameters to their own values changed them.");
    demand(
      !copy.setParams || (await refuses(() => copy.setParams?.({ noSuchParameter: 1 } as never))),
      "An unknown parameter was accepted.",
    );
  },
  async "the caller's data is left alone"(subject) {
    const [sample, weights] = [subject.sample(), subject.sample().X.map((_, row) => 1 + (row % 2))];
    subject.answers(await subject.fit(sample, undefined, weights), sample.X);
    demand(same(Object.values(sample), Object.values(subject.sample())), "X or y was changed.");
    demand(
      weights.every((weight, row) => weight === 1 + (row % 2)),
      "The weights were changed.",
    );
  },
  async "each row is answered by itself"(subject) {
    const [{ X }, fitted] = [subject.sample(), await subject.fit(subject.sample())];
    const all = subject.answers(fitted, X);
    demand(
      all.length > 0 && all.every(({ length }) => length === X.length),
      "There is not one answer for each row.",
    );
    demand(
      same(
        subject.answers(fitted, X.toReversed()),
        all.map((own) => own.toReversed()),
      ),
      "The order of the rows matters.",
    );
    demand(
      same(
        subject.answers(fitted, [X[7]]),
        all.map((own) => [own[7]]),
      ),
      "A row alone gets another answer.",
    );
  },
  async "a second fit forgets the first"(subject) {
    const [first, second] = [subject.sample(9, ["a", "b", "c"], WIDTH + 1), subject.sample()];
    const again = await subject.fit(second, await subject.fit(first));
    demand(
      same(subject.answers(again, second.X), subject.answers(await subject.fit(second), second.X)),
      "It differs from a fresh fit.",
    );
  },
  async "other columns are refused"(subject) {
    const fitted = await subject.fit(subject.sample());
    for (const { X } of [WIDTH - 1, WIDTH + 1].map((width) => subject.sample(0, [0, 1], width)))
      for (const method of subject.methods(fitted))
        demand(
          await refuses(() => fitted[method]?.(X)),
          `${method} took ${X[0].length} columns for ${WIDTH}.`,
        );
  },
  async "a saved copy gives the same answers"(subject, options) {
    const [{ X }, fitted] = [subject.sample(), await subject.fit(subject.sample())];
    const loaded = await loadEstimator(encode(fitted), options);
    demand(same(subject.answers(loaded, X), subject.answers(fitted, X)), "The answers differ.");
  },
} satisfies Record<string, Check>;

const FOR_PREDICTORS = {
  async "it learns"(subject) {
    const sample = subject.sample();
    const score = scoreOf(subject, await subject.fit(sample), sample);
    demand(score > 0.7, `It scores ${score} on its own easy rows.`);
  },
  async "rows of weight 0 are not learned"(subject) {
    const sample = subject.sample();
    const { X, y } = sample;
    const flipped = y.map((own) => (subject.type === "classifier" ? 1 - Number(own) : -Number(own)));
    const weights = [...y.map(() => 0), ...y.map(() => 0), ...y.map(() => 1)];
    const [many, targets] = [
      [...X, ...X, ...X],
      [...flipped, ...flipped, ...y],
    ];
    // Each row stands beside its weightless twins, so that every fold has some weight.
    const mixed = <Item>(list: Item[]) => list.map((_, at) => list[(at % 3) * y.length + Math.floor(at / 3)]);
    const weighted = await subject.fit({ X: mixed(many), y: mixed(targets) }, undefined, mixed(weights));
    demand(
      scoreOf(subject, weighted, sample) > scoreOf(subject, await subject.fit(sample), sample) - 0.15,
      "Wrong targets of weight 0 spoil it.",
    );
  },
  async "targets of another length are refused"(subject) {
    const { X, y } = subject.sample();
    demand(await refuses(() => subject.fit({ X, y: y.slice(1) })), "It took too few targets.");
  },
} satisfies Record<string, Check>;

const FOR_CLASSIFIERS = {
  async "classes are kept as they were given"(subject) {
    for (const classes of [
      ["yes", "no"],
      [30, -1, 4],
      [true, false],
    ] as Label[][]) {
      const sample = subject.sample(0, classes);
      const fitted = await subject.fit(sample);
      demand(
        same(
          fitted.classes,
          classes.toSorted((a, b) => (a < b ? -1 : 1)),
        ),
        `"classes" does not list ${classes} in rising order.`,
      );
      demand(
        Array.from(fitted.predict?.(sample.X) ?? []).every((own) => classes.includes(own)),
        "It predicts something that is no class.",
      );
      const shares = offers(fitted, "predictProba")
        ? Array.from(fitted.predictProba?.(sample.X) ?? [], (row) => Array.from(row))
        : [];
      const isWhole = (row: number[]) =>
        row.length === classes.length && row.every((share) => share >= 0) && same(total(row), 1);
      demand(
        shares.every(isWhole),
        "The probabilities of a row are not one for each class, with a sum of 1.",
      );
    }
  },
} satisfies Record<string, Check>;

const FOR_TRANSFORMERS = {
  async "fitTransform is fit and then transform"(subject) {
    const sample = subject.sample();
    const [copy, fitted] = [subject.given.clone(), await subject.fit(sample)];
    const made = copy.fitTransform && arraysOf(await copy.fitTransform(sample.X, sample.y));
    demand(!made || same(made, arraysOf(fitted.transform?.(sample.X))), "They differ.");
  },
} satisfies Record<string, Check>;

const FOR_SAMPLERS = {
  async "the same rows give the same sample"(subject) {
    const { X, y } = subject.sample();
    const rare = y.map((own, row) => Number(own === 1 && row % 4 === 1));
    const [first, second] = await Promise.all(
      [0, 1].map(() => subject.given.clone().fitResample?.(X, rare) as Resampled),
    );
    demand(arraysOf(first.X).length === first.y.length, "There is not one target for each row.");
    demand(same([arraysOf(first.X), first.y], [arraysOf(second.X), second.y]), "Two samples differ.");
    demand(same(X, subject.sample().X), "X was changed.");
  },
} satisfies Record<string, Check>;

const CHECKS = {
  sampler: { "parameters are read and set": FOR_ALL["parameters are read and set"], ...FOR_SAMPLERS },
  classifier: { ...FOR_ALL, ...FOR_PREDICTORS, ...FOR_CLASSIFIERS },
  regressor: { ...FOR_ALL, ...FOR_PREDICTORS },
  transformer: { ...FOR_ALL, ...FOR_TRANSFORMERS },
} satisfies Record<EstimatorType, unknown>;

/** The options of the checks. */
export interface CheckOptions extends LoadEstimatorOptions {
  /** Those that do not apply. */
  skip?: readonly { [Type in EstimatorType]: keyof (typeof CHECKS)[Type] }[EstimatorType][];
}

/**
 * The checks that apply to an estimator, each with its name. One that fails throws.
 *
 * @example
 * for (const [name, run] of estimatorChecks(new MyRegressor())) test(name, run);
 */
export function estimatorChecks(
  estimator: Estimator,
  { skip = [], classes = [] }: CheckOptions = {},
): [name: string, run: () => Promise<void>][] {
  const subject = new Subject(estimator);
  const known = { classes: [estimator.constructor as new () => object, ...classes] };
  return Object.entries<Check>(CHECKS[subject.type])
    .filter(([name]) => !skip.some((own) => own === name))
    .map(([name, check]) => [name, () => check(subject, known)]);
}

/** Runs them all, and throws an error that lists those that fail. */
export async function checkEstimator(estimator: Estimator, options?: CheckOptions): Promise<void> {
  const faults: string[] = [];
  for (const [name, run] of estimatorChecks(estimator, options))
    await run().catch((error) => faults.push(`- ${name}: ${error?.message}`));
  if (faults.length > 0)
    throw new BoostwoodError(`${nameOf(estimator)} breaks the estimator contract:\n${faults.join("\n")}`);
}
