import type { OBJECTIVE_NAMES } from "../options/loss-table.ts";
import type { Settings } from "../options/settings.ts";
import { averaged } from "./averaged.ts";
import { binary, crossEntropy, focal } from "./binary.ts";
import { custom } from "./custom.ts";
import { huber } from "./huber.ts";
import { lambdarank } from "./lambdarank.ts";
import { type Link, type NamedLink, namedLink } from "./links.ts";
import { mape } from "./mape.ts";
import { multiclass } from "./multiclass.ts";
import type { LossShape, Objective } from "./objective.ts";
import { absolute, quantile, quantiles } from "./quantile.ts";
import { squared } from "./squared.ts";
import { squaredLog } from "./squared-log.ts";
import { gamma, poisson, tweedie } from "./tweedie.ts";

/** The name of an objective. A caller's function is `custom`. */
export type ObjectiveName = (typeof OBJECTIVE_NAMES)[number] | "custom";

/** The objectives by name. */
export const OBJECTIVES: Record<ObjectiveName, Objective> = {
  squared,
  absolute,
  huber,
  quantile,
  mape,
  squaredLog,
  poisson,
  gamma,
  tweedie,
  binary,
  focal,
  crossEntropy,
  multiclass,
  lambdarank,
  custom,
};

/** What settles the form of a model's objective. */
interface Fitted {
  objective: ObjectiveName;
  loss: Partial<LossShape>;
  booster: Settings["booster"];
  link?: NamedLink;
}

/** The form that an objective takes in a model. */
export function objectiveOf({ objective, loss, booster, link }: Fitted): Objective {
  const own = OBJECTIVES[objective];
  if (link) return { ...own, link: namedLink(link) };
  if (booster === "forest" && own.forest === "mean") return averaged(own);
  return own === quantile && [loss.quantiles].flat().length > 1 ? quantiles : own;
}

/** What turns a model's scores into its predictions. */
export function linkOf(model: Fitted): Link {
  return objectiveOf(model).link;
}
