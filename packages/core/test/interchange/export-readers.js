// Readers of the exported formats, written from their specifications and sharing no code with the writers.
// Each gives a function from a row of numbers, and its offset, to its predictions.
import { PbfReader } from "pbf";

const { fround } = Math;
const textOf = (bytes) => new TextDecoder().decode(bytes);
const sum = (values) => values.reduce((a, b) => a + b, 0);
const sigmoid = (score) => 1 / (1 + Math.exp(-score));

function softmax(scores) {
  const powers = scores.map((score) => Math.exp(score - Math.max(...scores)));
  return powers.map((power) => power / sum(powers));
}

function xgboostLeaf(tree, row) {
  let node = 0;
  while (tree.left_children[node] >= 0) {
    const value = fround(row[tree.split_indices[node]]);
    const set = tree.categories_nodes.indexOf(node);
    const codes = tree.categories.slice(tree.categories_segments[set]).slice(0, tree.categories_sizes[set]);
    const left = Number.isNaN(value)
      ? tree.default_left[node]
      : tree.split_type[node]
        ? !codes.includes(Math.floor(value))
        : value < fround(tree.split_conditions[node]);
    node = tree.left_children[node] + (left ? 0 : 1);
  }
  return tree.split_conditions[node];
}

export function readXGBoost(bytes) {
  const { gradient_booster, learner_model_param: sizes, objective } = JSON.parse(textOf(bytes)).learner;
  const { trees = [], tree_info, weights } = gradient_booster.model;
  const outputs = Math.max(sizes.num_class, sizes.num_target);
  const isOdds = objective.name.endsWith("logistic");
  const isLog = /poisson|gamma|tweedie/.test(objective.name);
  const bases = [JSON.parse(sizes.base_score)]
    .flat()
    .map((base) => (isOdds ? Math.log(base / (1 - base)) : isLog ? Math.log(base) : base));
  return (row, offset) => {
    const scores = Array.from({ length: outputs }, (_, output) => offset ?? bases[output % bases.length]);
    for (const [at, tree] of trees.entries()) scores[tree_info[at]] += xgboostLeaf(tree, row);
    for (const [at, weight] of weights?.entries() ?? [])
      scores[at % outputs] += weight * ([...row, 1][Math.floor(at / outputs)] || 0);
    if (objective.name === "reg:quantileerror") return scores.sort((a, b) => a - b);
    if (objective.name === "multi:softprob") return softmax(scores);
    return scores.map((score) => (isOdds ? sigmoid(score) : isLog ? Math.exp(score) : score));
  };
}

function lightgbmLeaf(tree, row) {
  let node = tree.num_leaves[0] > 1 ? 0 : -1;
  while (node >= 0) {
    const [value, type, threshold] = [
      row[tree.split_feature[node]],
      tree.decision_type[node],
      tree.threshold[node],
    ];
    let left;
    if (type & 1) {
      const words = tree.cat_threshold.slice(
        tree.cat_boundaries[threshold],
        tree.cat_boundaries[threshold + 1],
      );
      left = Math.trunc(value) >= 0 && (words[value >> 5] >>> (value & 31)) & 1;
    } else {
      const number = Math.abs(value) <= 1e-35 || (Number.isNaN(value) && !(type & 8)) ? 0 : value;
      left = (type & 4 ? number === 0 : Number.isNaN(number)) ? type & 2 : number <= threshold;
    }
    node = (left ? tree.left_child : tree.right_child)[node];
  }
  return tree.leaf_value[~node];
}

/** The `key=a b c` lines of some text. */
export function fieldsOf(text, read = String) {
  const lines = [...text.matchAll(/^(\w+)=(.*)$/gm)];
  return Object.fromEntries(lines.map(([, key, values]) => [key, values.split(" ").map(read)]));
}

export function readLightGBM(bytes) {
  const text = textOf(bytes);
  let end = text.indexOf("\nTree=") + 1;
  const { tree_sizes, num_tree_per_iteration, objective = [] } = fieldsOf(text.slice(0, end));
  const trees = tree_sizes.map((size) => {
    end += Number(size);
    return fieldsOf(text.slice(end - size, end), (word) => Number(word.replace("inf", "Infinity")));
  });
  if (!text.startsWith("end of trees", end)) throw new Error("The trees have other sizes.");
  const scale = Number(/sigmoid:(\S+)/.exec(objective.join(" "))?.[1] ?? 1);
  return (row) => {
    const scores = new Array(Number(num_tree_per_iteration[0])).fill(0);
    for (const [at, tree] of trees.entries()) scores[at % scores.length] += lightgbmLeaf(tree, row);
    if (objective[0] === "multiclass") return softmax(scores);
    if (/binary|ova|entropy/.test(objective[0])) return scores.map((score) => sigmoid(scale * score));
    return /poisson|gamma|tweedie/.test(objective[0]) ? scores.map(Math.exp) : scores;
  };
}

/** A protobuf message as lists of its fields by number: numbers, or bytes. */
function decode(bytes) {
  const collect = (tag, fields, reader) => {
    fields[tag] ??= [];
    fields[tag].push(reader.type === 2 ? reader.readBytes() : reader.readVarint());
  };
  return new PbfReader(bytes).readFields(collect, []);
}

function varints(bytes) {
  const reader = new PbfReader(bytes);
  const values = [];
  while (reader.pos < bytes.length) values.push(reader.readVarint());
  return values;
}

const reals = (Type, bytes) => [...new Type(Uint8Array.from(bytes).buffer)];

function tensorOf({ 4: floats, 7: ints, 10: doubles }) {
  return floats
    ? reals(Float32Array, floats[0])
    : doubles
      ? reals(Float64Array, doubles[0])
      : varints(ints[0]);
}

function attributeOf(bytes) {
  const own = decode(bytes);
  const value = {
    2: () => own[3][0],
    4: () => tensorOf(decode(own[5][0])),
    6: () => reals(Float32Array, own[7][0]),
    7: () => varints(own[8][0]),
    8: () => own[9].map(textOf),
  }[own[20][0]]();
  return [textOf(own[1][0]).replace("_as_tensor", ""), value];
}

function ensemble(own, row) {
  const scores = own.base_values.slice();
  for (const tree of new Set(own.nodes_treeids)) {
    const first = own.nodes_treeids.indexOf(tree);
    let at = first;
    while (own.nodes_modes[at] !== "LEAF") {
      const [value, operand] = [row[own.nodes_featureids[at]], own.nodes_values[at]];
      const holds = Number.isNaN(value)
        ? own.nodes_missing_value_tracks_true[at]
        : { BRANCH_LT: value < operand, BRANCH_EQ: value === operand }[own.nodes_modes[at]];
      at = own.nodes_nodeids.indexOf((holds ? own.nodes_truenodeids : own.nodes_falsenodeids)[at], first);
    }
    const leaf = own.target_nodeids.indexOf(own.nodes_nodeids[at], own.target_treeids.indexOf(tree));
    scores[own.target_ids[leaf]] += own.target_weights[leaf];
  }
  return scores;
}

const cellwise =
  (work) =>
  (_, ...lists) =>
    Array.from({ length: Math.max(...lists.map(({ length }) => length)) }, (_, at) =>
      work(...lists.map((list) => list[at % list.length])),
    );

/** The operators, on one row. A constant table is a flat list with its `width`. */
const OPERATORS = {
  TreeEnsembleRegressor: ensemble,
  LabelEncoder: (own, [key]) => [own.values_int64s[own.keys_floats.indexOf(key)] ?? own.default_int64],
  Gather: ({ axis }, from, places) =>
    axis ? places.map((at) => from[at]) : from.slice(places[0] * from.width).slice(0, from.width),
  MatMul: (_, row, table) =>
    Array.from({ length: table.width }, (_, at) =>
      sum(row.map((cell, line) => cell * table[line * table.width + at])),
    ),
  Concat: (_, ...lists) => lists.flat(),
  Cast: ({ to }, values) => values.map(to === 1 ? fround : Number),
  Flatten: (_, values) => values,
  Softmax: (_, scores) => softmax(scores),
  TopK: ({ largest }, values) => values.toSorted((a, b) => (largest === 0 ? a - b : b - a)),
  ReduceSum: (_, values) => [sum(values)],
  ...Object.fromEntries(
    Object.entries({
      Add: (a, b) => a + b,
      Sum: (...values) => sum(values),
      Sub: (a, b) => a - b,
      Mul: (a, b) => a * b,
      Div: (a, b) => a / b,
      Neg: (a) => -a,
      Reciprocal: (a) => 1 / a,
      Relu: (a) => Math.max(a, 0),
      Clip: (a, low, high) => Math.min(Math.max(a, low), high),
      Greater: (a, b) => a > b,
      GreaterOrEqual: (a, b) => a >= b,
      LessOrEqual: (a, b) => a <= b,
      And: (a, b) => a && b,
      Where: (is, a, b) => (is ? a : b),
      IsNaN: Number.isNaN,
      Exp: Math.exp,
      Floor: Math.floor,
      Abs: Math.abs,
      Sign: Math.sign,
    }).map(([name, work]) => [name, cellwise(work)]),
  ),
};

/** The function also has the graph's `operators` and the model's `metadata`. */
export function readOnnx(bytes) {
  const model = decode(bytes);
  const graph = decode(model[7][0]);
  const constants = (graph[5] ?? [])
    .map(decode)
    .map((own) => [
      textOf(own[8][0]),
      Object.assign(tensorOf(own), { width: own[1] && varints(own[1][0])[1] }),
    ]);
  const nodes = graph[1].map(decode).map((own) => ({
    inputs: own[1].map(textOf),
    output: textOf(own[2][0]),
    operator: textOf(own[4][0]),
    attributes: Object.fromEntries((own[5] ?? []).map(attributeOf)),
  }));
  const predict = (row, offset) => {
    const values = new Map([...constants, ["features", row], ["offset", [offset]]]);
    for (const { inputs, output, operator, attributes } of nodes)
      values.set(output, OPERATORS[operator](attributes, ...inputs.map((name) => values.get(name))));
    return values.get("prediction");
  };
  const metadata = model[14].map(decode).map((own) => [textOf(own[1][0]), JSON.parse(textOf(own[2][0]))]);
  return Object.assign(predict, {
    operators: nodes.map(({ operator }) => operator),
    metadata: Object.fromEntries(metadata),
  });
}

export const READERS = { xgboost: readXGBoost, lightgbm: readLightGBM, onnx: readOnnx };
