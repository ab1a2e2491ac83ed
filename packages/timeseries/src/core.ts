// The parts of the sibling packages' toolkits that this one uses, by their own names.

import { toolkit as core } from "@boostwood/core";
import { toolkit as estimators } from "@boostwood/estimators";

export { BoostwoodError, type Feature, type Kind, type Matrix, type Table } from "@boostwood/core";

export const {
  between,
  cellOf,
  choice,
  ColumnNames,
  columnsOf,
  cosine,
  createEngine,
  describeColumn,
  finish,
  finishSync,
  fits,
  gatherNumbers,
  hash,
  LevelIndex,
  nextTurn,
  oneOrMore,
  openTable,
  portableExp,
  portableLog,
  quote,
  quoteList,
  randomBelow,
  randomShare,
  readModelFile,
  satisfying,
  separatedCell,
  total,
  typeOf,
  whole,
  withTable,
  writeBytes,
} = core;

export const {
  addScaled,
  anEstimator,
  Cholesky,
  decode,
  dot,
  encode,
  fraction,
  isPlain,
  optional,
  param,
  quantileOf,
  range,
  readParams,
  tabulate,
} = estimators;

export type LongColumn = core.LongColumn;
export type LongTable = core.LongTable;
export type Steps<Result> = core.Steps<Result>;
export type Given<Params> = estimators.Given<Params>;
export type ParamsOf<Table> = estimators.ParamsOf<Table>;
export type ParamTable = estimators.ParamTable;
export type Param<Value> = estimators.Param<Value>;
