import {
  BoostwoodError,
  COMPARE_OPTIONS,
  type ColumnRates,
  type CompareFileOptions,
  type Comparison,
  compareFile,
  EVALUATE_OPTIONS,
  EVALUATE_ROLES,
  type Evaluation,
  FILE_OPTIONS,
  LOAD_OPTIONS,
  type LoadOptions,
  Model,
  RUN_OPTIONS,
} from "@boostwood/core";
import type { Command } from "commander";
import { warnOfFallback } from "./describe.ts";
import { addFlags, pick } from "./flags.ts";
import { formatRate, formatScore, formatTable } from "./format.ts";
import { checkOutput, emit } from "./output.ts";
import { withProgress } from "./progress.ts";

interface Flags {
  out?: string;
  json?: boolean;
  backend?: string;
  against?: string;
  failIfWorse?: boolean;
  tolerance?: number;
}

/** The exit status when the model is the worse one. That of an error is 1. */
const WORSE_STATUS = 2;

const OPTIONS = { ...EVALUATE_ROLES, ...EVALUATE_OPTIONS, ...COMPARE_OPTIONS, ...RUN_OPTIONS };

const withGaps = (columns: ColumnRates[]) => columns.filter(({ missing, unseen }) => missing + unseen > 0);

/** A table of the columns that have missing values or unseen categories, if any has. */
function formatColumns(heading: string, columns: ColumnRates[]): string {
  const lines = withGaps(columns).map(({ name, missingRate, newlyMissing, unseenRate, unseenExamples }) => [
    name,
    `${formatRate(missingRate)}${newlyMissing ? " (none in training)" : ""}`,
    formatRate(unseenRate),
    unseenExamples
      .map((example) => (example.length > 20 ? `${example.slice(0, 17)}...` : example))
      .join(", "),
  ]);
  return lines.length > 0 ? `\n${formatTable([[heading, "missing", "unseen", "such as"], ...lines])}` : "";
}

const describePositive = ({ positive }: Model) =>
  positive === undefined ? [] : [["positive", String(positive)]];

function reportOne(model: Model, { rows, scores, columns }: Evaluation, json?: boolean): string {
  const listed = withGaps(columns);
  if (json)
    return `${JSON.stringify({ rows, ...scores, columns: listed.length > 0 ? listed : undefined })}\n`;
  const lines = Object.entries(scores).map(([name, value]) => [name, formatScore(value as number)]);
  return (
    formatTable([["rows", String(rows)], ...lines, ...describePositive(model)]) +
    formatColumns("column", columns)
  );
}

function reportBoth(model: Model, comparison: Comparison, json?: boolean): string {
  const { rows, better, metrics, columns } = comparison;
  const listed = { model: withGaps(columns.model), baseline: withGaps(columns.baseline) };
  if (json) return `${JSON.stringify({ ...comparison, columns: listed })}\n`;
  const lines = Object.entries(metrics).map(([name, own]) => [
    name,
    formatScore(own.model),
    formatScore(own.baseline),
    `${own.difference > 0 ? "+" : ""}${formatScore(own.difference)}`,
    own.better,
  ]);
  return [
    formatTable([
      ["rows", String(rows)],
      ...describePositive(model),
      ["better", `${better}, by ${lines[0][0]}`],
    ]),
    `\n${formatTable([["metric", "model", "baseline", "difference", "better"], ...lines])}`,
    formatColumns("model's column", columns.model),
    formatColumns("baseline's column", columns.baseline),
  ].join("");
}

async function run(modelPath: string, files: string[], flags: Flags): Promise<void> {
  const { out, json, against, failIfWorse, tolerance } = flags;
  if (against === undefined && (failIfWorse || tolerance !== undefined))
    throw new BoostwoodError(
      `${failIfWorse ? "--fail-if-worse" : "--tolerance"} needs --against, the model to compare with.`,
    );
  checkOutput(out, [modelPath, against ?? [], ...files].flat());
  warnOfFallback(flags.backend);
  const loading = pick<LoadOptions>(flags, LOAD_OPTIONS);
  const options = pick<CompareFileOptions>(flags, OPTIONS, FILE_OPTIONS);
  const model = await Model.load(modelPath, loading);
  if (against === undefined) {
    const found = await withProgress(({ onProgress }) =>
      model.evaluateFile(files, { ...options, onProgress }),
    );
    return emit(out, [reportOne(model, found, json)]);
  }
  const baseline = await Model.load(against, loading);
  const found = await withProgress(({ onProgress }) =>
    compareFile(model, baseline, files, { ...options, onProgress }),
  );
  const isWorse = failIfWorse && found.better === "baseline";
  if (isWorse) process.exitCode = WORSE_STATUS;
  await emit(out, [reportBoth(model, found, json)]);
  if (isWorse) console.error(`${modelPath} is worse than ${against} by ${Object.keys(found.metrics)[0]}.`);
}

/** `boostwood evaluate`. */
export function define(command: Command): Command {
  command
    .argument("<model>", "a model of Boostwood, XGBoost or LightGBM")
    .argument("<files...>", "files or globs, or - for standard input")
    .option("--out <file>", "Where to write the scores. Unset: standard output.")
    .option("--json", "Write JSON.")
    .option("--against <model>", "A baseline to measure on the same rows, such as the model now in use.")
    .option(
      "--fail-if-worse",
      `Exit with status ${WORSE_STATUS} if the baseline is better by the first metric.`,
    );
  return addFlags(command, { ...LOAD_OPTIONS, ...OPTIONS }).action(run);
}
