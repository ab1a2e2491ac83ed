// The tree-structured Parzen estimator (Bergstra, Bardenet, Bengio and Kégl, 2011), over all the parameters jointly.

import { hash } from "../core.ts";
import { tabulate, times } from "../data/lists.ts";
import { isDistribution, shareOf, valueAt } from "../random/distributions.ts";
import { RandomState } from "../random/generator.ts";
import { Parzen, type Position } from "./parzen.ts";
import { type Dimension, type Point, pointOf } from "./space.ts";

/** What the next proposal is made from. */
export interface Evidence {
  /** The trials that finished, the best first. */
  ranked: Point[];
  /** Those that were pruned or failed, or are under way. They all count as poor. */
  others: Point[];
}

/** So many first trials are spread evenly. */
const FIRST_TRIALS = 10;

/** The share of the trials that count as good, and the most that do. */
const GOOD = { share: 0.25, most: 25 };

/** How many positions are drawn near the good trials, for the likeliest to be picked. */
const CANDIDATES = 12;

/** With few trials, components are at least this wide over their number. */
const FLOOR = 3;

function positionOf(dimensions: Dimension[], point: Point): Position {
  return tabulate(dimensions.length, (at) => {
    const { name, offer } = dimensions[at];
    if (!Object.hasOwn(point, name)) return NaN;
    if (isDistribution(offer)) return shareOf(offer, point[name] as number);
    return offer.includes(point[name]) ? offer.indexOf(point[name]) : NaN;
  });
}

function pointAt(dimensions: Dimension[], position: Position): Point {
  return pointOf(dimensions, ({ offer }, at) =>
    isDistribution(offer) ? valueAt(offer, position[at]) : offer[position[at]],
  );
}

/** One of the first trials, which between them meet every tenth of each range. */
function spread(dimensions: Dimension[], seed: number, number: number, random: RandomState): Position {
  return tabulate(dimensions.length, (at) => {
    const { offer } = dimensions[at];
    const share =
      (new RandomState(hash(hash(seed, 0), at)).permutation(FIRST_TRIALS)[number % FIRST_TRIALS] +
        random.share()) /
      FIRST_TRIALS;
    return isDistribution(offer) ? share : Math.floor(share * offer.length);
  });
}

/** The values for trial `number`, or nothing if all that can be found have been tried. It depends on its arguments alone. */
export function suggest(
  dimensions: Dimension[],
  { ranked, others }: Evidence,
  seed: number,
  number: number,
): Point | undefined {
  const random = new RandomState(hash(hash(seed, 1), number));
  const known = [...ranked, ...others].map((point) => positionOf(dimensions, point));
  const tried = new Set(known.map(String));
  const untried = (drawn: Position[]) =>
    drawn
      .map((position) => positionOf(dimensions, pointAt(dimensions, position)))
      .filter((position) => !tried.has(String(position)));
  let pool = untried([spread(dimensions, seed, number, random)]);
  if (known.length >= FIRST_TRIALS && ranked.length > 0) {
    const count = Math.min(GOOD.most, ranked.length, Math.ceil(GOOD.share * known.length));
    const floor = FLOOR / known.length;
    const good = new Parzen(
      dimensions,
      known.slice(0, count),
      times(count, (rank) => 1 / (rank + 1)),
      floor,
    );
    const poor = new Parzen(
      dimensions,
      known.slice(count),
      times(known.length - count, () => 1),
      floor,
    );
    pool = untried(times(CANDIDATES, () => good.draw(random)))
      .map((position) => ({ position, odds: good.at(position) / poor.at(position) }))
      .sort((a, b) => b.odds - a.odds)
      .map(({ position }) => position);
  }
  const anywhere = new Parzen(dimensions, [], [], 1);
  for (let attempt = 0; pool.length === 0 && attempt < 20 * known.length; attempt++)
    pool = untried([anywhere.draw(random)]);
  return pool[0] && pointAt(dimensions, pool[0]);
}
