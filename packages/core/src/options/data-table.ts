import * as v from "valibot";
import type { OptionSpec } from "./table.ts";

const reference = v.union([v.string(), v.pipe(v.number(), v.integer(), v.minValue(0))]);
const list = v.custom<ArrayLike<unknown>>((value) => Array.isArray(value) || ArrayBuffer.isView(value));

const column = { schema: reference, accepts: "a column's name or position", flag: "word" } as const;
const columns = { schema: v.array(reference), accepts: "a list of columns", flag: "words" } as const;
const columnOrValues = {
  schema: v.union([reference, list]),
  accepts: "a column, or one value for each row",
  flag: "word",
} as const;

/** The options that give a table's columns their roles. */
export const DATA_OPTIONS = {
  target: { ...column, help: "The column to predict." },
  labels: {
    schema: list,
    accepts: "an array with one value for each row",
    help: "The values to predict, if the table does not hold them.",
    elsewhere: ["label", "y"],
  },
  weight: {
    ...columnOrValues,
    help: "Row weights. Rows of weight 0 are dropped.",
    elsewhere: ["sample_weight"],
  },
  categorical: {
    ...columns,
    help: "Columns to read as categories, whatever they hold.",
    elsewhere: ["categorical_feature", "cat_features"],
  },
  ignore: { ...columns, help: "Columns that are not features.", elsewhere: ["ignore_column"] },
  positive: {
    schema: v.union([v.string(), v.number(), v.boolean(), v.bigint()]),
    accepts: "one of two classes",
    flag: "word",
    help: "The class of interest. Unset: true, the larger number, or the rarer text.",
    elsewhere: ["pos_label"],
  },
  group: {
    ...columnOrValues,
    help: "Rows that share a group stay on one side of an internal split. Not a feature.",
  },
  time: { ...columnOrValues, help: "An internal split holds out the latest rows. Not a feature." },
  like: {
    schema: v.custom<{ readonly features: object[] }>((value) => Array.isArray(Object(value).features)),
    accepts: "a Dataset or a Model",
    help: "Take the features and their types from this, instead of deciding them from the table.",
  },
} satisfies Record<string, OptionSpec>;

/** The options for reading a file. */
export const FILE_OPTIONS = {
  header: {
    schema: v.boolean(),
    accepts: "true or false",
    help: "false if the file has no row of names. Its columns are then called 0, 1, 2 and so on.",
  },
} satisfies Record<string, OptionSpec>;

/** The options for predicting a file. */
export const KEEP_OPTIONS = {
  keep: { ...columns, help: "Columns to copy to the output, such as an identifier." },
} satisfies Record<string, OptionSpec>;
