// The parameters that a search tries, in scikit-learn's order.

import { nameOf } from "../contract/catalogue.ts";
import type { Estimator } from "../contract/estimator.ts";
import { cloneValue } from "../contract/nesting.ts";
import { isPlain, listOf, type Spelled } from "../contract/params.ts";
import { BoostwoodError, fits, isList, type Kind, satisfying, total } from "../core.ts";
import { range, times } from "../data/lists.ts";
import { type Distribution, isDistribution, isEven, stepsOf, valueAt } from "../random/distributions.ts";
import { RandomState } from "../random/generator.ts";

/** The values to try for some of `Params`. */
export type Grid<Params> = { [Name in keyof Params]?: ArrayLike<Spelled<Params[Name]>> & object };

/** The same, where a number may be drawn from a range. */
export type Space<Params> = {
  [Name in keyof Params]?: Grid<Params>[Name] | (number extends Params[Name] ? Distribution : never);
};

type AnySpace = Record<string, ArrayLike<unknown> | Distribution>;
type Candidate = Record<string, unknown>;

/** The most candidates in a search. */
export const MOST_CANDIDATES = 100_000;

/** A parameter that names another. */
export const parameterName = satisfying<string>(
  (value) => typeof value === "string",
  "the name of a parameter",
);

/** A parameter that lists the values of another. */
export const choices = listOf(satisfying<unknown>(() => true, "a value to try"));

/** A parameter that is a grid or a list of grids. If `drawn`, they may hold distributions. */
export function spaces(drawn: boolean): Kind<object> {
  const isOffer = (offer: unknown) => fits(choices, offer) || (drawn && isDistribution(offer));
  return satisfying(
    (value) =>
      fits(
        listOf(satisfying((own) => isPlain(own) && Object.values(own).every(isOffer), "")),
        [value].flat(),
      ),
    `an object with a list of values${drawn ? " or a distribution" : ""} for each parameter, or a list of such objects`,
  );
}

function entriesOf(given: object): [string, AnySpace[string]][][] {
  return ([given].flat() as AnySpace[]).map((space) =>
    Object.entries(space).sort(([a], [b]) => (a < b ? -1 : 1)),
  );
}

/** How many candidates some grids have, and each by its number. The last key varies fastest. */
function enumerate(given: object): { size: number; at(number: number): Candidate } {
  const grids = entriesOf(given) as [string, ArrayLike<unknown>][][];
  const sizes = grids.map((grid) => grid.reduce((size, [, values]) => size * values.length, 1));
  const at = (number: number) => {
    let [grid, rest] = [0, number];
    while (rest >= sizes[grid]) rest -= sizes[grid++];
    let stride = sizes[grid];
    return Object.fromEntries(
      grids[grid].map(([name, values]) => {
        stride /= values.length;
        return [name, values[Math.floor(rest / stride) % values.length]];
      }),
    );
  };
  return { size: total(sizes), at };
}

/** Every candidate of some grids. */
export function everyCandidate(grids: object): Candidate[] {
  const { size, at } = enumerate(grids);
  if (size > MOST_CANDIDATES)
    throw new BoostwoodError(
      `The grid has ${size} candidates, which is over the limit of ${MOST_CANDIDATES}. Use RandomizedSearchCV.`,
    );
  return times(size, at);
}

function drawDistinct(all: number, wanted: number, random: RandomState): number[] {
  if (wanted >= all) return range(0, all);
  if (wanted / all > 0.01) return random.permutation(all).slice(0, wanted);
  const drawn = new Set<number>();
  while (drawn.size < wanted) drawn.add(random.below(all));
  return [...drawn];
}

function drawFrom(offer: AnySpace[string], random: RandomState): unknown {
  return isDistribution(offer)
    ? valueAt(offer, isEven(offer) ? (random.below(stepsOf(offer)) + 0.5) / stepsOf(offer) : random.share())
    : offer[random.below(offer.length)];
}

/** Random candidates. If all the values are listed, none is drawn twice. */
export function drawCandidates(given: object, wanted: number, seed: number): Candidate[] {
  const [all, random] = [entriesOf(given), new RandomState(seed)];
  const grid = all.flat().every(([, offer]) => isList(offer)) && enumerate(given);
  if (grid && grid.size <= 2 ** 32) return drawDistinct(grid.size, wanted, random).map(grid.at);
  return times(wanted, () =>
    Object.fromEntries(all[random.below(all.length)].map(([name, offer]) => [name, drawFrom(offer, random)])),
  );
}

/** An unfitted copy of an estimator, with some parameters changed. */
export function withParams<Own extends Estimator>(estimator: Own, changes: Candidate): Own {
  if (!estimator.setParams)
    throw new BoostwoodError(
      `This ${nameOf(estimator)} has no setParams, so its parameters cannot be searched.`,
    );
  const copy = estimator.clone() as Own;
  copy.setParams?.(cloneValue(changes) as never);
  return copy;
}
