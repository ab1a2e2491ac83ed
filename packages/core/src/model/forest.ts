import type { Binning } from "../data/binning.ts";
import { BoostwoodError } from "../error.ts";
import { BYTE_BINS, type Forest, NODE, RULE, RULE_KIND, TREE } from "../kernels/layouts.ts";
import { countAtMost } from "../numeric/sorted.ts";
import type { Range } from "../storage/ranges.ts";
import { read, type Values } from "../storage/values.ts";
import type { Condition, TreeShape } from "./tree.ts";

/** Appends the words of a set, at least `least` of them. Bit 0 is for missing values, and the rest are for levels. */
export function appendSet(sets: number[], places: number[], hasMissing: boolean, least = 1): number {
  const first = sets.length;
  const words = Math.max(least, (((places.at(-1) ?? 0) + 1) >>> 5) + 1);
  for (let word = 0; word < words; word++) sets.push(0);
  sets[first] = Number(hasMissing);
  for (const place of places) sets[first + ((place + 1) >>> 5)] |= 1 << ((place + 1) & 31);
  return words;
}

/** Writes a condition as a rule over bins at `out[at]`. A threshold must be one of its feature's cuts. */
export function encodeRule(
  binning: Binning,
  { feature, test, missingLeft }: Condition,
  out: Uint32Array,
  at: number,
  sets: number[],
): void {
  out[at + RULE.plane] = binning.field(feature, "plane");
  out[at + RULE.wide] = Number(binning.isWide(feature));
  if (typeof test === "number") {
    out[at + RULE.kind] = missingLeft ? RULE_KIND.missingLeft : RULE_KIND.missingRight;
    out[at + RULE.operand] = countAtMost(binning.cuts[feature], test);
    return;
  }
  out[at + RULE.kind] = RULE_KIND.set;
  out[at + RULE.operand] = sets.length;
  out[at + RULE.words] = appendSet(sets, test, missingLeft, BYTE_BINS / 32);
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

/** Some rows' scores before any tree, output by output. `offsets` has a column for each output, one for all, or none. */
export function startScores(
  scores: Float64Array,
  baseScores: readonly number[],
  offsets: readonly Values[],
  range: Range = [0, scores.length / baseScores.length],
): Float64Array {
  const rows = range[1] - range[0];
  if (offsets.length > 1 && offsets.length !== baseScores.length)
    throw new BoostwoodError(
      `Option "offset" gives ${offsets.length} values for each row, but the model has ${baseScores.length} outputs.`,
    );
  for (const [output, score] of baseScores.entries()) {
    const own = scores.subarray(output * rows, (output + 1) * rows).fill(score);
    if (offsets.length === 0) continue;
    const added = read(offsets[output % offsets.length], range);
    for (let row = 0; row < rows; row++) own[row] += added[row];
  }
  return scores;
}
