import * as v from "valibot";
import { between, keyed, type OptionSpec, type OptionsOf, toggle } from "./spec.ts";

const labels = v.array(v.union([v.string(), v.pipe(v.number(), v.finite()), v.boolean()]));

/** The options for opening a model. They supply what the files of XGBoost and LightGBM leave out. */
export const LOAD_OPTIONS = {
  featureNames: {
    schema: v.array(v.string()),
    accepts: "a list of names",
    flag: "words",
    help: "The names of an imported model's features, in its order.",
    elsewhere: ["feature_name"],
  },
  classes: {
    schema: labels,
    accepts: "a list of labels",
    flag: "words",
    help: "The labels of an imported classifier's classes 0, 1 and so on.",
  },
  categories: {
    schema: keyed(labels),
    accepts: "an object that gives features their lists of categories",
    help: "By feature, the names of an imported model's category codes 0, 1 and so on.",
  },
  categoryCodes: {
    ...toggle,
    help: "Take an imported model's categories as codes, and ignore the names in its file.",
  },
  missingValue: {
    ...between(-3e38, 3e38),
    help: "A number that an imported XGBoost model was trained to take as missing, such as -999.",
    elsewhere: ["missing"],
  },
  allRounds: {
    ...toggle,
    help: "Keep the rounds of an imported XGBoost model that follow its best iteration.",
  },
} satisfies Record<string, OptionSpec>;

/** The options of `Model.load`. */
export type LoadOptions = OptionsOf<typeof LOAD_OPTIONS>;
