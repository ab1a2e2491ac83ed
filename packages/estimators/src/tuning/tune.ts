import { isPlain, param, readParams } from "../contract/params.ts";
import { BoostwoodError, choice, quote, satisfying } from "../core.ts";
import {
  type Conditional,
  type Dimension,
  dimensionsOf,
  type Offer,
  type Point,
  type PointOf,
  pointOf,
} from "./space.ts";
import {
  evidenceOf,
  runStudy,
  type Search,
  STUDY_OPTIONS,
  type Study,
  type StudyOptions,
  type Trial,
} from "./study.ts";
import { suggest } from "./tpe.ts";

/** The options of a study over a space. `start` lists trials to run first; what they leave out is chosen as usual. */
export const SPACE_OPTIONS = {
  ...STUDY_OPTIONS,
  start: param(
    satisfying<Point | readonly Point[]>(
      (value) => [value].flat().every(isPlain),
      "values for a trial, or a list of such",
    ),
    [],
  ),
};

/** Proposes the trials of `start`, and then those of the Parzen estimator. */
export function proposer(
  dimensions: Dimension[],
  direction: Study["direction"],
  options: { seed: number; start: Point | readonly Point[] },
): Search["propose"] {
  const firsts = [options.start].flat();
  const stray = firsts.flatMap(Object.keys).find((key) => !dimensions.some(({ name }) => name === key));
  if (stray !== undefined)
    throw new BoostwoodError(`Option "start" has ${quote(stray)}, which is not in the space.`);
  return (history, pending) => {
    const number = history.length + pending.length;
    const evidence = evidenceOf(history, pending, direction);
    if (number >= firsts.length) return suggest(dimensions, evidence, options.seed, number);
    const unconditional = dimensions.map((own) => ({ ...own, when: {} }));
    const values = {
      ...suggest(unconditional, { ranked: [], others: [] }, options.seed, number),
      ...firsts[number],
    };
    return pointOf(dimensions, ({ name }) => values[name]);
  };
}

const OPTIONS = { ...SPACE_OPTIONS, direction: param(choice("minimize", "maximize"), "minimize") };

/**
 * Searches a space for the values at which a function is least, or greatest. A trial that throws is recorded, and the study goes on.
 *
 * @example
 * const { best } = await tune(({ x, kind }) => lossOf(x, kind), { x: between(-5, 5), kind: ["a", "b"] }, { trials: 100 });
 */
export async function tune<const Space extends Record<string, Offer | Conditional>>(
  objective: (params: PointOf<Space>, trial: Trial<PointOf<Space>>) => number | Promise<number>,
  space: Space,
  options?: StudyOptions & {
    direction?: Study["direction"];
    start?: Partial<PointOf<Space>> | Partial<PointOf<Space>>[];
  },
): Promise<Study<PointOf<Space>>> {
  const [{ direction, ...rest }, dimensions] = [readParams(OPTIONS, options), dimensionsOf(space)];
  if (typeof objective !== "function")
    throw new BoostwoodError(`tune takes a function first, not ${quote(objective)}.`);
  const evaluate = (batch: Trial[]) =>
    batch.map(async (trial) => objective(trial.params as never, trial as never));
  return runStudy(
    { direction, dimensions, subject: null, propose: proposer(dimensions, direction, rest), evaluate },
    rest,
  ) as never;
}
