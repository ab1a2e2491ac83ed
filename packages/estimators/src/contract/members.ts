// How an estimator uses those inside it. The package's own are given frames, and any other plain tables.

import { BoostwoodError, hash, isList, type Label, type Matrix, quote, type Table } from "../core.ts";
import { type Examples, readExamples } from "../data/examples.ts";
import { Frame } from "../data/frame.ts";
import { amountsOf, findCodes, requireClass, type Targets } from "../data/labels.ts";
import { flatten, greatest, tabulate } from "../data/lists.ts";
import { isOwn, nameOf } from "./catalogue.ts";
import { type Decisions, type Estimator, type Method, offers, type Response, typeOf } from "./estimator.ts";

/** A frame as an estimator can take it. */
export function tableFor(estimator: Estimator, frame: Frame): Table {
  // Another's code may write to what it is given.
  return isOwn(estimator) ? (frame as unknown as Table) : frame.copy().toTable();
}

function argumentsFor(
  estimator: Estimator,
  { frame, y, sampleWeight, groups, signal }: Examples,
): Parameters<Estimator["fit"]> {
  return [tableFor(estimator, frame), y, { sampleWeight, groups, signal }];
}

/** Fits an estimator, and returns it. */
export async function fitMember(estimator: Estimator, examples: Examples): Promise<Estimator> {
  await estimator.fit(...argumentsFor(estimator, examples));
  return estimator;
}

/** Throws unless an estimator can answer by a method. */
export function requireMethod(estimator: Estimator, method: Method): void {
  if (offers(estimator, method)) return;
  const advice =
    method === "predictProba" && nameOf(estimator) === "SVC" ? ` Set its option "probability".` : "";
  throw new BoostwoodError(`This ${nameOf(estimator)} has no ${method}.${advice}`);
}

/** Throws unless the member called `name` is a classifier, or else a regressor. */
export function requireType(estimator: Estimator, forClasses: boolean, name: string): void {
  const wanted = forClasses ? "classifier" : "regressor";
  if (typeOf(estimator) !== wanted)
    throw new BoostwoodError(
      `${quote(name)} must be a ${wanted}, but this ${nameOf(estimator)} is a ${typeOf(estimator)}.`,
    );
}

function checked<Answer>(estimator: Estimator, method: Method, answer: unknown, rows: number): Answer {
  const found = answer instanceof Frame ? answer.rows : isList(answer) ? answer.length : undefined;
  if (found === rows) return answer as Answer;
  throw new BoostwoodError(
    `The ${method} of ${nameOf(estimator)} must give an answer for each of ${rows} rows, but gave ${found ?? quote(answer)}.`,
  );
}

/** What an estimator predicts for a frame, in its own form. */
export function ask(estimator: Estimator, method: "predict", frame: Frame): Targets;
export function ask(estimator: Estimator, method: Response, frame: Frame): Decisions;
export function ask(estimator: Estimator, method: Method, frame: Frame): unknown {
  requireMethod(estimator, method);
  return checked(estimator, method, estimator[method]?.(tableFor(estimator, frame)), frame.rows);
}

function frameOf(estimator: Estimator, answer: unknown, { rows }: Frame): Frame {
  return checked(estimator, "transform", Frame.of(answer as Table), rows);
}

/** A frame as a fitted estimator transforms it. */
export function transformBy(estimator: Estimator, frame: Frame): Frame {
  requireMethod(estimator, "transform");
  return frameOf(estimator, estimator.transform?.(tableFor(estimator, frame)), frame);
}

/** Fits a transformer, and gives the training rows as it transforms them. */
export async function fitTransformBy(estimator: Estimator, examples: Examples): Promise<Frame> {
  requireMethod(estimator, "transform");
  if (!estimator.fitTransform) return transformBy(await fitMember(estimator, examples), examples.frame);
  return frameOf(
    estimator,
    await estimator.fitTransform(...argumentsFor(estimator, examples)),
    examples.frame,
  );
}

/** The training rows that a sampler gives in place of some. */
export async function resampleBy(sampler: Estimator, examples: Examples): Promise<Examples> {
  const [table, targets, options] = argumentsFor(sampler, examples);
  if (!sampler.fitResample) throw new BoostwoodError(`This ${nameOf(sampler)} has no fitResample.`);
  const { X, y, sampleWeight, groups } = await sampler.fitResample(table, targets as Targets, options);
  return readExamples(X, y, { sampleWeight, groups, signal: examples.signal });
}

/** Each row's class by a classifier, as its place among `classes`. */
export function codesBy(estimator: Estimator, frame: Frame, classes: readonly Label[]): Float64Array {
  const labels = ask(estimator, "predict", frame);
  const codes = findCodes(labels, classes);
  for (let row = 0; row < codes.length; row++)
    if (codes[row] < 0)
      codes[row] = requireClass(labels[row], classes, `A prediction of ${nameOf(estimator)}`);
  return codes;
}

/**
 * A classifier's probabilities or decisions, with a column for each of `classes`, or one decision for two of them.
 * A class that it never saw has a probability of 0, or the least of its decisions.
 */
export function columnsBy(
  estimator: Estimator,
  method: "predictProba" | "decisionFunction",
  frame: Frame,
  classes: readonly Label[],
): Matrix {
  const { rows } = frame;
  const own = estimator.classes ?? classes;
  const places = own.map((label) => requireClass(label, classes, nameOf(estimator)));
  const isDecision = method === "decisionFunction";
  const columns = isDecision && classes.length === 2 ? 1 : classes.length;
  if (own.length === 1)
    return {
      data: tabulate(rows * columns, (at) =>
        columns < classes.length ? 2 * places[0] - 1 : Number(at % columns === places[0]),
      ),
      rows,
      columns,
    };
  const given = flatten(ask(estimator, method, frame));
  const isMargin = isDecision && own.length === 2;
  if (given.length !== rows * (isMargin ? 1 : own.length))
    throw new BoostwoodError(
      `The ${method} of ${nameOf(estimator)} must give a number for each of its classes, which it must list in "classes".`,
    );
  if (own.length === classes.length && places.every((place, at) => place === at))
    return { data: given, rows, columns };
  if (columns === 1) return { data: given.map((margin) => -margin), rows, columns };
  const values = isMargin ? tabulate(2 * rows, (at) => (at % 2 ? given[at >> 1] : -given[at >> 1])) : given;
  const data = new Float64Array(rows * columns).fill(
    isDecision ? -greatest(values.map((value) => -value)) : 0,
  );
  for (let at = 0; at < values.length; at++)
    data[Math.floor(at / own.length) * columns + places[at % own.length]] = values[at];
  return { data, rows, columns };
}

/** An unfitted copy of an estimator, whose seeds, and those of the estimators in it, come from `key`. */
export function seededClone(estimator: Estimator, key: number): Estimator {
  const copy = estimator.clone();
  const names = Object.keys(copy.getParams?.() ?? {}).filter((name) =>
    /(^|__)(randomState|seed)$/.test(name),
  );
  if (names.length > 0)
    copy.setParams?.(Object.fromEntries(names.map((name, at) => [name, hash(key, at) >>> 1])) as never);
  return copy;
}

/** Each row's amount by a regressor. */
export function amountsBy(estimator: Estimator, frame: Frame): Float64Array {
  return amountsOf(`A prediction of ${nameOf(estimator)}`, ask(estimator, "predict", frame));
}

/** An estimator's answers as numbers. A regressor has no `classes`, and a classifier predicts places among them. */
export function answersBy(
  estimator: Estimator,
  method: Response,
  frame: Frame,
  classes: readonly Label[],
): Matrix {
  if (method !== "predict") return columnsBy(estimator, method, frame, classes);
  return {
    data: classes.length > 0 ? codesBy(estimator, frame, classes) : amountsBy(estimator, frame),
    rows: frame.rows,
    columns: 1,
  };
}

/** The names of a transformer's new columns, given those of the old. */
export function namesBy(estimator: Estimator, names: string[]): string[] {
  if (estimator.getFeatureNamesOut) return estimator.getFeatureNamesOut(names);
  throw new BoostwoodError(`This ${nameOf(estimator)} has no getFeatureNamesOut.`);
}
