import { formatSize, type Progress, type RoundReport } from "@boostwood/core";
import { formatScores } from "./format.ts";

/** Only a terminal shows a bar, and its library takes a while to load. */
const bars = process.stderr.isTTY ? await import("cli-progress") : undefined;

const PHASES = { search: "choosing rounds", fit: "training" };

/** Where standard error is no terminal, a line is written this often. A short job writes none. */
const LOG_MS = 5000;

function formatDuration(seconds: number): string {
  if (seconds < 90) return `${Math.ceil(seconds)} s`;
  return seconds < 5400 ? `${Math.round(seconds / 60)} min` : `${(seconds / 3600).toFixed(1)} h`;
}

/** How one phase counts its work. */
interface Counting {
  amount(done: number): string;
  rate(perSecond: number): string;
}

const BYTES: Counting = { amount: formatSize, rate: (bytes) => `${formatSize(bytes)}/s` };
const millions = (cells: number) => `${Number((cells / 1e6).toPrecision(3))}M cells`;
const CELLS: Counting = { amount: millions, rate: (cells) => `${millions(cells)}/s` };
const ROUNDS: Counting = { amount: String, rate: (rounds) => `${Number(rounds.toPrecision(3))} rounds/s` };

/** Shows a job's phase, throughput and time left on standard error. */
export class ProgressBar {
  readonly #bar =
    bars &&
    new bars.SingleBar({
      format: ({ barsize = 0 }, { progress }, { phase, text }) =>
        `${phase} [${"=".repeat(Math.round(progress * barsize)).padEnd(barsize, "-")}] ${text}`,
      barsize: 20,
      clearOnComplete: true,
      linewrap: true,
    });
  /** The first report of this phase, from which its speed is measured. */
  #start = { phase: "", done: 0, time: 0 };
  #last = 0;
  #logged = performance.now();

  /** For option `onProgress`. */
  readonly onProgress = ({ phase, done, total }: Progress): void => {
    this.#show(phase, done, total, phase === "reading" ? BYTES : CELLS);
  };

  /** For option `onRound`. */
  readonly onRound = ({
    phase,
    style,
    round,
    rounds,
    scores,
    fold,
  }: RoundReport & { fold?: number }): void => {
    const name = [fold !== undefined && `fold ${fold}`, style && `style ${style}`, PHASES[phase]]
      .filter(Boolean)
      .join(", ");
    this.#show(name, round, rounds, ROUNDS, formatScores(scores[0] ?? {}), scores.length > 0);
  };

  /** Clears the bar. */
  readonly stop = (): void => this.#bar?.stop();

  #show(
    phase: string,
    done: number,
    total: number | undefined,
    counting: Counting,
    note = "",
    mayStop = false,
  ): void {
    const time = performance.now();
    if (phase !== this.#start.phase || done < this.#last) {
      this.#start = { phase, done, time };
      this.#bar?.stop();
    }
    this.#last = done;
    if (!this.#bar && time < this.#logged + LOG_MS) return;
    const speed = (1000 * (done - this.#start.done)) / (time - this.#start.time);
    const text = [
      total === undefined ? counting.amount(done) : `${counting.amount(done)} of ${counting.amount(total)}`,
      speed > 0 && counting.rate(speed),
      speed > 0 &&
        total !== undefined &&
        `${mayStop ? "at most " : ""}${formatDuration((total - done) / speed)} left`,
      note,
    ]
      .filter(Boolean)
      .join(", ");
    this.#logged = time;
    if (!this.#bar) process.stderr.write(`${phase}: ${text}\n`);
    else if (this.#bar.isActive) this.#bar.update(total ? done / total : 0, { phase, text });
    else this.#bar.start(1, total ? done / total : 0, { phase, text });
  }
}

/** Does some work with a bar, and clears it however that ends. */
export function withProgress<Result>(work: (bar: ProgressBar) => Promise<Result>): Promise<Result> {
  const bar = new ProgressBar();
  return work(bar).finally(bar.stop);
}

/** The same for work that gives text a piece at a time. The bar is gone before the text is shown. */
export async function* whileWriting(
  work: (bar: ProgressBar) => AsyncIterable<string>,
): AsyncGenerator<string> {
  const bar = new ProgressBar();
  try {
    yield* work(bar);
  } finally {
    bar.stop();
  }
}
