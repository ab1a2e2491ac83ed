// Turns measurements into the Markdown tables of benchmarks/README.md.
import { PEERS } from "./peers.js";

const peerResults = (results) => Object.keys(PEERS).flatMap((peer) => results[peer] ?? []);
const times = (ratio) => `${ratio.toFixed(2)}x`;
const seconds = (result) => (result?.stopped ? "stopped" : (result?.fit.toPrecision(3) ?? ""));
/** How far a loss is above or below another. */
export const percent = (loss, base) => `${loss >= base ? "+" : ""}${(100 * (loss / base - 1)).toFixed(2)}%`;
const fastestPeer = (results) => Math.min(...peerResults(results).map(({ fit }) => fit));

/** The geometric mean. */
export const geometricMean = (values) =>
  Math.exp(values.reduce((sum, value) => sum + Math.log(value), 0) / values.length);

/** Prints a titled table, unless it has no rows. */
export function printTable(title, header, rows) {
  if (rows.length === 0) return;
  const lines = [header, header.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`);
  console.log(`### ${title}\n\n${lines.join("\n")}\n`);
}

function printFits(runs, threads) {
  const own = runs.filter((run) => run.threads === threads);
  const variants = ["boostwood", "avx2"].filter((name) => own[0]?.results[name]);
  const ratios = ({ results }) => variants.map((name) => fastestPeer(results) / results[name].fit);
  const rows = own.map((run) => [
    run.title,
    ...[...Object.keys(PEERS), "boostwood"].map((name) => seconds(run.results[name])),
    ...ratios(run).map(times),
  ]);
  const means = variants.map((_, at) => times(geometricMean(own.map((run) => ratios(run)[at]))));
  const header = [
    "workload",
    "XGBoost",
    "LightGBM",
    "quantised",
    "Boostwood",
    "ratio",
    "ratio with AVX2",
  ].slice(0, 5 + variants.length);
  printTable(`Seconds to fit on ${threads} thread${threads > 1 ? "s" : ""}`, header, [
    ...rows,
    ["geometric mean", "", "", "", "", ...means],
  ]);
}

/** Each run is `{ title, threads, rows, columns, repeats, results }`, with results by library. */
export function printReport(runs) {
  const counts = [...new Set(runs.map((run) => run.threads))];
  for (const threads of counts) printFits(runs, threads);
  const first = runs.filter((run) => run.threads === counts[0]);
  printTable(
    "Held-out loss, against XGBoost's",
    ["workload", "XGBoost", "LightGBM", "quantised", "Boostwood"],
    first.map(({ title, results }) => [
      title,
      results.xgboost.loss.toPrecision(4),
      ...["lightgbm", "quantised", "boostwood"].map((name) =>
        results[name]?.loss ? percent(results[name].loss, results.xgboost.loss) : "",
      ),
    ]),
  );
  printTable(
    "Other ratios",
    [
      "workload",
      "two threads, against one",
      "first fit in a process, against the fastest peer's",
      "TypeScript backend's time over XGBoost's",
    ],
    first.map(({ title, results }) => {
      const two = runs.find((run) => run.title === title && run.threads === 2 * counts[0]);
      return [
        title,
        two ? times(results.boostwood.fit / two.results.boostwood.fit) : "",
        times(Math.min(...peerResults(results).map(({ fits }) => fits[0])) / results.boostwood.fits[0]),
        results.typescript ? times(results.typescript.fit / results.xgboost.fit) : "",
      ];
    }),
  );
  printTable(
    "Memory and the event loop",
    [
      "workload",
      "threads",
      "peak MB beyond the data",
      "2.5 bytes a cell + 48 a row",
      "99th-percentile delay, ms",
    ],
    runs
      .filter((run) => run.dense)
      .map(({ title, threads, rows, columns, results: { boostwood } }) => [
        title,
        threads,
        (boostwood.peakBytes / 1e6).toFixed(0),
        ((rows * (2.5 * columns + 48)) / 1e6).toFixed(0),
        boostwood.delayMs.toFixed(1),
      ]),
  );
}
