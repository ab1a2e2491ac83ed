import { createReadStream, statSync } from "node:fs";
import { buffer } from "node:stream/consumers";
import {
  FILE_OPTIONS,
  type FileSummary,
  INSPECT_OPTIONS,
  type InspectOptions,
  inspectFile,
  LOAD_OPTIONS,
  type LoadOptions,
  Model,
  RUN_OPTIONS,
} from "@boostwood/core";
import type { Command } from "commander";
import { describeRecipe, describeTask, describeThreshold } from "./describe.ts";
import { addFlags, pick } from "./flags.ts";
import { formatTable } from "./format.ts";
import { checkOutput, emit } from "./output.ts";
import { withProgress } from "./progress.ts";

interface Flags {
  out?: string;
  json?: boolean;
  format?: string;
}

const OPTIONS = { ...INSPECT_OPTIONS, ...RUN_OPTIONS };

/** One line for each way of writing, with the first file that is written so. */
function describeDialects(dialects: NonNullable<FileSummary["dialects"]>): string[][] {
  const byForm = new Map<string, string[]>();
  for (const { file, ...facts } of dialects) {
    const form = Object.entries(facts)
      .map(([name, value]) => `${name} ${/^[\w-]+$/.test(String(value)) ? value : JSON.stringify(value)}`)
      .join(", ");
    byForm.set(form, byForm.get(form) ?? []);
    byForm.get(form)?.push(file);
  }
  return [...byForm].map(([form, [first, ...rest]]) => [
    rest.length > 0 ? `${first} and ${rest.length} more` : first,
    form,
  ]);
}

async function describeData(files: string[], flags: Flags): Promise<string> {
  const options = { dialects: !flags.json, ...pick<InspectOptions>(flags, OPTIONS, FILE_OPTIONS) };
  const summary = await withProgress(({ onProgress }) => inspectFile(files, { ...options, onProgress }));
  if (flags.json) return `${JSON.stringify(summary)}\n`;
  const columns = summary.columns.map(({ name, type, missing, leftOut }) => [
    name,
    type,
    String(missing),
    leftOut ? `left out: ${leftOut}` : "",
  ]);
  const sparse = summary.sparse
    ? `, ${summary.sparse.values} values in ${summary.sparse.columns} numbered columns`
    : "";
  return `${summary.rows} rows${sparse}\n\n${formatTable([["column", "type", "missing", ""], ...columns])}\n${formatTable(describeDialects(summary.dialects ?? []))}`;
}

async function describeModel(file: string, flags: Flags): Promise<string> {
  const model = await Model.load(file, pick<LoadOptions>(flags, LOAD_OPTIONS));
  const { booster, rounds, features } = model;
  if (flags.json) {
    const names = [
      "objective",
      "booster",
      "target",
      "outputs",
      "classes",
      "positive",
      "threshold",
      "rounds",
      "bestRound",
      "recipe",
      "features",
      "coefficients",
    ] as const;
    const summary = Object.fromEntries(names.map((name) => [name, model[name]]));
    return `${JSON.stringify(summary, (_, value) => (typeof value === "bigint" ? String(value) : value))}\n`;
  }
  const facts = [
    ["task", describeTask(model)],
    ["booster", booster],
    ...describeRecipe(model),
    ...describeThreshold(model),
    ["rounds", String(rounds)],
  ];
  const columns = features.map(({ name, type, categories }) => [
    name,
    type,
    String(categories?.length ?? ""),
  ]);
  return `${formatTable(facts)}\n${formatTable([["feature", "type", "levels"], ...columns])}`;
}

/** How the models begin that have no ending of their own: Boostwood's binary form, LightGBM's text, and XGBoost's two. */
const MODEL_START = /^(?:\x89BWM|(?:\xef\xbb\xbf)?tree\r?\nversion=v|\{L\0|\{\s*"learner"\s*:\s*\{)/;

async function isModelFile(file: string): Promise<boolean> {
  if (/\.(json|ubj)(\.gz)?$|\.bin\.gz$/i.test(file)) return true;
  // What is read from a pipe is gone.
  if (!statSync(file, { throwIfNoEntry: false })?.isFile()) return false;
  return MODEL_START.test((await buffer(createReadStream(file, { end: 63 }))).toString("latin1"));
}

async function run(files: string[], flags: Flags): Promise<void> {
  checkOutput(flags.out, files);
  const isModel = files.length === 1 && !flags.format && (await isModelFile(files[0]));
  await emit(flags.out, [await (isModel ? describeModel(files[0], flags) : describeData(files, flags))]);
}

/** `boostwood inspect`. */
export function define(command: Command): Command {
  command
    .argument("<files...>", "data files or globs, - for standard input, or a model")
    .option("--out <file>", "Where to write the result. Unset: standard output.")
    .option("--json", "Write JSON.");
  return addFlags(command, { ...OPTIONS, ...LOAD_OPTIONS }).action(run);
}
