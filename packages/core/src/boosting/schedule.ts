import { BoostwoodError, quote } from "../error.ts";
import { portableExp, portableLog } from "../numeric/portable-math.ts";
import type { Settings } from "../options/settings.ts";

/** The learning rate of a round, counted from 1. */
export function rateOf({ learningRate, learningRateDecay }: Settings, round: number): number {
  const rates = typeof learningRate === "function" ? [learningRate(round)] : [learningRate].flat();
  const rate = rates[Math.min(round, rates.length) - 1];
  if (typeof rate !== "number" || !(rate > 0 && rate <= 1))
    throw new BoostwoodError(
      `The function of option "learningRate" gave ${quote(rate)} for round ${round}, not a number above 0 and at most 1.`,
    );
  return rate * portableExp((round - 1) * portableLog(Math.max(learningRateDecay, 1e-300)));
}
