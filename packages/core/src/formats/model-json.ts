import * as v from "valibot";
import { MAX_LEVELS, type Schema } from "../data/schema.ts";
import { BoostwoodError } from "../error.ts";
import { termCount } from "../model/linear-terms.ts";
import type { ModelData } from "../model/model-data.ts";
import type { Tree } from "../model/tree.ts";
import { total } from "../numeric/mean.ts";
import { OBJECTIVES } from "../objectives/index.ts";
import { outputsOf, taskOf } from "../objectives/problem.ts";
import { LOSS_SHAPE_OPTIONS, OBJECTIVE_NAMES } from "../options/loss-table.ts";
import { TRAIN_OPTIONS } from "../options/table.ts";

/** The version of the format that this release writes. */
const FORMAT_VERSION = 1;

const finite = v.pipe(v.number(), v.finite());
const index = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

/** Checks a long array in one pass, without the record that `v.array` keeps of each item. */
function listOf<Item>(isItem: (item: unknown) => boolean, items: string) {
  return v.custom<Item[]>((list) => Array.isArray(list) && list.every(isItem), `Expected a list of ${items}`);
}
const isIndex = (item: unknown) => Number.isSafeInteger(item) && (item as number) >= 0;
const isTest = (item: unknown) =>
  Number.isFinite(item) ||
  item === "Infinity" ||
  item === "-Infinity" ||
  (Array.isArray(item) && item.every(isIndex));
const indexes = listOf<number>(isIndex, "whole numbers");
const numbers = listOf<number>(Number.isFinite, "finite numbers");

const label = v.union([
  v.string(),
  finite,
  v.boolean(),
  v.pipe(
    v.object({ bigint: v.pipe(v.string(), v.regex(/^-?\d{1,400}$/)) }),
    v.transform(({ bigint }) => BigInt(bigint)),
  ),
]);

const modelFile = v.object({
  objective: v.picklist([...OBJECTIVE_NAMES, "custom"]),
  loss: v.optional(
    v.partial(
      v.object({
        quantiles: LOSS_SHAPE_OPTIONS.quantiles.schema,
        huberDelta: LOSS_SHAPE_OPTIONS.huberDelta.schema,
        tweediePower: LOSS_SHAPE_OPTIONS.tweediePower.schema,
        focalGamma: LOSS_SHAPE_OPTIONS.focalGamma.schema,
      }),
    ),
    {},
  ),
  booster: v.optional(TRAIN_OPTIONS.booster.schema, "tree"),
  schema: v.object({
    columns: v.array(v.string()),
    features: v.array(
      v.object({
        name: v.string(),
        type: v.picklist(["number", "category", "date"]),
        dayFirst: v.optional(v.boolean()),
        categories: v.optional(v.pipe(v.array(v.string()), v.maxLength(MAX_LEVELS))),
        missing: v.boolean(),
      }),
    ),
    target: v.optional(v.string()),
    targets: v.optional(v.pipe(v.array(v.string()), v.minLength(2))),
    offset: v.optional(v.array(v.string())),
    sparse: v.optional(v.object({ absent: v.picklist(["zero", "missing"]), width: v.optional(index) })),
    classes: v.optional(v.array(label)),
    positive: v.optional(index),
  }),
  baseScores: numbers,
  bestRound: v.optional(index),
  linear: v.optional(v.object({ weights: v.array(numbers), rounds: index })),
  trees: v.array(
    v.object({
      output: index,
      feature: indexes,
      test: v.pipe(
        listOf<number | string | number[]>(isTest, "thresholds or category lists"),
        v.transform((tests) => tests.map((test) => (typeof test === "string" ? Number(test) : test))),
      ),
      missingLeft: v.pipe(
        listOf<number>((item) => item === 0 || item === 1, "0 or 1"),
        v.transform((flags) => flags.map(Boolean)),
      ),
      left: indexes,
      right: indexes,
      gain: numbers,
      value: numbers,
      cover: numbers,
      count: numbers,
      weight: v.optional(finite),
    }),
  ),
});

/** A model as plain JSON values. JSON has no infinity or bigint, so those are spelled out. */
export function modelToJson({
  objective,
  loss,
  booster,
  schema,
  baseScores,
  bestRound,
  linear,
  trees,
}: ModelData): object {
  const classes = schema.classes?.map((label) =>
    typeof label === "bigint" ? { bigint: String(label) } : label,
  );
  return {
    format: "boostwood",
    version: FORMAT_VERSION,
    objective,
    loss: Object.keys(loss).length > 0 ? loss : undefined,
    booster: booster === "tree" ? undefined : booster,
    schema: { ...schema, classes },
    baseScores,
    bestRound,
    linear,
    trees: trees.map((tree) => ({
      ...tree,
      test: tree.test.map((test) => (test === Infinity || test === -Infinity ? String(test) : test)),
      missingLeft: tree.missingLeft.map(Number),
    })),
  };
}

function treeFault(tree: Tree, { features }: Schema, outputs: number): string | undefined {
  const splits = tree.feature.length;
  const lengths = [tree.test, tree.missingLeft, tree.left, tree.right, tree.gain].every(
    (list) => list.length === splits,
  );
  if (
    !lengths ||
    tree.value.length !== splits + 1 ||
    [tree.cover, tree.count].some((list) => list.length !== 2 * splits + 1)
  ) {
    return "has lists of different lengths";
  }
  if (tree.output >= outputs) return "adds to an output that the model lacks";
  const reached = new Uint8Array(2 * splits + 1);
  for (let split = 0; split < splits; split++) {
    for (const child of [tree.left[split], tree.right[split]]) {
      if (child <= split || reached[child] !== 0)
        return `gives split ${split} a child that is out of range or already in use`;
      reached[child] = 1;
    }
    const test = tree.test[split];
    const feature = features[tree.feature[split]];
    if (!feature) return `tests feature ${tree.feature[split]}, which the model lacks`;
    const levels = feature.categories?.length ?? 0;
    const fits =
      typeof test === "number"
        ? !feature.categories && (test > -Infinity || tree.missingLeft[split])
        : feature.categories &&
          test.every((place, at) => place < levels && (at === 0 || place > test[at - 1]));
    if (!fits) return `has a test at split ${split} that does not fit its feature`;
  }
  return undefined;
}

function modelFault({
  objective,
  loss,
  booster,
  schema,
  baseScores,
  linear,
  trees,
}: ModelData): string | undefined {
  const problem = { objective, ...schema };
  const classes = schema.classes?.length ?? 0;
  const task = taskOf(problem);
  const classesFit =
    task === "binary" ? classes === 2 : task === "multiclass" ? classes >= 2 : !schema.classes;
  const positiveFits =
    classes === 2 ? schema.positive === 0 || schema.positive === 1 : schema.positive === undefined;
  if (!classesFit || !positiveFits || baseScores.length !== outputsOf(problem, loss))
    return "its classes and base scores do not fit its objective";
  const { shape } = OBJECTIVES[objective];
  if (shape && loss[shape] === undefined) return `it lacks the ${shape} of its objective`;
  const terms = total(schema.features.map(termCount));
  const weightsFit =
    linear?.weights.length === baseScores.length && linear.weights.every(({ length }) => length === terms);
  if (booster === "linear" ? !weightsFit || trees.length > 0 : linear)
    return "its linear weights do not fit its booster and features";
  if (trees.length % baseScores.length !== 0) return "its last round is incomplete";
  if (schema.features.some(({ type, categories }) => (type === "category") !== Boolean(categories)))
    return "a feature's categories do not fit its type";
  for (const [at, tree] of trees.entries()) {
    const fault = treeFault(tree, schema, baseScores.length);
    if (fault) return `tree ${at} ${fault}`;
  }
  return undefined;
}

/** Reads parsed JSON as a model, or says what is wrong with it. `origin` names it in messages. */
export function modelFromJson(json: unknown, origin: string): ModelData {
  if (!v.is(v.object({ format: v.literal("boostwood"), version: v.pipe(index, v.minValue(1)) }), json)) {
    throw new BoostwoodError(`${origin} is not a Boostwood model.`);
  }
  if (json.version > FORMAT_VERSION) {
    throw new BoostwoodError(
      `${origin} has format version ${json.version}, and this release reads up to ${FORMAT_VERSION}. Upgrade Boostwood.`,
    );
  }
  const parsed = v.safeParse(modelFile, json, { abortEarly: true });
  const fault = parsed.success
    ? modelFault(parsed.output)
    : `${v.getDotPath(parsed.issues[0])}: ${parsed.issues[0].message}`;
  if (!parsed.success || fault) throw new BoostwoodError(`${origin} is damaged: ${fault}.`);
  return parsed.output;
}
