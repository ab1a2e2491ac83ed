import * as v from "valibot";
import { quote } from "../../error.ts";
import { readFields } from "../../formats/model-json.ts";
import { leastRoundingTo } from "../../numeric/float32.ts";
import { LOAD_OPTIONS } from "../../options/load-table.ts";
import { type Draft, type DraftColumn, MAX_OUTPUTS, type ModelFile } from "./draft.ts";
import { parseLenientJson } from "./lenient-json.ts";
import { categoryFields, readCategoryNames } from "./xgboost-categories.ts";
import { objectiveFields, readXGBoostObjective, vector } from "./xgboost-objectives.ts";
import { count, float32, floats, readXGBoostTree, treeFields, wholes } from "./xgboost-trees.ts";

const modelFields = v.object({
  version: v.pipe(wholes, v.minLength(2)),
  learner: v.object({
    attributes: v.optional(
      v.partial(
        v.object({
          best_iteration: count,
          best_ntree_limit: v.string(),
          best_score: v.string(),
          scikit_learn: v.string(),
        }),
      ),
      {},
    ),
    feature_names: v.optional(v.array(v.string()), []),
    feature_types: v.optional(v.array(v.string()), []),
    gradient_booster: v.looseObject({ name: v.string() }),
    learner_model_param: v.object({
      base_score: vector,
      num_class: count,
      num_feature: count,
      num_target: v.optional(count, "1"),
    }),
    objective: objectiveFields,
  }),
});

const linearFields = v.object({
  model: v.object({ weights: floats, boosted_rounds: v.optional(v.number(), 1) }),
});

const boosterFields = v.object({
  weight_drop: v.optional(floats),
  model: v.object({
    gbtree_model_param: v.object({ num_trees: count, num_parallel_tree: v.optional(count) }),
    tree_info: wholes,
    iteration_indptr: v.optional(wholes),
    weight_drop: v.optional(floats),
    cats: v.optional(categoryFields),
    trees: v.array(treeFields),
  }),
});

type Learner = v.InferOutput<typeof modelFields>["learner"];
type Trees = v.InferOutput<typeof boosterFields>["model"];
type Booster = Pick<Draft, "booster" | "trees" | "treesPerRound" | "linear" | "bestRound"> & {
  cats?: Trees["cats"];
  intercepts?: number[];
};

/** What the scikit-learn wrapper saved of itself. Since version 2 that is next to nothing. */
function readWrapper({ attributes }: Learner): Record<string, unknown> {
  return Object(parseLenientJson(attributes.scikit_learn ?? ""));
}

/** The weights come feature by feature, and then the intercepts. A missing value adds nothing. */
function readLinear(
  { gradient_booster, learner_model_param }: Learner,
  outputs: number,
  file: ModelFile,
): Booster {
  const { weights, boosted_rounds: rounds } = readFields(linearFields, gradient_booster, file.origin).model;
  const width = learner_model_param.num_feature;
  if (weights.length !== (width + 1) * outputs) throw file.damaged("its weights do not fit its features");
  const termsOf = (output: number) =>
    Array.from({ length: 2 * width }, (_, term) =>
      term % 2 ? float32(weights[(term >> 1) * outputs + output]) : 0,
    );
  return {
    booster: "linear",
    trees: [],
    linear: { weights: Array.from({ length: outputs }, (_, output) => termsOf(output)), rounds },
    intercepts: weights.slice(width * outputs).map(float32),
  };
}

/** The trees that a round has for each output. Files before 1.6 do not say, but may show it in other ways. */
function parallelTrees(model: Trees, learner: Learner, config: unknown): number {
  const { best_iteration: best, best_ntree_limit: limit } = learner.attributes;
  const { gbtree: nested, ...booster } = Object(Object(Object(config).learner).gradient_booster);
  const numberOf = (text: unknown) => (typeof text === "object" ? NaN : Number(text));
  const clues = [
    model.gbtree_model_param.num_parallel_tree,
    model.tree_info.findIndex((output) => output !== 0),
    Object(Object(nested ?? booster).gbtree_train_param).num_parallel_tree,
    readWrapper(learner).num_parallel_tree,
    Number(limit) / (Number(best) + 1),
  ];
  return clues.map(numberOf).find((clue) => Number.isInteger(clue) && clue > 0) ?? 1;
}

function readTrees(learner: Learner, config: unknown, outputs: number, file: ModelFile): Booster {
  const { gradient_booster: outer, attributes } = learner;
  // Up to 3.2, dropout had a name of its own, and kept its trees one level down.
  const { model, weight_drop: weights = model.weight_drop } = readFields(
    boosterFields,
    outer.name === "dart" ? { ...outer, ...Object(outer.gbtree) } : outer,
    file.origin,
  );
  const total = model.gbtree_model_param.num_trees;
  const starts = model.iteration_indptr;
  const lists = [model.trees, model.tree_info, weights ?? model.trees];
  if (lists.some(({ length }) => length !== total) || (starts?.at(-1) ?? total) !== total)
    throw file.damaged(`it does not hold the ${total} trees that it declares`);
  const trees = model.trees.map((tree, at) =>
    readXGBoostTree(tree, { at, output: model.tree_info[at], weight: weights && float32(weights[at]) }, file),
  );

  const spread = trees[0]?.vectors ? outputs : 1;
  const size = starts?.[1] ?? (parallelTrees(model, learner, config) * outputs) / spread;
  if (
    starts?.some((start, round) => start !== round * size) ||
    trees.some(({ vectors }) => (vectors?.length ?? 1) !== spread)
  )
    throw file.unsupported("has rounds that differ in their number or kind of trees");
  if (total % size !== 0) throw file.damaged("its last round is incomplete");
  // Version 1 names its last round as the best even without early stopping, and then gives no score.
  const best = attributes.best_score === undefined ? Infinity : (attributes.best_iteration ?? Infinity) + 1;
  const stops = best * size <= total && !file.options.allRounds;
  return {
    booster: weights ? "dart" : "tree",
    trees: stops ? trees.slice(0, best * size) : trees,
    treesPerRound: size * spread === outputs ? undefined : size * spread,
    bestRound: stops ? best : undefined,
    cats: model.cats,
  };
}

/** The doubles that round to the same float32 as the number that stands for missing, if one does. */
function missingRangeOf(value: unknown): DraftColumn["missingRange"] {
  if (!v.is(LOAD_OPTIONS.missingValue.schema, value)) return undefined;
  return [leastRoundingTo(Math.fround(value)), -leastRoundingTo(Math.fround(-value))];
}

/** Reads what XGBoost's `save_model` wrote, once it is parsed. A snapshot also has a `config`. */
export function readXGBoost(json: unknown, config: unknown, file: ModelFile): Draft {
  if (Object(Object(json).learner).learner_train_param)
    throw file.unsupported("holds only XGBoost's configuration", "Save the model with save_model.");
  const { learner, version } = readFields(modelFields, json, file.origin);
  const { base_score: bases, num_class, num_target, num_feature: width } = learner.learner_model_param;
  const { feature_names: names, feature_types: types, gradient_booster } = learner;
  const outputs = Math.max(num_class, num_target, 1);
  if (version[0] > 3)
    throw file.unsupported(`is from XGBoost ${version[0]}.${version[1]}`, "Versions 1 to 3 can be read.");
  if (outputs > MAX_OUTPUTS) throw file.unsupported(`has more than ${MAX_OUTPUTS} classes or targets`);
  if (!["gbtree", "dart", "gblinear"].includes(gradient_booster.name))
    throw file.unsupported(`has the booster ${quote(gradient_booster.name)}`);
  if (bases.length !== 1 && bases.length !== outputs)
    throw file.damaged("its base scores do not fit its outputs");

  const { margin = Number, ...objective } = readXGBoostObjective(learner.objective, version, outputs, file);
  const isLinear = gradient_booster.name === "gblinear";
  const { cats, intercepts, ...booster } = isLinear
    ? readLinear(learner, outputs, file)
    : readTrees(learner, config, outputs, file);
  if ([names, types, cats?.enc ?? []].some(({ length }) => length > 0 && length !== width))
    throw file.damaged(`it does not describe the ${width} features that it declares`);
  const wrapper = readWrapper(learner);
  const missingRange = missingRangeOf(file.options.missingValue ?? wrapper.missing);
  const classes = Object(wrapper._le).classes_ ?? wrapper.classes_;
  return {
    library: "xgboost",
    ...objective,
    ...booster,
    // XGBoost's linear booster starts every output from the first base score.
    baseScores: Array.from(
      { length: outputs },
      (_, output) =>
        margin(float32(bases[isLinear ? 0 : output % bases.length])) + (intercepts?.[output] ?? 0),
    ),
    width,
    names: names.some((name, position) => name !== `f${position}`) ? names : undefined,
    classes: v.is(LOAD_OPTIONS.classes.schema, classes) ? classes : undefined,
    column: (position, withNames) => ({
      missingRange,
      codes: types[position] === "c" && !isLinear ? [] : undefined,
      names:
        withNames && cats?.enc[position]
          ? readCategoryNames(cats.enc[position], names[position] ?? position, version, file)
          : undefined,
    }),
  };
}
