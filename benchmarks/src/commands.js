// Times whole processes of the command line. benchmarks/README.md describes the flags and the method.
import { execFileSync } from "node:child_process";
import { mkdtempDisposableSync, readFileSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import Papa from "papaparse";
import { measurePeers, median, stage } from "./measure.js";
import { foldOf, readText, table } from "./real.js";
import { geometricMean, printTable } from "./report.js";

const { values: flags } = parseArgs({
  options: {
    python: { type: "string", default: "python3" },
    data: { type: "string" },
    threads: { type: "string", default: "2" },
  },
});
const CLI = join(import.meta.dirname, "../../dist/cli.mjs");
const OBJECTIVES = { regression: "squared", binary: "binary", multiclass: "multiclass" };

function seconds(args, repeats) {
  const times = Array.from({ length: repeats }, () => {
    const started = performance.now();
    execFileSync(process.execPath, args, { stdio: "pipe" });
    return (performance.now() - started) / 1000;
  });
  return median(times);
}

using folder = mkdtempDisposableSync(join(tmpdir(), "boostwood-benchmark-"));

function compare({ files, task, target, categorical = [] }) {
  const [path, own] = [join(flags.data, files.data), join(folder.path, "train.csv")];
  const options = { objective: OBJECTIVES[task], rounds: 500, learningRate: 0.1 };
  const data = table(path, { classes: task !== "regression", codes: categorical });
  stage(folder.path, data);
  const peer = measurePeers(flags.python, folder.path, { options, repeats: 1 }, data, Number(flags.threads));
  const [header, ...rows] = Papa.parse(readText(path), { skipEmptyLines: true }).data;
  writeFileSync(own, Papa.unparse([header, ...rows.filter((_, row) => foldOf(row) !== 0)]));
  const roles = ["--target", target, ...categorical.flatMap((name) => ["--categorical", name])];
  const settings = `--preset plain --objective ${options.objective} --rounds 500 --learning-rate 0.1 --threads ${flags.threads}`;
  return [
    peer.fit,
    seconds(
      [CLI, "train", own, ...roles, ...settings.split(" "), "--out", join(folder.path, "model.json")],
      3,
    ),
  ];
}

const manifest = JSON.parse(readFileSync(join(flags.data, "manifest.json"), "utf8"));
const results = manifest.sets
  .filter(({ rows, task, format }) => rows > 5000 && OBJECTIVES[task] && format === "csv")
  .map((set) => [set.name, ...compare(set)]);
const ratios = results.map(([, peer, own]) => peer / own);
printTable(
  "From a CSV file to a saved model of 500 rounds",
  ["data", "fastest peer's fit, s", "whole process, s", "ratio"],
  [
    ...results.map(([name, peer, own], at) => [
      name,
      peer.toFixed(2),
      own.toFixed(2),
      `${ratios[at].toFixed(2)}x`,
    ]),
    ["geometric mean", "", "", `${geometricMean(ratios).toFixed(2)}x`],
  ],
);
writeFileSync(join(folder.path, "empty.mjs"), "");
const [empty, help] = [[join(folder.path, "empty.mjs")], [CLI, "--help"]].map(
  (args) => 1000 * seconds(args, 41),
);
console.log(
  `--help takes ${(help - empty).toFixed(0)} ms more than an empty process, which takes ${empty.toFixed(0)} ms.`,
);
