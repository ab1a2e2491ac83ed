import {
  DATA_OPTIONS,
  FILE_OPTIONS,
  type InspectOptions,
  inspectFile,
  Model,
  RUN_OPTIONS,
} from "@boostwood/core";
import { Command } from "commander";
import { describeTask } from "./describe.ts";
import { addFlags, pick } from "./flags.ts";
import { formatTable } from "./format.ts";
import { checkOutput, emit } from "./output.ts";

interface Flags {
  out?: string;
  json?: boolean;
}

const OPTIONS = { categorical: DATA_OPTIONS.categorical, ...RUN_OPTIONS };

async function describeData(file: string, flags: Flags): Promise<string> {
  const summary = await inspectFile(file, pick<InspectOptions>(flags, OPTIONS, FILE_OPTIONS));
  if (flags.json) return `${JSON.stringify(summary)}\n`;
  const columns = summary.columns.map(({ name, type, missing }) => [name, type, String(missing)]);
  const sparse = summary.sparse
    ? `, ${summary.sparse.values} values in ${summary.sparse.columns} numbered columns`
    : "";
  return `${summary.rows} rows${sparse}\n\n${formatTable([["column", "type", "missing"], ...columns])}`;
}

async function describeModel(file: string, flags: Flags): Promise<string> {
  const model = await Model.load(file);
  const { booster, rounds, features } = model;
  if (flags.json) {
    const names = [
      "objective",
      "booster",
      "target",
      "outputs",
      "classes",
      "positive",
      "rounds",
      "bestRound",
      "features",
      "coefficients",
    ] as const;
    const summary = Object.fromEntries(names.map((name) => [name, model[name]]));
    return `${JSON.stringify(summary, (_, value) => (typeof value === "bigint" ? String(value) : value))}\n`;
  }
  const facts = [
    ["task", describeTask(model)],
    ["booster", booster],
    ["rounds", String(rounds)],
  ];
  const columns = features.map(({ name, type, categories }) => [
    name,
    type,
    String(categories?.length ?? ""),
  ]);
  return `${formatTable(facts)}\n${formatTable([["feature", "type", "levels"], ...columns])}`;
}

async function run(file: string, flags: Flags): Promise<void> {
  checkOutput(flags.out, [file]);
  await emit(flags.out, [await (/\.json$/i.test(file) ? describeModel : describeData)(file, flags)]);
}

/** `boostwood inspect`. */
export function inspectCommand(): Command {
  const command = new Command("inspect")
    .description("Show how a data file is read, or what a model holds.")
    .argument("<file>", "a CSV or LibSVM file, or a model whose name ends in .json")
    .option("--out <file>", "Where to write the result. Unset: standard output.")
    .option("--json", "Write JSON.");
  return addFlags(command, OPTIONS).action(run);
}
