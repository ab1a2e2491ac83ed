import { BoostwoodError, quote } from "../error.ts";
import { portableExp, portableLog } from "../numeric/portable-math.ts";
import type { Settings } from "../options/settings.ts";

const HIGHEST_RISE = 0.6;

/** The learning rate of a round, counted from 1. */
export function rateOf(
  { learningRate, learningRateDecay, learningRateRise }: Settings,
  round: number,
): number {
  const rates = typeof learningRate === "function" ? [learningRate(round)] : [learningRate].flat();
  const rate = rates[Math.min(round, rates.length) - 1];
  if (typeof rate !== "number" || !(rate > 0 && rate <= 1))
    throw new BoostwoodError(
      `The function of option "learningRate" gave ${quote(rate)} for round ${round}, not a number above 0 and at most 1.`,
    );
  const risen = Math.max(rate, Math.min(HIGHEST_RISE, rate * (1 + (round - 1) * learningRateRise)));
  return risen * portableExp((round - 1) * portableLog(Math.max(learningRateDecay, 1e-300)));
}
