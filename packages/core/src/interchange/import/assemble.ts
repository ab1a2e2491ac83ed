import type { Schema } from "../../data/schema.ts";
import { BoostwoodError } from "../../error.ts";
import { headerFromJson, headerToJson } from "../../formats/model-json.ts";
import { modelFault } from "../../model/faults.ts";
import type { ModelData } from "../../model/model-data.ts";
import type { Tree } from "../../model/tree.ts";
import { OBJECTIVES } from "../../objectives/index.ts";
import type { Draft, ModelFile } from "./draft.ts";
import { describeFeatures, type ImportedFeature } from "./features.ts";

/** Lists of categories are copied for each output of a vector leaf, and made anew for ordered categories. This bounds them. */
const listBudget = ({ bytes }: ModelFile) => 2 ** 24 + 32 * bytes;

/** Gives the trees the places of features and categories, and makes a tree for each output of one with vector leaves. */
function placeTrees({ trees }: Draft, features: ImportedFeature[], file: ModelFile): Tree[] {
  const placeOf = new Map(features.map(({ position }, place) => [position, place]));
  let budget = listBudget(file);
  return trees.flatMap(({ vectors, ...tree }, at) => {
    const { feature, test, missingLeft } = tree;
    for (let split = 0; split < feature.length; split++) {
      feature[split] = placeOf.get(feature[split]) as number;
      const { places, missingRange: [low, high] = [NaN, NaN] } = features[feature[split]];
      if (!places) continue;
      const asked = test[split];
      // An ordered category is split as the number that its code is.
      const codes =
        typeof asked === "number"
          ? [...places.keys()].filter((code) =>
              code >= low && code <= high ? missingLeft[split] : code < asked,
            )
          : asked;
      test[split] = codes.map((code) => places.get(code) as number);
      budget -= (typeof asked === "number" ? places.size : codes.length) * (vectors?.length ?? 1);
      if (budget < 0) throw file.unsupported("has lists of categories that would far outgrow the file");
    }
    if (!(vectors ?? [tree.value]).every((values) => values.every(Number.isFinite)))
      throw file.damaged(`tree ${at} has a leaf that is not a finite number`);
    if (tree.output < 0) throw file.damaged(`tree ${at} adds to an output that the model lacks`);
    return vectors?.map((value, output) => ({ ...tree, output, value })) ?? tree;
  });
}

/** The classes or the targets that the outputs stand for. */
function describeOutputs(
  draft: Draft,
  { options }: ModelFile,
): Pick<Schema, "classes" | "positive" | "targets"> {
  const { objective, baseScores } = draft;
  const { task } = OBJECTIVES[objective];
  const count =
    task === "multiclass" ? baseScores.length : task === "binary" && baseScores.length === 1 ? 2 : 0;
  const fits = (labels: unknown[] = []) =>
    labels.length === count && new Set(labels.map(String)).size === count;
  if (options.classes && !fits(options.classes))
    throw new BoostwoodError(
      `Option "classes" needs ${count} different labels, one for each class of the model.`,
    );
  if (count > 0) {
    const classes =
      [options.classes, draft.classes].find(fits) ?? Array.from({ length: count }, (_, label) => label);
    return { classes, positive: count === 2 ? 1 : undefined };
  }
  const several = baseScores.length > 1 && !Array.isArray(draft.loss?.quantiles);
  return { targets: several ? baseScores.map((_, output) => `y${output}`) : undefined };
}

/** Makes a model of what a library's reader found, and checks it as a saved one would be. */
export function assemble(draft: Draft, file: ModelFile): ModelData {
  const { library, width, loss = {} } = draft;
  if (library !== "xgboost" && file.options.missingValue !== undefined)
    throw new BoostwoodError(
      `Option "missingValue" is for XGBoost. A LightGBM model knows its own missing values.`,
    );
  const { all, named, sparse } = describeFeatures(draft, file);
  const features = all.map(({ feature }) => feature);
  const schema: Schema = {
    columns: features.map(({ name }) => name),
    features,
    sparse: sparse ? { absent: library === "xgboost" ? "missing" : "zero", width } : undefined,
    imported: { library, named },
    ...describeOutputs(draft, file),
  };
  const header = headerFromJson(headerToJson({ ...draft, loss, schema }), file.origin);
  const model = { ...header, trees: placeTrees(draft, all, file) };
  const fault = modelFault(model);
  if (fault) throw file.damaged(fault);
  return model;
}
