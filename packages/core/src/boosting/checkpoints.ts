import * as v from "valibot";
import { BoostwoodError } from "../error.ts";
import { modelFromJson, modelToJson } from "../formats/model-json.ts";
import { type Engine, finishSync, type Steps } from "../kernels/engine.ts";
import type { Learned, ModelData } from "../model/model-data.ts";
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

type Search = Pick<Boosted, "bestRound" | "scores" | "timedOut">;

const DEFAULT_INTERVAL_MS = 10_000;

// JSON turns an infinite score into null, so scores are kept as text.
const scores = v.array(v.record(v.string(), v.pipe(v.string(), v.transform(Number))));
const spelled = (all: Mark["scores"]) =>
  all.map((own) => Object.fromEntries(Object.entries(own).map(([name, score]) => [name, String(score)])));
const saved = v.object({
  checkpoint: v.object({
    signature: v.number(),
    phase: v.picklist(["search", "fit", "finished"]),
    search: v.optional(v.object({ bestRound: v.number(), scores, timedOut: v.boolean() })),
    best: v.optional(v.object({ model: v.unknown(), scores })),
  }),
});

/**
 * Saves a fit's progress as a model file with one more field, and resumes from it. Cuts and random choices
 * follow from the data, the options and the round, so they need no saving.
 */
export class Checkpoints {
  /** What the search for the number of rounds found, if it has ended. */
  search?: Search;
  readonly #file: CheckpointFile;
  readonly #signature: () => number;
  readonly #every?: number;
  readonly #modelOf: (learned: Learned) => ModelData;
  #resumed?: { phase: string; learned: Learned; best?: Mark };

  private constructor(
    file: CheckpointFile,
    signature: () => number,
    every: number | undefined,
    modelOf: (learned: Learned) => ModelData,
  ) {
    this.#file = file;
    this.#signature = signature;
    this.#every = every;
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
    const text = file.read();
    const signing = sign(engine, identity, modelOf({ booster: "tree", baseScores: [], trees: [] }));
    // Signing reads all the data, which a fit that ends before its first checkpoint is spared.
    let signature = lazy && text === undefined ? undefined : yield* signing;
    const checkpoints = new Checkpoints(
      file,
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
    const { phase, search, best } = parsed.output.checkpoint;
    if (phase === "finished" || (lazy && parsed.output.checkpoint.signature !== signature))
      return checkpoints;
    if (parsed.output.checkpoint.signature !== signature)
      throw new BoostwoodError(
        `Option "checkpoint" names ${file.path}, which holds an unfinished fit of other data or options. Delete it, or choose another file.`,
      );
    checkpoints.search = search;
    checkpoints.#resumed = {
      phase,
      learned: modelFromJson(parsed.output, file.path),
      best: best && { learned: modelFromJson(best.model, file.path), scores: best.scores },
    };
    return checkpoints;
  }

  /** Where this phase was interrupted, if it was. */
  resume(phase: Run["phase"]): { learned: Learned; best?: Mark } | undefined {
    return this.#resumed?.phase === phase ? this.#resumed : undefined;
  }

  /** Saves after those rounds of a phase that are due. */
  recorder(phase: Run["phase"]): Run["record"] {
    const { lazySince } = this.#file;
    let [rounds, savedAt] = [0, lazySince ?? -Infinity];
    return (booster, best, ending) => {
      rounds++;
      const isPast = (time: number) => performance.now() >= time + DEFAULT_INTERVAL_MS;
      const atEnd =
        lazySince === undefined ? ending === "time" : ending && (this.#every || isPast(lazySince));
      if (!atEnd && !(this.#every ? rounds % this.#every === 0 : isPast(savedAt))) return;
      const search = this.search && {
        bestRound: this.search.bestRound,
        scores: spelled(this.search.scores),
        timedOut: this.search.timedOut,
      };
      this.#write(this.#modelOf(booster.learned()), {
        phase,
        search,
        best: best && { model: modelToJson(this.#modelOf(best.learned)), scores: spelled(best.scores) },
      });
      savedAt = performance.now();
    };
  }

  /** Leaves the finished model in the file. A lazy one keeps its last round, from which the fit is over at once. */
  finish(model: ModelData): void {
    if (this.#file.lazySince === undefined) this.#write(model, { phase: "finished" });
  }

  #write(model: ModelData, state: object): void {
    this.#file.write(
      `${JSON.stringify({ ...modelToJson(model), checkpoint: { signature: this.#signature(), ...state } })}\n`,
    );
  }
}
