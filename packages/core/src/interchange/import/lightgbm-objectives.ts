import { quote } from "../../error.ts";
import type { DraftObjective, ModelFile } from "./draft.ts";

const ENTRIES = new Map<string, DraftObjective>([
  ["regression", { objective: "squared" }],
  ["regression_l1", { objective: "absolute" }],
  ["huber", { objective: "huber" }],
  ["fair", { objective: "custom" }],
  ["quantile", { objective: "quantile" }],
  ["mape", { objective: "mape" }],
  ["poisson", { objective: "poisson" }],
  ["gamma", { objective: "gamma" }],
  ["tweedie", { objective: "tweedie" }],
  ["binary", { objective: "binary" }],
  ["multiclass", { objective: "multiclass" }],
  ["multiclassova", { objective: "multiclass", link: { name: "sigmoid" } }],
  ["cross_entropy", { objective: "crossEntropy" }],
  ["xentropy", { objective: "crossEntropy" }],
  ["cross_entropy_lambda", { objective: "custom", link: { name: "softplus" } }],
  ["xentlambda", { objective: "custom", link: { name: "softplus" } }],
  ["lambdarank", { objective: "lambdarank" }],
  ["rank_xendcg", { objective: "lambdarank" }],
  ["custom", { objective: "custom" }],
]);

/** The links that a forest of Boostwood's own does without, and one of LightGBM keeps. */
const FOREST_LINKS: Partial<
  Record<DraftObjective["objective"], NonNullable<DraftObjective["link"]>["name"]>
> = {
  poisson: "exponential",
  gamma: "exponential",
  tweedie: "exponential",
  binary: "sigmoid",
  crossEntropy: "sigmoid",
  multiclass: "softmax",
};

/** The counterpart of an `objective` line, such as `binary sigmoid:2`. `parameter` looks up a setting of training. */
export function readLightGBMObjective(
  line: string,
  averaged: boolean,
  parameter: (name: string) => string | undefined,
  file: ModelFile,
): DraftObjective {
  const [name, ...words] = line.trim().split(" ");
  const entry = ENTRIES.get(name);
  if (!entry || words.some((word) => !/^(?:sqrt$|sigmoid:|num_class:)/.test(word)))
    throw file.unsupported(`has the objective ${quote(line)}`);
  const { objective } = entry;
  const scale = Number(words.find((word) => word.startsWith("sigmoid:"))?.slice("sigmoid:".length) ?? 1);
  if (!(scale > 0)) throw file.damaged("its sigmoid factor is not above 0");
  let { link } = entry;
  if (averaged) link ??= { name: FOREST_LINKS[objective] ?? "identity" };
  if (words.includes("sqrt") && !FOREST_LINKS[objective]) link = { name: "signedSquare" };
  if (scale !== 1) link = { name: "sigmoid", scale };

  const alpha = Number(parameter("alpha") ?? 0.9);
  if (objective === "quantile") return { objective, link, loss: { quantiles: alpha } };
  if (objective === "huber") return { objective, link, loss: { huberDelta: alpha } };
  if (objective !== "tweedie") return { objective, link };
  return { objective, link, loss: { tweediePower: Number(parameter("tweedie_variance_power") ?? 1.5) } };
}
