import * as v from "valibot";
import { Cluster } from "../storage/cluster.ts";
import { CSV_OPTIONS } from "./csv-table.ts";
import { LOSS_OPTIONS } from "./loss-table.ts";
import {
  between,
  choice,
  keyed,
  type OptionSpec,
  oneOrMore,
  penalty,
  reference,
  satisfying,
  toggle,
  whole,
} from "./spec.ts";

const list = v.custom<ArrayLike<unknown>>((value) => Array.isArray(value) || ArrayBuffer.isView(value));

const columns = { schema: v.array(reference), accepts: "a list of columns", flag: "words" } as const;
const columnOrValues = {
  schema: v.union([reference, list]),
  accepts: "a column, or one value for each row",
  flag: "word",
} as const;

/** The options that give a table's columns their roles. */
export const DATA_OPTIONS = {
  target: {
    schema: v.union([reference, v.pipe(v.array(reference), v.nonEmpty())]),
    accepts: "a column, or a list of columns",
    flag: "words",
    help: "The column to predict, or several.",
  },
  labels: {
    schema: v.union([list, keyed(list)]),
    accepts: "an array with one value or one array for each row, or an object of such columns",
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
  include: {
    ...columns,
    help: "Columns that are features even if they look like row identifiers or free text.",
  },
  dateOrder: CSV_OPTIONS.dateOrder,
  positive: {
    schema: v.union([v.string(), v.number(), v.boolean(), v.bigint()]),
    accepts: "one of two classes",
    flag: "word",
    help: "The class of interest. Unset: true, the larger number, or the rarer text.",
    elsewhere: ["pos_label"],
  },
  group: {
    ...columnOrValues,
    help: "Rows that share a group stay on one side of an internal split, and are one query in ranking. Not a feature.",
    elsewhere: ["qid", "query"],
  },
  time: { ...columnOrValues, help: "An internal split holds out the latest rows. Not a feature." },
  offset: {
    schema: v.union([reference, list]),
    accepts:
      "a column or one value for each row; with several outputs, a list of columns or an array for each row",
    flag: "words",
    help: "A raw score that each row starts from, such as the logarithm of its exposure. Not a feature.",
    elsewhere: ["base_margin", "init_score"],
  },
  absent: {
    ...choice("zero", "missing"),
    help: "What a cell that sparse data leaves out means. Unset: zero.",
    elsewhere: ["zero_as_missing"],
  },
  like: {
    schema: v.custom<{ readonly features: object[] }>((value) => Array.isArray(Object(value).features)),
    accepts: "a Dataset or a Model",
    help: "Take the features, their types and the target from this; from a model, also the objective and classes.",
  },
} satisfies Record<string, OptionSpec>;

/** The options for keeping what was parsed. */
export const CACHE_OPTIONS = {
  cache: {
    schema: v.pipe(v.string(), v.nonEmpty()),
    accepts: "the path of a file",
    flag: "word",
    help: "A file to keep the parsed rows in. It is used in place of the input while that and the options for reading it are unchanged, and otherwise written again.",
    elsewhere: ["save_binary"],
  },
} satisfies Record<string, OptionSpec>;

/** The options for predicting a file. */
export const KEEP_OPTIONS = {
  keep: { ...columns, help: "Columns to copy to the output, such as an identifier." },
} satisfies Record<string, OptionSpec>;

/** The options that change a prediction. */
export const PREDICT_OPTIONS = {
  rounds: {
    ...whole(1, 1e9),
    help: "Use only this many first rounds.",
    elsewhere: ["iteration_range", "num_iteration", "ntree_limit"],
  },
  offset: {
    ...DATA_OPTIONS.offset,
    schema: v.union([DATA_OPTIONS.offset.schema, v.literal(false)]),
    help: "The raw score that each row starts from, or false for none. Unset: the model's own offset column, if it has one.",
  },
} satisfies Record<string, OptionSpec>;

/** The percentage of targets that an interval holds. */
export const LEVEL = between(1, 99);

/** The option that asks for prediction intervals. */
export const INTERVAL_OPTIONS = {
  level: {
    ...oneOrMore(LEVEL),
    help: "Also give the bounds that hold this percentage of a regression's targets, such as 90.",
    elsewhere: ["confidence", "coverage"],
  },
} satisfies Record<string, OptionSpec>;

const { target, weight, group, offset, categorical, ignore, include, dateOrder } = DATA_OPTIONS;

/** The options for inspecting a file. */
export const INSPECT_OPTIONS = {
  categorical,
  ignore,
  include,
  dateOrder,
  dialects: {
    ...toggle,
    help: "Also give each file's format, separator and so on, which a table always shows.",
  },
} satisfies Record<string, OptionSpec>;

/** The roles that the columns of a file may have in an evaluation. */
export const EVALUATE_ROLES = { target, weight, group, offset };

/** The options that change an evaluation. */
export const EVALUATE_OPTIONS = {
  metric: {
    ...LOSS_OPTIONS.metric,
    help: "What to measure. Unset: the objective's loss and the usual metrics of the task.",
  },
  rounds: PREDICT_OPTIONS.rounds,
} satisfies Record<string, OptionSpec>;

/** The options that change a comparison of two models, beside those of an evaluation. */
export const COMPARE_OPTIONS = {
  tolerance: {
    ...penalty,
    help: "Neither model is better while their scores differ by at most this share of the baseline's. Unset: 0.",
  },
} satisfies Record<string, OptionSpec>;

/** How `readTable` takes the columns. */
export const TABLE_OPTIONS = { categorical, ignore, dateOrder };

/** The option that spreads a data set's rows over processes. */
export const CLUSTER_OPTIONS = {
  cluster: {
    ...satisfying<Cluster>((value) => value instanceof Cluster, "what mpi() of boostwood/distributed gives"),
    help: "The ranks that share the files. Each reads a part, and all then train one model together.",
  },
} satisfies Record<string, OptionSpec>;
