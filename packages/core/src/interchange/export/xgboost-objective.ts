import type { ModelData } from "../../model/model-data.ts";
import { portableExp, portableLog } from "../../numeric/portable-math.ts";
import { type ExportLink, lackOf } from "./link.ts";
import { refusal } from "./writer.ts";

const { fround } = Math;

/** XGBoost stores a base score as a prediction, and turns it back into a score in float32. */
export interface BaseForm {
  store(score: number): number;
  /** NaN for what XGBoost would refuse or clip. */
  read(stored: number): number;
}

const AS_IS: BaseForm = { store: fround, read: (stored) => stored };
const PROBABILITY: BaseForm = {
  store: (score) => fround(1 / (1 + portableExp(-score))),
  read: (stored) => (stored > 1e-6 && stored < 1 - 1e-6 ? -portableLog(fround(fround(1 / stored) - 1)) : NaN),
};
const AMOUNT: BaseForm = {
  store: (score) => fround(portableExp(score)),
  read: (stored) => (stored > 1e-30 && stored < 1e30 ? portableLog(stored) : NaN),
};

const UNWEIGHTED = { reg_loss_param: { scale_pos_weight: "1" } };

function quantileObjective({ loss }: ModelData): object {
  const quantile_alpha = JSON.stringify([loss.quantiles].flat());
  return { name: "reg:quantileerror", quantile_loss_param: { quantile_alpha } };
}

function plainObjective(data: ModelData): object {
  const { objective, loss, baseScores } = data;
  if (objective === "absolute") return { name: "reg:absoluteerror" };
  if (objective === "huber")
    return { name: "reg:pseudohubererror", pseudo_huber_param: { huber_slope: String(loss.huberDelta) } };
  // XGBoost would sort the outputs of several targets as if they were quantiles.
  if (objective === "quantile" && baseScores.length === 1) return quantileObjective(data);
  if (objective === "lambdarank") return { name: "rank:ndcg", lambdarank_param: {} };
  return { name: "reg:squarederror", ...UNWEIGHTED };
}

function amountObjective({ objective, loss }: ModelData): object {
  if (objective === "gamma") return { name: "reg:gamma", ...UNWEIGHTED };
  if (objective !== "tweedie")
    return { name: "count:poisson", poisson_regression_param: { max_delta_step: "0.7" } };
  return {
    name: "reg:tweedie",
    tweedie_regression_param: { tweedie_variance_power: String(loss.tweediePower) },
  };
}

/** The objective of XGBoost that has a model's link and, if it can, its loss. */
export function xgboostObjective(data: ModelData, link: ExportLink): { objective: object; base: BaseForm } {
  switch (link.name) {
    case "identity":
      return { objective: plainObjective(data), base: AS_IS };
    case "sorted":
      return { objective: quantileObjective(data), base: AS_IS };
    case "step":
      return { objective: { name: "binary:hinge" }, base: AS_IS };
    case "exponential":
      return { objective: amountObjective(data), base: AMOUNT };
    case "sigmoid": {
      const name = data.objective === "crossEntropy" ? "reg:logistic" : "binary:logistic";
      return { objective: { name, ...UNWEIGHTED }, base: PROBABILITY };
    }
    case "softmax": {
      const softmax_multiclass_param = { num_class: String(data.baseScores.length) };
      return { objective: { name: "multi:softprob", softmax_multiclass_param }, base: AS_IS };
    }
    default: {
      const { reason, remedy } = lackOf(link, data);
      throw refusal("xgboost", reason, ["onnx", "js"], remedy);
    }
  }
}
