import { portableExp, portableLog } from "../numeric/portable-math.ts";
import { OBJECTIVES } from "../objectives/index.ts";
import { type Metric, meanOver, type Outcomes } from "./metric.ts";

/** Keeps the deviance of a prediction of zero or less finite. */
const LEAST_MEAN = 1e-100;

function unitDeviance(target: number, mean: number, power: number): number {
  const logMean = portableLog(mean);
  const logTarget = portableLog(Math.max(target, LEAST_MEAN));
  if (power === 1) return target * (logTarget - logMean) - target + mean;
  if (power === 2) return logMean - logTarget + target / mean - 1;
  const own = target === 0 ? 0 : portableExp((2 - power) * logTarget) / ((1 - power) * (2 - power));
  return own + portableExp((1 - power) * logMean) * (mean / (2 - power) - target / (1 - power));
}

function deviance(
  name: "poisson" | "gamma" | "tweedie",
  powerOf: (loss: Outcomes["loss"]) => number,
): Metric {
  return {
    tasks: ["regression"],
    domain: OBJECTIVES[name].domain,
    measure(outcomes) {
      const power = powerOf(outcomes.loss);
      return meanOver(
        outcomes,
        ({ predictions, targets }) =>
          (row) =>
            2 * unitDeviance(targets[row], Math.max(predictions[row], LEAST_MEAN), power),
      );
    },
  };
}

/** Mean Poisson deviance. */
export const poisson = deviance("poisson", () => 1);

/** Mean gamma deviance. */
export const gamma = deviance("gamma", () => 2);

/** Mean Tweedie deviance. */
export const tweedie = deviance("tweedie", ({ tweediePower }) => tweediePower);
