// A density over a space, as a mixture with one component at each of some trials and one that is uniform.

import { countAtMost, portableExp, portableLog, total } from "../core.ts";
import { tabulate } from "../data/lists.ts";
import { meanAndDeviation } from "../data/moments.ts";
import { isDistribution, stepsOf } from "../random/distributions.ts";
import type { RandomState } from "../random/generator.ts";
import type { Dimension } from "./space.ts";

/** For each parameter: its share of a range, its place in a list, or NaN if the trial did not have it. */
export type Position = Float64Array;

/** The factor in Scott's rule. */
const SCOTT = 0.8;

/** A normal number, by Marsaglia's polar method. */
function bell(random: RandomState): number {
  for (;;) {
    const [x, y] = [2 * random.share() - 1, 2 * random.share() - 1];
    const square = x * x + y * y;
    if (square > 0 && square < 1) return x * Math.sqrt((-2 * portableLog(square)) / square);
  }
}

/** A component's spread along a range: Scott's rule for the trials, but no less than `floor` or a good part of a step. */
function widthOf({ offer }: Dimension, values: number[], floor: number): number {
  if (!isDistribution(offer)) return Math.min(0.9, 2 * floor + 1 / (values.length + 1));
  const spread = meanAndDeviation(values)[1] || 0;
  const scott = SCOTT * spread * portableExp(-portableLog(Math.max(1, values.length)) / 5);
  return Math.min(0.5, Math.max(scott, floor, offer.step === null ? 0 : 0.45 / stepsOf(offer)));
}

/** One such density. Ranges are mirrored at their ends, so that no chance leaks out. */
export class Parzen {
  readonly #dimensions: Dimension[];
  readonly #centres: Position[];
  /** The uniform component comes last. */
  readonly #weights: number[];
  /** For a list, the chance of drawing from all its values instead. */
  readonly #widths: number[];

  constructor(dimensions: Dimension[], centres: Position[], weights: number[], floor: number) {
    const all = [...weights, total(weights) / weights.length || 1];
    const mass = total(all);
    this.#dimensions = dimensions;
    this.#centres = centres;
    this.#weights = all.map((weight) => weight / mass);
    this.#widths = dimensions.map((own, at) =>
      widthOf(
        own,
        centres.map((centre) => centre[at]).filter((value) => !Number.isNaN(value)),
        floor,
      ),
    );
  }

  /** A random position, with a value for every parameter. */
  draw(random: RandomState): Position {
    let sum = 0;
    const ends = this.#weights.map((weight) => (sum += weight));
    const centre = this.#centres[countAtMost(ends, random.share())];
    return tabulate(this.#dimensions.length, (at) => {
      const [{ offer }, from, width] = [this.#dimensions[at], centre?.[at] ?? NaN, this.#widths[at]];
      if (!isDistribution(offer))
        return Number.isNaN(from) || random.share() < width ? random.below(offer.length) : from;
      if (Number.isNaN(from)) return random.share();
      return 1 - Math.abs(1 - (Math.abs(from + width * bell(random)) % 2));
    });
  }

  /** The density at a position, over that of the uniform one. */
  at(position: Position): number {
    let sum = this.#weights[this.#centres.length];
    for (const [own, centre] of this.#centres.entries()) {
      let product = this.#weights[own];
      for (let at = 0; at < position.length; at++) product *= this.#factor(at, centre[at], position[at]);
      sum += product;
    }
    return sum;
  }

  #factor(at: number, centre: number, value: number): number {
    const [{ offer }, width] = [this.#dimensions[at], this.#widths[at]];
    if (Number.isNaN(centre + value)) return 1;
    if (!isDistribution(offer)) return width + (centre === value ? (1 - width) * offer.length : 0);
    const height = (gap: number) => (gap > 8 * width ? 0 : portableExp((-0.5 * gap * gap) / (width * width)));
    return (
      (height(Math.abs(value - centre)) + height(value + centre) + height(2 - value - centre)) /
      (width * Math.sqrt(2 * Math.PI))
    );
  }
}
