#!/usr/bin/env node
import { BoostwoodError } from "@boostwood/core";
import { Command } from "commander";
import manifest from "../../../package.json" with { type: "json" };
import { backtestCommand } from "./backtest.ts";
import { buildMpiCommand } from "./build-mpi.ts";
import { convertCommand } from "./convert.ts";
import { cvCommand } from "./cv.ts";
import { evaluateCommand } from "./evaluate.ts";
import { explainCommand } from "./explain.ts";
import { exportCommand } from "./export.ts";
import { withFlagNames } from "./flags.ts";
import { forecastCommand } from "./forecast.ts";
import { inspectCommand } from "./inspect.ts";
import { predictCommand } from "./predict.ts";
import { reportCommand } from "./report.ts";
import { trainCommand } from "./train.ts";
import { tuneCommand } from "./tune.ts";
import { workerCommand } from "./worker.ts";

// Leaving through `exit` lets a half-written output file be removed.
process.on("SIGINT", () => process.exit(130));
process.on("SIGTERM", () => process.exit(143));
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") console.error(`error: Cannot write the output: ${error.message}.`);
  process.exit(error.code === "EPIPE" ? 0 : 1);
});

const needsSeries = process.argv.slice(2, 4).some((word) => word === "forecast" || word === "backtest");
const timeseries = needsSeries ? await import("@boostwood/timeseries") : undefined;
const program = new Command("boostwood")
  .description("Gradient-boosted trees, from CSV files to predictions.")
  .version(manifest.version);
for (const command of [
  trainCommand(),
  predictCommand(),
  evaluateCommand(),
  explainCommand(),
  reportCommand(),
  cvCommand(),
  tuneCommand(),
  forecastCommand(timeseries),
  backtestCommand(timeseries),
  workerCommand(),
  inspectCommand(),
  exportCommand(),
  convertCommand(),
  buildMpiCommand(),
])
  program.addCommand(command);

try {
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof BoostwoodError)) throw error;
  console.error(`error: ${withFlagNames(error.message)}`);
  process.exitCode = 1;
}
