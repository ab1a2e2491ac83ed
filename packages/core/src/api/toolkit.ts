// What the sibling packages build on. They share core's version, so this may change in any release.

import type { Inputs } from "../data/inputs.ts";
import { wholeColumn } from "../data/long-column.ts";
import { matchSchema } from "../data/match-schema.ts";
import { readWeights } from "../data/role-columns.ts";
import type { Feature } from "../data/schema.ts";
import type { SparseMatrix } from "../data/sparse-table.ts";
import { columnOf, type Matrix, openTable, positionNames, rowSource } from "../data/tables.ts";
import { modelFromBinary } from "../formats/model-binary.ts";
import type { Engine, Steps } from "../kernels/engine.ts";
import type { TreeView } from "../model/tree.ts";
import { TreeScorer } from "../model/tree-scorer.ts";
import { load } from "../storage/values.ts";
import { checkPath } from "./files.ts";
import { Model } from "./model.ts";
import { host } from "./runtime.ts";

export { type CartRules, growTrees } from "../cart/grower.ts";
export type { Draw } from "../cart/nodes.ts";
export { type RankedTable, rankTable } from "../cart/ranked-table.ts";
export type { CartTree } from "../cart/settle.ts";
export { readNumbers } from "../data/column-reader.ts";
export { LevelIndex } from "../data/level-index.ts";
export { ColumnNames } from "../data/names.ts";
export { cellAt, type RawColumn, type RowSource, selectRows } from "../data/raw-table.ts";
export { countCells } from "../data/schema.ts";
export { type SparseCells, selectSparseRows } from "../data/sparse-table.ts";
export { isList } from "../data/tables.ts";
export { quote, quoteList } from "../error.ts";
export { isPacked, type PackedList, packLists, unpackLists } from "../formats/packed-lists.ts";
export { PAIRING, type Vectors } from "../kernels/products.ts";
export { likeliest } from "../metrics/accuracy.ts";
export { ThresholdTally } from "../metrics/threshold.ts";
export { meanOf, total } from "../numeric/mean.ts";
export { portableExp, portableLog } from "../numeric/portable-math.ts";
export { weightedQuantile } from "../numeric/quantile.ts";
export { hash, randomBelow, randomShare } from "../numeric/random.ts";
export { countAtMost } from "../numeric/sorted.ts";
export { identity, sigmoid, softmax } from "../objectives/links.ts";
export {
  between,
  choice,
  fits,
  penalty,
  satisfying,
  share,
  toggle,
  whole,
} from "../options/spec.ts";
export { THRESHOLD_METRIC } from "../options/table.ts";
export { type FoldJob, runFoldJob } from "./cross-validate.ts";
export { checkpointFile } from "./fit.ts";
export { QUEUE_OPTIONS, type QueuedJob } from "./job-queue.ts";
export { readModelFile } from "./open-model.ts";
export { createEngine, finish } from "./runtime.ts";
export { type ModelSample, type Outcome, type SampledRow, sampleFile, sampleTable } from "./sample.ts";
export { type FoldScore, scoreFold } from "./score-fold.ts";
export { columnOf, type Engine, type Inputs, openTable, rowSource, type Steps, type TreeScorer };

/** So many features that are numbers, named by their positions. */
export function numberFeatures(count: number): Feature[] {
  return positionNames(count).map((name) => ({ name, type: "number" }));
}

/** A matrix as the inputs of trees. */
export function treeInputs(table: Matrix | SparseMatrix, features: Feature[]): Inputs {
  return matchSchema({ features, columns: features.map(({ name }) => name) }, openTable(table));
}

/** What scores some trees. */
export function treeScorer(features: Feature[], trees: readonly TreeView[]): TreeScorer {
  return new TreeScorer(features, trees);
}

/** A checked copy of a list of weights. */
export function weightsOf(name: string, cells: ArrayLike<unknown>): Float64Array {
  return load(readWeights(wholeColumn(rowSource(cells.length), columnOf(name, cells))));
}

/** The model that `toBytes` was called on. */
export function modelOf(bytes: Uint8Array, origin: string): Model {
  return new Model(modelFromBinary(bytes, origin));
}

/** Writes a file that appears whole or not at all. */
export function writeBytes(path: string, bytes: Uint8Array): Promise<void> {
  return host.writeText(checkPath(path), [bytes]);
}

/** Resolves once the event loop has turned. */
export function nextTurn(): Promise<unknown> {
  return host.nextTurn();
}

/** The threads that a job uses unless it is told otherwise. */
export function defaultThreads(): number {
  return host.defaultThreads();
}

export { describeColumn } from "../data/features.ts";
export { cellOf, gatherNumbers, type LongColumn, typeOf } from "../data/long-column.ts";
export { columnsOf, type LongTable } from "../data/stored-table.ts";
export { cosine } from "../explain/quadrature.ts";
export { csvCell, separatedCell } from "../formats/csv-cell.ts";
export { finishSync } from "../kernels/engine.ts";
export { type OptionsOf, oneOrMore } from "../options/spec.ts";
export { Cluster, type Transport } from "../storage/cluster.ts";
export { withTable } from "./inspect.ts";
