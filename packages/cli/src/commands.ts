import type { Command } from "commander";

/** What each command does, and its module. Only the one that runs is loaded, and so listing them loads none. */
export const COMMANDS: Record<
  string,
  [summary: string, load: () => Promise<{ define(command: Command): Command }>]
> = {
  train: ["Train a model on files.", () => import("./train.ts")],
  predict: ["Write a model's predictions for some files, as CSV.", () => import("./predict.ts")],
  evaluate: [
    "Measure a model, or compare two, on files that hold the true values.",
    () => import("./evaluate.ts"),
  ],
  explain: [
    "Write each row's SHAP values, which add up to its raw score, as CSV.",
    () => import("./explain.ts"),
  ],
  report: [
    "Write one HTML page on what a model is, how good it is, and what drives it.",
    () => import("./report.ts"),
  ],
  cv: ["Cross-validate: train on all folds but one, and score that one.", () => import("./cv.ts")],
  tune: [
    "Search for the best options, train a model with them, and write the trials as CSV. Options that are given stay fixed.",
    () => import("./tune.ts"),
  ],
  forecast: ["Forecast one or many series, and write the next steps as CSV.", () => import("./forecast.ts")],
  backtest: [
    "Forecast from earlier origins, and score that against what followed.",
    () => import("./backtest.ts"),
  ],
  worker: [
    "Run the trials, folds and windows that tune, cv and backtest put in a queue, until stopped.",
    () => import("./worker.ts"),
  ],
  inspect: ["Show how data files are read, or what a model holds.", () => import("./inspect.ts")],
  export: [
    "Write a model for XGBoost, LightGBM or ONNX, or as a standalone JavaScript module.",
    () => import("./export.ts"),
  ],
  convert: [
    "Save a model of Boostwood, XGBoost or LightGBM in one of Boostwood's own forms.",
    () => import("./convert.ts"),
  ],
  "build-mpi": [
    "Compile the addon that train --distributed mpi needs, against this machine's MPI.",
    () => import("./build-mpi.ts"),
  ],
};
