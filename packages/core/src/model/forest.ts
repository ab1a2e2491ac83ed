import type { Binning } from "../data/binning.ts";
import { BYTE_BINS, type Forest, NODE, RULE, RULE_KIND, TREE } from "../kernels/layouts.ts";
import { countAtMost } from "../numeric/sorted.ts";
import type { Condition, TreeShape } from "./tree.ts";

/** Writes a condition as a rule over bins at `out[at]`. Its threshold must be one of the feature's cuts. */
export function encodeRule(
  binning: Binning,
  { feature, test, missingLeft }: Condition,
  out: Uint32Array,
  at: number,
  sets: number[],
): void {
  out[at + RULE.plane] = binning.field(feature, "plane");
  out[at + RULE.wide] = Number(binning.field(feature, "bins") > BYTE_BINS);
  if (typeof test === "number") {
    out[at + RULE.kind] = missingLeft ? RULE_KIND.missingLeft : RULE_KIND.missingRight;
    out[at + RULE.operand] = countAtMost(binning.cuts[feature], test);
    return;
  }
  const first = sets.length;
  const words = Math.max(BYTE_BINS / 32, (((test.at(-1) ?? 0) + 1) >>> 5) + 1);
  for (let word = 0; word < words; word++) sets.push(0);
  sets[first] = Number(missingLeft);
  for (const place of test) sets[first + ((place + 1) >>> 5)] |= 1 << ((place + 1) & 31);
  out[at + RULE.kind] = RULE_KIND.set;
  out[at + RULE.operand] = first;
  out[at + RULE.words] = words;
}

/** Trees in the form that the routing kernels read. */
export function encodeForest(binning: Binning, shapes: readonly TreeShape[]): Forest {
  const nodes = new Uint32Array(NODE.size * shapes.reduce((total, shape) => total + shape.feature.length, 0));
  const trees = new Uint32Array(TREE.size * shapes.length);
  const sets: number[] = [];
  let node = 0;
  for (const [index, { output, feature, test, missingLeft, left, right }] of shapes.entries()) {
    // Every tree has one leaf more than it has splits.
    trees.set([node, feature.length, node + index, output], index * TREE.size);
    for (let split = 0; split < feature.length; split++, node++) {
      encodeRule(
        binning,
        { feature: feature[split], test: test[split], missingLeft: missingLeft[split] },
        nodes,
        node * NODE.size,
        sets,
      );
      nodes[node * NODE.size + NODE.left] = left[split];
      nodes[node * NODE.size + NODE.right] = right[split];
    }
  }
  return { nodes, trees, sets: new Uint32Array(sets) };
}

/** The trees' leaf values, one tree after another. */
export function leafValues(trees: readonly { value: number[] }[]): Float64Array {
  const values = new Float64Array(trees.reduce((total, tree) => total + tree.value.length, 0));
  let at = 0;
  for (const { value } of trees) {
    values.set(value, at);
    at += value.length;
  }
  return values;
}

/** Fills scores, which are stored output by output, with each output's base score. */
export function fillBaseScores(scores: Float64Array, baseScores: readonly number[]): Float64Array {
  const rows = scores.length / baseScores.length;
  for (const [output, score] of baseScores.entries()) scores.fill(score, output * rows, (output + 1) * rows);
  return scores;
}
