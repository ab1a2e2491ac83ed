import * as v from "valibot";
import { LIBRARIES, MAX_LEVELS } from "../data/schema.ts";
import { BoostwoodError } from "../error.ts";
import { damaged, modelFault } from "../model/faults.ts";
import type { ModelData, ModelHeader } from "../model/model-data.ts";
import { GRADES } from "../model/statistics.ts";
import { LINKS } from "../objectives/links.ts";
import { LOSS_SHAPE_OPTIONS, OBJECTIVE_NAMES } from "../options/loss-table.ts";
import { THRESHOLD, TRAIN_OPTIONS } from "../options/table.ts";

/** The version of the format that this release writes. */
const FORMAT_VERSION = 1;

const finite = v.pipe(v.number(), v.finite());
const index = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

/** Checks a long array in one pass, without the record that `v.array` keeps of each item. */
export function listOf<Item>(isItem: (item: unknown) => boolean, items: string) {
  return v.custom<Item[]>((list) => Array.isArray(list) && list.every(isItem), `Expected a list of ${items}`);
}
const isIndex = (item: unknown) => Number.isSafeInteger(item) && (item as number) >= 0;
const isTest = (item: unknown) =>
  Number.isFinite(item) ||
  item === "Infinity" ||
  item === "-Infinity" ||
  (Array.isArray(item) && item.every(isIndex));
const indexes = listOf<number>(isIndex, "whole numbers");
const numbers = v.custom<number[]>(areFinite, "Expected a list of finite numbers");

/** These are most of a model. A callback would have each of them boxed. */
function areFinite(list: unknown): boolean {
  if (!Array.isArray(list)) return false;
  for (let at = 0; at < list.length; at++) if (!Number.isFinite(list[at])) return false;
  return true;
}

const label = v.union([
  v.string(),
  finite,
  v.boolean(),
  v.pipe(
    v.object({ bigint: v.pipe(v.string(), v.regex(/^-?\d{1,400}$/)) }),
    v.transform(({ bigint }) => BigInt(bigint)),
  ),
]);

const headerFields = v.object({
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
  link: v.optional(
    v.object({ name: v.picklist(Object.keys(LINKS) as (keyof typeof LINKS)[]), scale: v.optional(finite) }),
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
        missingRange: v.optional(v.strictTuple([finite, finite])),
        other: v.optional(index),
        codes: v.optional(v.object({ rule: v.picklist(LIBRARIES), named: v.boolean() })),
      }),
    ),
    target: v.optional(v.string()),
    targets: v.optional(v.pipe(v.array(v.string()), v.minLength(2))),
    offset: v.optional(v.array(v.string())),
    sparse: v.optional(v.object({ absent: v.picklist(["zero", "missing"]), width: v.optional(index) })),
    imported: v.optional(v.object({ library: v.picklist(LIBRARIES), named: v.boolean() })),
    classes: v.optional(v.array(label)),
    positive: v.optional(index),
  }),
  baseScores: numbers,
  bestRound: v.optional(index),
  threshold: v.optional(THRESHOLD.schema),
  linear: v.optional(v.object({ weights: v.array(numbers), rounds: index })),
  treesPerRound: v.optional(index),
  statistics: v.optional(
    v.array(
      v.object({
        feature: index,
        grades: listOf<number>((item) => isIndex(item) && (item as number) < GRADES, "grades"),
      }),
    ),
  ),
  recipe: v.optional(
    v.object({
      preset: v.picklist(["auto", "best"]),
      folds: v.optional(index),
      styles: v.array(
        v.object({
          options: v.record(v.string(), v.union([finite, v.string(), v.boolean()])),
          rounds: v.optional(index),
          boosters: v.optional(index),
          weight: v.optional(finite),
        }),
      ),
    }),
  ),
  spreads: v.optional(
    v.array(v.object({ edges: numbers, errors: v.array(numbers), nonNegative: v.optional(v.boolean()) })),
  ),
});

const treeFields = v.object({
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

/** All of a model but its trees, as plain JSON values. JSON has no bigint, so those are spelled out. */
export function headerToJson(header: ModelHeader): object {
  const { objective, loss, link, booster, schema, baseScores, bestRound, linear, treesPerRound } = header;
  const classes = schema.classes?.map((label) =>
    typeof label === "bigint" ? { bigint: String(label) } : label,
  );
  return {
    format: "boostwood",
    version: FORMAT_VERSION,
    objective,
    loss: Object.keys(loss).length > 0 ? loss : undefined,
    link,
    booster: booster === "tree" ? undefined : booster,
    schema: { ...schema, classes },
    baseScores,
    bestRound,
    threshold: header.threshold,
    linear,
    treesPerRound,
    statistics: header.statistics,
    recipe: header.recipe,
    spreads: header.spreads,
  };
}

/** A model as plain JSON values. JSON has no infinity, so that is spelled out. */
export function modelToJson(model: ModelData): object {
  return {
    ...headerToJson(model),
    trees: model.trees.map((tree) => ({
      ...tree,
      test: tree.test.map((test) => (test === Infinity || test === -Infinity ? String(test) : test)),
      missingLeft: tree.missingLeft.map(Number),
    })),
  };
}

/** Some fields of a model file's parsed JSON, or the error that names the first which is wrong. */
export function readFields<Fields extends v.GenericSchema>(
  fields: Fields,
  json: unknown,
  origin: string,
): v.InferOutput<Fields> {
  const parsed = v.safeParse(fields, json, { abortEarly: true });
  if (parsed.success) return parsed.output;
  throw damaged(origin, `${v.getDotPath(parsed.issues[0])}: ${parsed.issues[0].message}`);
}

/** Reads what `headerToJson` gave. It checks the version and each field, but leaves the whole to `structureFault`. */
export function headerFromJson(json: unknown, origin: string): ModelHeader {
  if (!v.is(v.object({ format: v.literal("boostwood"), version: v.pipe(index, v.minValue(1)) }), json)) {
    throw new BoostwoodError(`${origin} is not a Boostwood model.`);
  }
  if (json.version > FORMAT_VERSION) {
    throw new BoostwoodError(
      `${origin} has format version ${json.version}, and this release reads up to ${FORMAT_VERSION}. Upgrade Boostwood.`,
    );
  }
  return readFields(headerFields, json, origin);
}

/** Reads parsed JSON as a model, or says what is wrong with it. `origin` names it in messages. */
export function modelFromJson(json: unknown, origin: string): ModelData {
  const model = { ...headerFromJson(json, origin), ...readFields(treeFields, json, origin) };
  const fault = modelFault(model);
  if (fault) throw damaged(origin, fault);
  return model;
}
