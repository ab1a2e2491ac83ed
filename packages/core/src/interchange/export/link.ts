import { type ModelData, scoringTrees } from "../../model/model-data.ts";
import { linkOf, OBJECTIVES, objectiveOf } from "../../objectives/index.ts";
import { LINKS, type NamedLink, rising } from "../../objectives/links.ts";

/** How scores become predictions, by a name that each writer can look up. */
export interface ExportLink {
  name: NamedLink["name"] | "sorted" | "exponentialLessOne" | "atLeastZero" | "zeroToOne" | "shares";
  /** What the scores are first multiplied by. */
  scale: number;
}

const DOINGS: Record<ExportLink["name"], string> = {
  identity: "gives its scores",
  exponential: "takes the exponential of each score",
  sigmoid: "takes the sigmoid of each score",
  softmax: "takes the softmax of its scores",
  softplus: "takes log(1 + exp(score))",
  signedSquare: "squares its scores",
  step: "turns its scores into 0 or 1",
  sorted: "sorts each row's quantiles",
  exponentialLessOne: "takes the exponential of its score, less 1",
  atLeastZero: "holds its forest's mean at 0 or more",
  zeroToOne: "holds its forest's mean between 0 and 1",
  shares: "scales its forest's class shares to add up to 1",
};

/** Why a format that lacks a link cannot hold a model, and the way out. */
export function lackOf({ name }: ExportLink, { objective, baseScores }: ModelData) {
  const outputs = baseScores.length > 1 ? ` of ${baseScores.length} outputs` : "";
  return {
    reason: `this ${objective} model${outputs} ${DOINGS[name]}, and the format has no objective that does so`,
    remedy: `set option "raw" and take that step yourself`,
  };
}

/** Whether no row's score can leave the range from 0 to `most`, but for the rounding of its sum. */
function staysWithin(data: ModelData, most: number): boolean {
  const lows = data.baseScores.slice();
  const highs = data.baseScores.slice();
  for (const { output, value } of scoringTrees(data)) {
    lows[output] += value.reduce((a, b) => Math.min(a, b));
    highs[output] += value.reduce((a, b) => Math.max(a, b));
  }
  return data.baseScores.every((base, output) => {
    const slack = 1e-9 * Math.abs(base);
    return lows[output] >= -slack && highs[output] <= most + slack;
  });
}

function nameOf(data: ModelData): ExportLink["name"] {
  if (data.objective === "squaredLog") return "exponentialLessOne";
  if (data.booster === "forest" && OBJECTIVES[data.objective].forest === "mean") {
    const { task } = objectiveOf(data);
    return task === "multiclass" ? "shares" : task === "regression" ? "atLeastZero" : "zeroToOne";
  }
  const link = linkOf(data);
  const found = Object.entries({ ...LINKS, sorted: rising }).find(([, own]) => own === link);
  if (!found) throw new Error(`The link of ${data.objective} has no name to export it by.`);
  return found[0] as ExportLink["name"];
}

/** A model's link, or none if `raw` scores are wanted. */
export function exportLink(data: ModelData, raw = false): ExportLink {
  if (raw) return { name: "identity", scale: 1 };
  return { name: data.link?.name ?? nameOf(data), scale: data.link?.scale ?? 1 };
}

/** The same for a format that cannot hold a forest's mean within bounds, which most forests never reach. */
export function unboundedLink(data: ModelData, raw = false): ExportLink {
  const link = exportLink(data, raw);
  const most = link.name === "atLeastZero" ? Infinity : link.name === "zeroToOne" ? 1 : undefined;
  return most && !data.schema.offset && staysWithin(data, most) ? { ...link, name: "identity" } : link;
}
