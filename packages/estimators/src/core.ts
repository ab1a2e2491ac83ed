// The parts of core's toolkit that this package uses, by their own names.

import { toolkit } from "@boostwood/core";

export {
  BoostwoodError,
  type Kind,
  type Label,
  type Matrix,
  type SparseMatrix,
  type Table,
} from "@boostwood/core";

export const {
  between,
  cellAt,
  checkpointFile,
  choice,
  ColumnNames,
  columnOf,
  countAtMost,
  countCells,
  createEngine,
  defaultThreads,
  finish,
  fits,
  growTrees,
  hash,
  identity,
  isList,
  isPacked,
  LevelIndex,
  likeliest,
  meanOf,
  modelOf,
  nextTurn,
  numberFeatures,
  openTable,
  PAIRING,
  packLists,
  penalty,
  portableExp,
  portableLog,
  quote,
  quoteList,
  randomBelow,
  randomShare,
  rankTable,
  readModelFile,
  readNumbers,
  rowSource,
  satisfying,
  scoreFold,
  selectRows,
  selectSparseRows,
  share,
  sigmoid,
  softmax,
  THRESHOLD_METRIC,
  ThresholdTally,
  toggle,
  total,
  treeInputs,
  treeScorer,
  unpackLists,
  weightedQuantile,
  weightsOf,
  whole,
  writeBytes,
} = toolkit;

export type CartRules = toolkit.CartRules;
export type CartTree = toolkit.CartTree;
export type Draw = toolkit.Draw;
export type Engine = toolkit.Engine;
export type Inputs = toolkit.Inputs;
export type PackedList = toolkit.PackedList;
export type RankedTable = toolkit.RankedTable;
export type RawColumn = toolkit.RawColumn;
export type SparseCells = toolkit.SparseCells;
export type Steps<Result> = toolkit.Steps<Result>;
export type TreeScorer = toolkit.TreeScorer;
export type Vectors = toolkit.Vectors;
