import * as v from "valibot";
import { BoostwoodError } from "../error.ts";
import { modelFromJson, modelToJson } from "../formats/model-json.ts";
import { type Engine, finishSync, type Steps } from "../kernels/engine.ts";
import { type Learned, learnedOf, type ModelData } from "../model/model-data.ts";
import type { Boosted, Mark, Run } from "./rounds.ts";
import { type Identity, sign } from "./signature.ts";

/** Where a fit's progress is kept. */
export interface CheckpointFile {
  path: string;
  /** Set for a lazy checkpoint: when the job began, by `performance.now`. */
  lazySince?: number;
  /** Its text, or nothing if there is no file yet. */
  read(): string | undefined;
  /** Replaces it all at once. */
  write(text: string): void;
}

/** Checkpoints are this far apart, or further if writing them would take more than this share of the time. */
const INTERVAL_MS = 10_000;
const WRITING_SHARE = 0.05;

// JSON turns an infinite score into null, so scores are kept as text.
const scores = v.array(v.record(v.string(), v.pipe(v.string(), v.transform(Number))));
const spelled = (all: Mark["scores"]) =>
  all.map((own) => Object.fromEntries(Object.entries(own).map(([name, score]) => [name, String(score)])));
const mark = v.object({ models: v.array(v.unknown()), scores });
const saved = v.object({
  checkpoint: v.object({
    signature: v.number(),
    /** The run that was under way, or "finished". */
    phase: v.string(),
    /** Its other folds. */
    others: v.optional(v.array(v.unknown()), []),
    best: v.optional(mark),
    ended: v.optional(
      v.record(
        v.string(),
        v.object({ ...mark.entries, bestRound: v.optional(v.number()), timedOut: v.boolean() }),
      ),
      {},
    ),
  }),
});

/**
 * Saves a fit's progress as a model file with one more field, and resumes from it. Cuts and random choices
 * follow from the data, the options and the round, so they need no saving. Only the first rank touches the file.
 */
export class Checkpoints {
  /** The outcomes of the runs that have ended, by name. */
  readonly ended = new Map<string, Boosted>();
  readonly #file: CheckpointFile;
  readonly #signature: () => number;
  readonly #every?: number;
  readonly #modelOf: (learned: Learned) => ModelData;
  #dueAt: number;
  #resumed?: { phase: string; learned: Learned[]; best?: Mark };

  private constructor(
    file: CheckpointFile,
    signature: () => number,
    every: number | undefined,
    modelOf: (learned: Learned) => ModelData,
  ) {
    this.#file = file;
    this.#signature = signature;
    this.#every = every;
    this.#dueAt = (file.lazySince ?? -Infinity) + INTERVAL_MS;
    this.#modelOf = modelOf;
  }

  /** Reads the file, if there is one. Only a finished or lazy checkpoint may be replaced by that of another fit. */
  static *open(
    engine: Engine,
    file: CheckpointFile,
    identity: Identity,
    modelOf: (learned: Learned) => ModelData,
  ): Steps<Checkpoints> {
    const lazy = file.lazySince !== undefined;
    const { cluster } = identity.lesson.share;
    const text = cluster.valueFrom(0, () => file.read());
    const signing = sign(engine, identity, modelOf({ booster: "tree", baseScores: [], trees: [] }));
    // Signing reads all the data, which a fit that ends before its first checkpoint is spared. Ranks must sign together.
    let signature = lazy && text === undefined && cluster.size === 1 ? undefined : yield* signing;
    const checkpoints = new Checkpoints(
      cluster.rank === 0 ? file : { ...file, write() {} },
      () => (signature ??= finishSync(signing)),
      identity.options.checkpointEvery,
      modelOf,
    );
    if (text === undefined) return checkpoints;
    const parsed = v.safeParse(v.pipe(v.string(), v.parseJson(), v.looseObject(saved.entries)), text);
    if (!parsed.success)
      throw new BoostwoodError(
        `Option "checkpoint" names ${file.path}, which is not a checkpoint. Choose another file.`,
      );
    const { phase, others, best, ended } = parsed.output.checkpoint;
    if (phase === "finished" || (lazy && parsed.output.checkpoint.signature !== signature))
      return checkpoints;
    if (parsed.output.checkpoint.signature !== signature)
      throw new BoostwoodError(
        `Option "checkpoint" names ${file.path}, which holds an unfinished fit of other data or options. Delete it, or choose another file.`,
      );
    const open = (models: unknown[]) => models.map((model) => learnedOf(modelFromJson(model, file.path)));
    for (const [name, { models, ...rest }] of Object.entries(ended))
      checkpoints.ended.set(name, { ...rest, learned: open(models) });
    checkpoints.#resumed = {
      phase,
      learned: open([parsed.output, ...others]),
      best: best && { learned: open(best.models), scores: best.scores },
    };
    return checkpoints;
  }

  /** Where the run of this name was interrupted, if it was. */
  resume(phase: string): { learned: Learned[]; best?: Mark } | undefined {
    return this.#resumed?.phase === phase ? this.#resumed : undefined;
  }

  /** Saves after those rounds of a run that are due. */
  recorder(phase: string): Run["record"] {
    let rounds = 0;
    return (boosters, best, outOfTime) => {
      rounds++;
      const isDue = this.#every ? rounds % this.#every === 0 : performance.now() >= this.#dueAt;
      if (!isDue && !(outOfTime && this.#hasBegun)) return;
      const [first, ...others] = boosters.map((booster) => booster.learned());
      this.#write(this.#modelOf(first), () => ({
        phase,
        others: this.#spell({ learned: others, scores: [] }).models,
        best: best && this.#spell(best),
        ended: this.#spellEnded(),
      }));
    };
  }

  /** Leaves the finished model in the file. A lazy one also keeps every run, so that the same fit is over at once. */
  finish(model: ModelData): void {
    if (this.#file.lazySince === undefined) this.#write(model, () => ({ phase: "finished" }));
    else if (this.#hasBegun) this.#write(model, () => ({ phase: "ended", ended: this.#spellEnded() }));
  }

  /** A lazy checkpoint writes nothing while its job is young. */
  get #hasBegun(): boolean {
    return Boolean(this.#every) || performance.now() >= (this.#file.lazySince ?? -Infinity) + INTERVAL_MS;
  }

  #spell({ learned, scores, ...rest }: Mark) {
    return {
      ...rest,
      models: learned.map((own) => modelToJson(this.#modelOf(own))),
      scores: spelled(scores),
    };
  }

  #spellEnded(): object {
    return Object.fromEntries([...this.ended].map(([name, outcome]) => [name, this.#spell(outcome)]));
  }

  #write(model: ModelData, state: () => object): void {
    const signature = this.#signature();
    const begun = performance.now();
    this.#file.write(`${JSON.stringify({ ...modelToJson(model), checkpoint: { signature, ...state() } })}\n`);
    const now = performance.now();
    this.#dueAt = now + Math.max(INTERVAL_MS, (now - begun) / WRITING_SHARE);
  }
}
