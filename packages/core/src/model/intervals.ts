import { BoostwoodError } from "../error.ts";
import { countAtMost } from "../numeric/sorted.ts";

/** How far one target fell from predictions for rows that the model had not seen. */
export interface Spread {
  /** The rising predictions at which one band ends and the next begins. */
  edges: number[];
  /** For each band, rising errors that a new row's is as likely to fall between any two of, or beyond either end. */
  errors: number[][];
  /** Set if no target was negative. */
  nonNegative?: boolean;
}

/** The bounds that hold `level` percent of the targets, stored as predictions are. */
export interface Interval {
  level: number;
  lower: Float64Array;
  upper: Float64Array;
}

/** What puts bounds around a model's predictions. It refuses a level that the model cannot vouch for. */
export function boundsAt(spreads: Spread[] | undefined, level: number): (values: Float64Array) => Interval {
  if (!spreads)
    throw new BoostwoodError(
      `Option "level" needs a regression model that has measured its errors on held-out rows. Train with the auto preset on 30 rows or more, and leave "rounds" unset.`,
    );
  const reaches = spreads.map(({ errors }) =>
    errors.map((own) => {
      // The margin keeps a whole rank from rounding down.
      const rank = Math.floor(((100 - level) * (own.length + 1)) / 200 + 1e-9);
      if (rank >= 1) return [Math.min(0, own[rank - 1]), Math.max(0, own[own.length - rank])];
      throw new BoostwoodError(
        `Option "level" is ${level}, but the model held out only enough rows for ${Math.floor(100 - 200 / (own.length + 1))}.`,
      );
    }),
  );
  const bands = spreads.map(({ edges }) => Float64Array.from(edges));
  return (values) => {
    const bounds = (side: number) =>
      values.map((value, at) => {
        const output = at % spreads.length;
        const bound = value + reaches[output][countAtMost(bands[output], value)][side];
        return spreads[output].nonNegative ? Math.max(0, bound) : bound;
      });
    return { level, lower: bounds(0), upper: bounds(1) };
  };
}
