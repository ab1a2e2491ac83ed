import * as v from "valibot";
import { quote } from "../../error.ts";
import { portableLog } from "../../numeric/portable-math.ts";
import type { DraftObjective, ModelFile } from "./draft.ts";

/** One number, or several in brackets. */
export const vector = v.pipe(
  v.string(),
  v.transform((text) =>
    text
      .replace(/^[[(]|,?[\])]$/g, "")
      .split(",")
      .map((part) => (part.trim() ? Number(part) : NaN)),
  ),
);

/** The fields of the objective. */
export const objectiveFields = v.object({
  name: v.string(),
  quantile_loss_param: v.optional(v.object({ quantile_alpha: vector })),
  pseudo_huber_param: v.optional(v.object({ huber_slope: vector })),
  tweedie_regression_param: v.optional(v.object({ tweedie_variance_power: vector })),
});

/** An objective, with its way from a stored base score to a raw one if they differ. */
type Entry = DraftObjective & { margin?: (base: number) => number };

const { fround } = Math;
const RAREST = fround(1e-6);

/** In float32 steps, which matter near 1. A model that met only one class stores 0 or 1. */
function logit(base: number): number {
  if (!(base >= 0 && base <= 1)) return NaN;
  const held = Math.min(Math.max(base, RAREST), fround(1 - RAREST));
  return -portableLog(fround(fround(1 / held) - 1));
}

/** A model that met only zeros stores 0. Its score is then as low as the exponential goes. */
function log(base: number): number {
  return base > 0 && base < Infinity ? portableLog(base) : base === 0 ? -700 : NaN;
}

const SURVIVAL: Entry = { objective: "custom", link: { name: "exponential" }, margin: log };

const ENTRIES = new Map<string, Entry>([
  ["reg:squarederror", { objective: "squared" }],
  ["reg:linear", { objective: "squared" }],
  ["reg:squaredlogerror", { objective: "squaredLog", link: { name: "identity" } }],
  ["reg:absoluteerror", { objective: "absolute" }],
  ["reg:pseudohubererror", { objective: "huber" }],
  ["reg:quantileerror", { objective: "quantile" }],
  ["reg:expectileerror", { objective: "custom" }],
  ["reg:logistic", { objective: "crossEntropy", margin: logit }],
  ["reg:gamma", { objective: "gamma", margin: log }],
  ["reg:tweedie", { objective: "tweedie", margin: log }],
  ["count:poisson", { objective: "poisson", margin: log }],
  ["binary:logistic", { objective: "binary", margin: logit }],
  ["binary:logitraw", { objective: "custom" }],
  ["binary:hinge", { objective: "binary", link: { name: "step" } }],
  ["multi:softmax", { objective: "multiclass" }],
  ["multi:softprob", { objective: "multiclass" }],
  ["rank:pairwise", { objective: "lambdarank" }],
  ["rank:ndcg", { objective: "lambdarank" }],
  ["rank:map", { objective: "lambdarank" }],
  ["survival:cox", SURVIVAL],
  ["survival:aft", SURVIVAL],
]);

/** Whether a version of XGBoost is older than another. */
export function isBefore([major, minor]: number[], sinceMajor: number, sinceMinor: number): boolean {
  return major < sinceMajor || (major === sinceMajor && minor < sinceMinor);
}

/** A float32 parameter as its user typed it. */
function typed(value: number): number {
  return Number(value.toPrecision(7));
}

/** The counterpart of an objective, by the rules of the `version` of XGBoost that saved it. */
export function readXGBoostObjective(
  stored: v.InferOutput<typeof objectiveFields>,
  version: number[],
  outputs: number,
  file: ModelFile,
): Entry {
  const { name } = stored;
  const entry = ENTRIES.get(name);
  if (!entry) throw file.unsupported(`has the objective ${quote(name)}`);
  if (name === "reg:expectileerror" && outputs > 1)
    throw file.unsupported("has several expectiles", "Train a model for each.");
  if (name === "binary:logitraw" && isBefore(version, 1, 3)) return { ...entry, margin: logit };
  if (entry.objective === "huber")
    return { ...entry, loss: { huberDelta: typed(stored.pseudo_huber_param?.huber_slope[0] ?? 1) } };
  if (entry.objective === "tweedie") {
    const power = stored.tweedie_regression_param?.tweedie_variance_power[0] ?? 1.5;
    return { ...entry, loss: { tweediePower: typed(power) } };
  }
  if (entry.objective !== "quantile") return entry;
  const quantiles = stored.quantile_loss_param?.quantile_alpha.map(typed) ?? [];
  if (quantiles.length === 1) return { ...entry, loss: { quantiles: quantiles[0] } };
  return { ...entry, loss: { quantiles }, link: isBefore(version, 3, 4) ? { name: "identity" } : undefined };
}
