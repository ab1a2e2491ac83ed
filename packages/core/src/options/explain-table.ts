import * as v from "valibot";
import { PREDICT_OPTIONS } from "./data-table.ts";
import { LOSS_OPTIONS } from "./loss-table.ts";
import { choice, type OptionSpec } from "./spec.ts";

/** The options that change an explanation. */
export const EXPLAIN_OPTIONS = { offset: PREDICT_OPTIONS.offset };

/** The options of `importance`. */
export const IMPORTANCE_OPTIONS = {
  type: {
    ...choice("totalGain", "gain", "totalCover", "cover", "splits", "predictionChange", "shap", "lossChange"),
    help: "What to measure. shap and lossChange need data. Unset: totalGain.",
    elsewhere: ["importance_type"],
  },
  data: {
    schema: v.unknown(),
    accepts: "a Dataset",
    help: "The rows that shap and lossChange are measured on.",
  },
  metric: { ...LOSS_OPTIONS.metric, help: "The loss of lossChange. Unset: the objective's." },
} satisfies Record<string, OptionSpec>;
