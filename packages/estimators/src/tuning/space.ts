import { isPlain } from "../contract/params.ts";
import { BoostwoodError, quote } from "../core.ts";
import { type Distribution, isDistribution } from "../random/distributions.ts";

/** A range of numbers, or a list of any values. */
export type Offer<Value = unknown> = readonly Value[] | Distribution;

/** An offer that stands only while earlier parameters have certain values. */
export interface Conditional<Own = Offer> {
  when: Record<string, readonly unknown[]>;
  offer: Own;
}

type OfferOf<Value> = readonly Value[] | (number extends Value ? Distribution : never);

/** What to try for some of `Params`. */
export type SearchSpace<Params = Record<string, unknown>> = {
  readonly [Name in keyof Params]?: OfferOf<Params[Name]> | Conditional<OfferOf<Params[Name]>>;
};

type ValueOf<Own> =
  Own extends Conditional<infer Inner>
    ? ValueOf<Inner> | undefined
    : Own extends readonly (infer Value)[]
      ? Value
      : number;

/** The values of one trial in a space. */
export type PointOf<Space> = { -readonly [Name in keyof Space]: ValueOf<Space[Name]> };

/** Any such values. */
export type Point = Record<string, unknown>;

/** One parameter of a checked space. */
export interface Dimension extends Conditional {
  name: string;
}

/**
 * Offers a parameter only in trials whose earlier parameters have one of these values.
 *
 * @example
 * ({ booster: ["tree", "dart"], dropRate: when({ booster: "dart" }, between(0, 0.5)) });
 */
export function when<const Own extends Offer>(
  conditions: Record<string, unknown>,
  offer: Own,
): Conditional<Own> {
  return {
    when: Object.fromEntries(Object.entries(conditions).map(([name, values]) => [name, [values].flat()])),
    offer,
  };
}

/** Checks a space, and lists its parameters. */
export function dimensionsOf(space: unknown): Dimension[] {
  if (!isPlain(space)) throw new BoostwoodError(`A space must be an object, not ${quote(space)}.`);
  return Object.entries(space).map(([name, own], at, all) => {
    const dimension = (
      isPlain(own) && "when" in own ? { ...own, name } : { name, when: {}, offer: own }
    ) as Dimension;
    const { offer } = dimension;
    if (!isDistribution(offer) && !(Array.isArray(offer) && offer.length > 0))
      throw new BoostwoodError(
        `${quote(name)} must be a list of values or a range, such as between(0, 1), not ${quote(offer)}.`,
      );
    const stray = Object.keys(dimension.when).find(
      (other) => !all.slice(0, at).some(([earlier]) => earlier === other),
    );
    if (stray !== undefined)
      throw new BoostwoodError(
        `${quote(name)} depends on ${quote(stray)}, which must come before it in the space.`,
      );
    return dimension;
  });
}

/** The values that `pick` gives for each parameter whose conditions the earlier ones meet. */
export function pointOf(dimensions: Dimension[], pick: (dimension: Dimension, at: number) => unknown): Point {
  const point = new Map<string, unknown>();
  for (const [at, dimension] of dimensions.entries())
    if (
      Object.entries(dimension.when).every(
        ([name, values]) => point.has(name) && values.includes(point.get(name)),
      )
    )
      point.set(dimension.name, pick(dimension, at));
  return Object.fromEntries(point);
}
