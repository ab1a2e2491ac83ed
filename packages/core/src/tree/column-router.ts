import type { SortedColumns } from "../data/sorted-columns.ts";
import type { Engine, Steps } from "../kernels/engine.ts";
import type { TreeShape } from "../model/tree.ts";
import { partFromAbsent } from "./column-partitioner.ts";

/**
 * Finds each row's leaf from the binned columns that a tree tests, without reading any other. A row is
 * labelled with the leaf that it would reach if all its further values were absent.
 */
export function* routeColumns(
  engine: Engine,
  sorted: SortedColumns,
  shape: TreeShape,
  leaves: Uint32Array,
): Steps<void> {
  const { rows, codes } = sorted.entries;
  const splits = shape.feature.length;
  const parts = shape.feature.map((feature, split) => {
    const test = shape.test[split] as number;
    return partFromAbsent(
      { feature, test, bin: sorted.lastBinBelow(feature, test), missingLeft: shape.missingLeft[split] },
      sorted.columns,
      codes,
      [0, codes.length],
    );
  });
  const labels = Array.from({ length: 2 * splits + 1 }, (_, node) => node - splits);
  for (let split = splits - 1; split >= 0; split--)
    labels[split] = labels[(parts[split].absentLeft ? shape.left : shape.right)[split]];
  leaves.fill(labels[0]);
  yield* engine.slices(splits, 1, (split) => {
    const { absentLeft, ranges } = parts[split];
    const from = labels[split];
    const change = from ^ labels[(absentLeft ? shape.right : shape.left)[split]];
    for (const [begin, end] of ranges) {
      for (let at = begin; at < end; at++) leaves[rows[at]] ^= change & -Number(leaves[rows[at]] === from);
    }
  });
}
