/** Model files that are small enough to work out by eye. */

/** An XGBoost tree with one split, whose leaves are -1 and 1. */
export function xgboostStump(threshold, fields = {}) {
  return {
    tree_param: { num_nodes: "3" },
    left_children: [1, -1, -1],
    right_children: [2, -1, -1],
    split_indices: [0, 0, 0],
    split_conditions: [threshold, -1, 1],
    default_left: [0, 0, 0],
    ...fields,
  };
}

/** The bytes of an XGBoost file. */
export function xgboostFile(
  trees,
  { objective = "reg:squarederror", parameters, learner, model, version = [3, 4, 2] } = {},
) {
  const gbtree = {
    gbtree_model_param: { num_trees: String(trees.length) },
    tree_info: trees.map(() => 0),
    trees,
  };
  return Buffer.from(
    JSON.stringify({
      learner: {
        gradient_booster: { name: "gbtree", model: { ...gbtree, ...model } },
        learner_model_param: { base_score: "0E0", num_class: "0", num_feature: "1", ...parameters },
        objective: { name: objective },
        ...learner,
      },
      version,
    }),
  );
}

/** A LightGBM tree with one split, whose leaves are -1 and 1. */
export function lightgbmStump(threshold, fields = {}) {
  return {
    num_leaves: 2,
    split_feature: 0,
    threshold,
    decision_type: 2,
    left_child: -1,
    right_child: -2,
    leaf_value: "-1 1",
    ...fields,
  };
}

/** The bytes of a LightGBM file. */
export function lightgbmFile(trees, { names = ["Column_0"], header, footer = "" } = {}) {
  const lines = (fields) =>
    Object.entries(fields)
      .map(([key, value]) => `${key}=${value}\n`)
      .join("");
  const head = lines({
    version: "v4",
    num_class: 1,
    num_tree_per_iteration: 1,
    max_feature_idx: names.length - 1,
    objective: "regression",
    feature_names: names.join(" "),
    feature_infos: names.map(() => "[-0.5:0.5]").join(" "),
    ...header,
  });
  const body = trees.map((tree, at) => `\nTree=${at}\n${lines(tree)}`).join("");
  return Buffer.from(`tree\n${head}${body}\nend of trees\n${footer}`);
}
