import * as v from "valibot";
import { between, choice, keyed, type OptionSpec, penalty, reference, share, toggle, whole } from "./spec.ts";

const direction = v.picklist([-1, 0, 1]);

/** The options that only trees have. */
export const TREE_OPTIONS = {
  treeMethod: {
    ...choice("hist", "exact", "approx"),
    plain: "hist" as const,
    help: "Which thresholds are tried: those between bins, all of them, or hessian-weighted quantiles.",
  },
  proposal: {
    ...choice("global", "local"),
    plain: "global" as const,
    help: "When approx proposes its cuts: once for each tree, or again at each node.",
  },
  sketchEpsilon: {
    ...between(0.00002, 0.5),
    help: "The share of the hessian between two cuts of approx. Unset: as many cuts as maxBins allows.",
    elsewhere: ["sketch_eps"],
  },
  maxBins: {
    ...whole(2, 65536),
    plain: 256,
    help: "The most bins for a number or date column. Of 256 or more, one is kept for missing values.",
    elsewhere: ["max_bin", "border_count"],
  },
  extraTrees: {
    ...toggle,
    plain: false,
    help: "Try one random threshold for each feature in a node, instead of all.",
  },
  maxDepth: {
    ...whole(0, 1_000_000),
    plain: 6,
    help: "The most splits from root to leaf. 0 is no limit.",
    elsewhere: ["depth"],
  },
  maxLeaves: {
    ...whole(0, 100_000_000),
    plain: 0,
    help: "The most leaves in a tree. 0 is no limit.",
    elsewhere: ["num_leaves", "max_leaf_nodes"],
  },
  growPolicy: {
    ...choice("depthwise", "lossguide", "symmetric"),
    plain: "depthwise" as const,
    help: "Which leaves split first under maxLeaves: the shallowest, or the best by gain. symmetric asks one question of all the nodes at a depth.",
  },
  gamma: {
    ...penalty,
    plain: 0,
    help: "The gain that a split must exceed.",
    elsewhere: ["min_split_loss", "min_gain_to_split", "min_split_gain"],
  },
  minChildWeight: {
    ...penalty,
    plain: 1,
    help: "The least sum of hessians in a leaf.",
    elsewhere: ["min_sum_hessian_in_leaf"],
  },
  minLeafRows: {
    ...whole(0, 1_000_000_000),
    plain: 1,
    help: "The fewest training rows in a leaf.",
    elsewhere: ["min_data_in_leaf", "min_child_samples", "min_samples_leaf"],
  },
  maxDeltaStep: {
    ...penalty,
    plain: 0,
    help: "The largest leaf value before the learning rate. 0 is no limit. Unset, poisson takes 0.7.",
    elsewhere: ["max_leaf_output", "poisson_max_delta_step"],
  },
  leafSmoothing: {
    ...penalty,
    plain: 0,
    help: "Draws each node's value towards its parent's. A node with the hessian of this many average rows keeps half of the difference.",
    elsewhere: ["path_smooth"],
  },
  oneHotLevels: {
    ...whole(0, 65536),
    plain: 3,
    help: "With at most this many categories in a node, one is split from the rest; with more, sorted partitions are tried.",
    elsewhere: ["max_cat_to_onehot", "one_hot_max_size"],
  },
  maxSplitLevels: {
    ...whole(1, 32768),
    plain: 64,
    help: "The most categories on the smaller side of a split.",
    elsewhere: ["max_cat_threshold"],
  },
  categoryShrinkage: {
    ...between(0, 100),
    plain: 0,
    help: "In a column of over 16 categories, how much of their differences is put down to noise. 1 is the amount measured; 0 is none.",
    elsewhere: ["cat_smooth", "cat_l2", "min_data_per_group"],
  },
  statisticLevels: {
    ...whole(0, 65535),
    plain: 0,
    help: "A column of more categories than this is split by a cross-fitted target statistic. 0 is never.",
    elsewhere: ["simple_ctr"],
  },
  monotone: {
    schema: v.union([v.array(direction), keyed(direction)]) as v.GenericSchema<
      number[] | Record<string, number>
    >,
    accepts: "1, -1 or 0 by feature name, or a list with one for each feature",
    flag: "pairs",
    help: "Features with which predictions may only rise (1) or only fall (-1).",
    elsewhere: ["monotone_constraints", "monotonic_cst"],
  },
  interactions: {
    schema: v.array(v.array(reference)),
    accepts: "a list of lists of features",
    flag: "groups",
    help: "Features may share a path through a tree only if one list holds them all.",
    elsewhere: ["interaction_constraints", "interaction_cst"],
  },
  sampling: {
    ...choice("uniform", "bootstrap", "goss"),
    plain: "uniform" as const,
    help: "How rows are drawn: without replacement, with it, or by the size of their gradients.",
    elsewhere: ["sampling_method", "data_sample_strategy"],
  },
  subsample: {
    ...share,
    plain: 1,
    help: "The share of rows drawn for each round.",
    elsewhere: ["bagging_fraction"],
  },
  topRate: {
    ...share,
    plain: 0.2,
    help: "The share of rows, those with the largest gradients, that goss always keeps.",
  },
  otherRate: { ...share, plain: 0.1, help: "The share of all rows that goss draws from the rest." },
  colsampleByTree: {
    ...share,
    plain: 1,
    help: "The share of features drawn for each tree.",
    elsewhere: ["feature_fraction"],
  },
  colsampleByLevel: { ...share, plain: 1, help: "The share of the tree's features drawn for each depth." },
  colsampleByNode: {
    ...share,
    plain: 1,
    help: "The share of the depth's features drawn for each node.",
    elsewhere: ["feature_fraction_bynode", "max_features"],
  },
  dropRate: {
    ...between(0, 1),
    plain: 0,
    help: "The chance that dart drops an earlier round.",
    elsewhere: ["rate_drop"],
  },
  skipDrop: { ...between(0, 1), plain: 0, help: "The chance that a round of dart drops nothing." },
  maxDrop: {
    ...whole(0, 1_000_000),
    plain: 0,
    help: "The most rounds that dart drops at once. 0 is no limit.",
  },
  oneDrop: { ...toggle, plain: false, help: "Drop at least one round, unless dropping is skipped." },
  dropSampling: {
    ...choice("uniform", "weighted"),
    plain: "uniform" as const,
    help: "Whether dart drops all rounds equally often, or in proportion to their weights.",
    elsewhere: ["sample_type", "uniform_drop"],
  },
  dropScaling: {
    ...choice("tree", "forest"),
    plain: "tree" as const,
    help: "Whether a new round of dart weighs as much as each dropped one, or as all of them.",
    elsewhere: ["normalize_type"],
  },
} satisfies Record<string, OptionSpec>;
