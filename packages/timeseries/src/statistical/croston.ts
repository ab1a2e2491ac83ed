import { choice, fraction, type Param, type ParamsOf, param } from "../core.ts";
import type { LocalModel } from "./local.ts";

/** `sba` takes out Croston's bias. `tsb` follows the chance of demand, and so fades when that ends. */
export const CROSTON_PARAMS: { variant: Param<"classic" | "sba" | "tsb">; alpha: Param<number> } = {
  variant: param(choice("classic", "sba", "tsb"), "classic"),
  alpha: param(fraction, 0.1),
};

/** The smoothed size of demand, over the smoothed interval or times the smoothed chance. */
export function croston({ variant, alpha }: ParamsOf<typeof CROSTON_PARAMS>): LocalModel {
  const smooth = (values: number[]) =>
    values.length > 0 ? values.reduce((level, value) => level + alpha * (value - level)) : 0;
  return {
    fit: () => ({ name: variant === "classic" ? "Croston" : variant.toUpperCase() }),
    forecast(_, y, horizon) {
      const places = [...y.keys()].filter((at) => y[at] !== 0);
      const size = smooth(places.map((at) => y[at]));
      const interval = smooth(places.map((at, order) => at - (places[order - 1] ?? -1)));
      const rate =
        variant === "tsb"
          ? smooth(Array.from(y, (value) => Number(value !== 0)))
          : (variant === "sba" ? 1 - alpha / 2 : 1) / interval;
      return new Float64Array(horizon).fill(size && size * rate);
    },
  };
}
