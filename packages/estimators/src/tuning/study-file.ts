import { BoostwoodError, checkpointFile, hash } from "../core.ts";
import type { Dimension } from "./space.ts";
import type { TrialRecord } from "./study.ts";

const FORMAT = "boostwood-study";
const VERSION = 1;

/** A checksum of some text or bytes. */
export function checksum(contents: string | Uint8Array): number {
  return (typeof contents === "string" ? new TextEncoder().encode(contents) : contents).reduce(
    (sum, byte) => hash(sum, byte),
    0,
  );
}

/** A study's trials as a JSON file, which is replaced whole. A value from a list is stored as its place there. */
export class StudyFile {
  readonly #file: ReturnType<typeof checkpointFile>;
  readonly #subject: number;
  readonly #lists: Map<string, readonly unknown[]>;
  #notBefore = 0;

  /** `subject` is all that decides a trial's value, beside its parameters. */
  constructor(path: string, dimensions: Dimension[], subject: unknown) {
    const describe = (_: string, value: unknown) =>
      ["function", "bigint"].includes(typeof value) ? String(value) : value;
    this.#file = checkpointFile(path);
    this.#subject = checksum(JSON.stringify([dimensions, subject], describe));
    this.#lists = new Map(
      dimensions.flatMap(({ name, offer }) => (Array.isArray(offer) ? [[name, offer]] : [])),
    );
  }

  /** The trials so far. A file that holds anything else is refused, and left as it is. */
  read(): TrialRecord[] {
    const { path } = this.#file;
    const text = this.#file.read();
    if (text === undefined) return [];
    let stored: { format?: string; version?: number; subject?: number; trials?: TrialRecord[] } = {};
    try {
      stored = Object(JSON.parse(text));
    } catch {}
    if (stored.format !== FORMAT || stored.version !== VERSION || !Array.isArray(stored.trials))
      throw new BoostwoodError(
        `${path} is not a study that this release can resume. Choose another name for option "storage".`,
      );
    if (stored.subject !== this.#subject)
      throw new BoostwoodError(
        `The study in ${path} had other data, options or ranges. Remove it, or choose another name for option "storage".`,
      );
    return this.#convert(stored.trials, (list, value) => (Array.isArray(value) ? list[value[0]] : value));
  }

  /** Saves the trials. Unless they are the `last`, it skips saving so often that it would slow the study. */
  write(trials: TrialRecord[], last = false): void {
    const start = performance.now();
    if (!last && start < this.#notBefore) return;
    const stored = this.#convert(trials, (list, value) =>
      list.includes(value) ? [list.indexOf(value)] : value,
    );
    this.#file.write(
      JSON.stringify({ format: FORMAT, version: VERSION, subject: this.#subject, trials: stored }),
    );
    this.#notBefore = start + 10 * (performance.now() - start);
  }

  #convert(
    trials: TrialRecord[],
    change: (list: readonly unknown[], value: unknown) => unknown,
  ): TrialRecord[] {
    const entry = ([name, value]: [string, unknown]) => [
      name,
      this.#lists.has(name) ? change(this.#lists.get(name) ?? [], value) : value,
    ];
    return trials.map((trial) => ({
      ...trial,
      params: Object.fromEntries(Object.entries(trial.params).map(entry)),
    }));
  }
}
