import type { Tree } from "../../model/tree.ts";
import { complement } from "../../model/tree.ts";
import { floatAtLeast } from "../../numeric/float32.ts";
import type { Attribute } from "./onnx-graph.ts";
import { levelNumbers, type Source } from "./onnx-inputs.ts";
import { testedFeatures } from "./trees.ts";
import { refusal } from "./writer.ts";

/** ONNX Runtime loads a tree by recursion, and a much longer path overflows its stack. */
const MAX_PATH = 10_000;

/** A split as a chain of comparisons with one column. Any that holds leads to `yes`. */
interface Chain {
  mode: "BRANCH_LT" | "BRANCH_EQ";
  operands: number[];
  missingYes: boolean;
  yes: number;
  no: number;
}

function chainOf(tree: Tree, split: number, { features, type }: Source): Chain {
  const test = tree.test[split];
  const sides = { yes: tree.left[split], no: tree.right[split] };
  if (typeof test === "number") {
    const operands = [type === "float32" ? floatAtLeast(test) : test];
    return { mode: "BRANCH_LT", operands, missingYes: tree.missingLeft[split], ...sides };
  }
  // The operator has no sets, so the side with fewer level numbers is spelled out.
  const count = (features[tree.feature[split]].categories?.length ?? 0) + 1;
  const left = [...(tree.missingLeft[split] ? [0] : []), ...test.map((place) => place + 1)];
  const isLeft = 2 * left.length <= count;
  const numbers = isLeft ? left : complement(left, count);
  return {
    mode: "BRANCH_EQ",
    operands: numbers.length > 0 ? numbers : [count],
    missingYes: false,
    ...(isLeft ? sides : { yes: sides.no, no: sides.yes }),
  };
}

function checkPaths(chains: Chain[]): void {
  const depths = new Uint32Array(2 * chains.length + 1);
  for (const [split, { operands, yes, no }] of chains.entries()) {
    depths[yes] = depths[no] = depths[split] + operands.length;
    if (depths[yes] <= MAX_PATH) continue;
    const reason = `a path through one of its trees makes over ${MAX_PATH} comparisons, counting each listed category`;
    throw refusal("onnx", reason, ["xgboost", "lightgbm", "js"]);
  }
}

/** The attributes of a `TreeEnsembleRegressor`, filled tree by tree. */
class Ensemble {
  readonly #whole = {
    nodes_treeids: [] as number[],
    nodes_nodeids: [] as number[],
    nodes_featureids: [] as number[],
    nodes_truenodeids: [] as number[],
    nodes_falsenodeids: [] as number[],
    nodes_missing_value_tracks_true: [] as number[],
    target_treeids: [] as number[],
    target_nodeids: [] as number[],
    target_ids: [] as number[],
  };
  readonly #modes: string[] = [];
  readonly #operands: number[] = [];
  readonly #values: number[] = [];

  /** `positions` gives the column of each feature. */
  add(tree: Tree, id: number, chains: Chain[], positions: number[]): void {
    const lists = this.#whole;
    const firsts = [0];
    for (let node = 0; node < 2 * chains.length; node++)
      firsts.push(firsts[node] + (chains[node]?.operands.length ?? 1));
    const addNode = (
      node: number,
      mode: string,
      column = 0,
      operand = 0,
      yes = 0,
      no = 0,
      missingYes = false,
    ) => {
      lists.nodes_treeids.push(id);
      lists.nodes_nodeids.push(node);
      lists.nodes_featureids.push(column);
      lists.nodes_truenodeids.push(yes);
      lists.nodes_falsenodeids.push(no);
      lists.nodes_missing_value_tracks_true.push(Number(missingYes));
      this.#modes.push(mode);
      this.#operands.push(operand);
    };
    for (const [split, { mode, operands, missingYes, yes, no }] of chains.entries()) {
      for (const [link, operand] of operands.entries()) {
        const node = firsts[split] + link;
        const next = link + 1 < operands.length ? node + 1 : firsts[no];
        addNode(node, mode, positions[tree.feature[split]], operand, firsts[yes], next, missingYes);
      }
    }
    for (const [leaf, value] of tree.value.entries()) {
      const node = firsts[chains.length + leaf];
      addNode(node, "LEAF");
      lists.target_treeids.push(id);
      lists.target_nodeids.push(node);
      lists.target_ids.push(tree.output);
      this.#values.push(value);
    }
  }

  attributes(type: Source["type"], baseScores: number[]): Record<string, Attribute> {
    const reals = { nodes_values: this.#operands, target_weights: this.#values, base_values: baseScores };
    return Object.fromEntries([
      ["n_targets", { int: baseScores.length }],
      ["nodes_modes", { strings: this.#modes }],
      ...Object.entries(this.#whole).map(([name, ints]) => [name, { ints }]),
      ...Object.entries(reals).map(([name, values]) =>
        type === "float32" ? [name, { floats: values }] : [`${name}_as_tensor`, { tensor: { type, values } }],
      ),
    ]);
  }
}

/** Adds up some trees, as float32. The level numbers of the categories that they test become further columns. */
export function treeScores(source: Source, trees: Tree[], baseScores: number[]): string {
  const { graph, type, features, layout } = source;
  const positions = layout.columns.map(({ position }) => position);
  const levelled = [...testedFeatures(trees)].filter((place) => features[place].categories);
  const added = levelled.map((place, at) => {
    positions[place] = layout.width + at;
    return graph.cast(levelNumbers(source, place), type);
  });
  const matrix =
    added.length > 0 ? graph.apply("Concat", [source.matrix, ...added], { axis: { int: 1 } }) : source.matrix;
  const ensemble = new Ensemble();
  for (const [id, tree] of trees.entries()) {
    const chains = tree.feature.map((_, split) => chainOf(tree, split, source));
    checkPaths(chains);
    ensemble.add(tree, id, chains, positions);
  }
  return graph.apply("TreeEnsembleRegressor", [matrix], ensemble.attributes(type, baseScores));
}
