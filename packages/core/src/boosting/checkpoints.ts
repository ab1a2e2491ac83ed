import * as v from "valibot";
import { FeatureBlocks } from "../data/blocks.ts";
import type { Schema } from "../data/schema.ts";
import type { TrainingSet } from "../data/training-set.ts";
import { BoostwoodError } from "../error.ts";
import { modelFromJson, modelToJson } from "../formats/model-json.ts";
import type { Engine, Steps } from "../kernels/engine.ts";
import type { Learned, ModelData } from "../model/model-data.ts";
import { hash } from "../numeric/random.ts";
import type { Lesson } from "../objectives/objective.ts";
import { encodeTargets } from "../objectives/problem.ts";
import type { GivenOptions } from "../options/settings.ts";
import { RUN_OPTIONS } from "../options/table.ts";
import type { Board } from "./booster.ts";
import type { Boosted, Mark, Run } from "./rounds.ts";

/** Where a fit's progress is kept. */
export interface CheckpointFile {
  path: string;
  /** Its text, or nothing if there is no file yet. */
  read(): string | undefined;
  /** Replaces it all at once. */
  write(text: string): void;
}

/** Everything that decides a fit's model. */
interface Identity {
  options: GivenOptions;
  sets: TrainingSet[];
  boards: Board[];
  lesson: Lesson;
  initial?: ModelData;
  schema: Schema;
}

type Search = Pick<Boosted, "bestRound" | "scores" | "timedOut">;

const DEFAULT_INTERVAL_MS = 10_000;
const INCIDENTAL = new Set([
  ...Object.keys(RUN_OPTIONS),
  "onRound",
  "timeLimit",
  "checkpoint",
  "checkpointEvery",
  "validation",
  "initialModel",
]);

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

/** A checksum of the options, and of every value of the data. */
function* sign(
  engine: Engine,
  { options, sets, boards, lesson, initial, schema }: Identity,
  problem: ModelData,
): Steps<number> {
  let signature = 0;
  const mix = (values?: ArrayBufferView) => {
    if (values)
      signature = hash(
        signature,
        engine.call("fingerprint", new Uint32Array(values.buffer, values.byteOffset, values.byteLength / 4)),
      );
  };
  const chosen = Object.entries(options)
    .filter(([name]) => !INCIDENTAL.has(name))
    .sort(([a], [b]) => (a < b ? -1 : 1));
  const text = JSON.stringify([chosen, schema, initial && modelToJson(initial)], (_, value) =>
    typeof value === "function" || typeof value === "bigint" ? String(value) : value,
  );
  mix(new Uint32Array(new TextEncoder().encode(text)));
  for (const [at, { examples }] of sets.entries()) {
    const targets = at === 0 ? lesson.targets : encodeTargets(examples, { ...problem, ...schema }, []);
    for (const values of [...targets, examples.weights, examples.offsets, examples.groups, examples.times])
      mix(values);
    const { inputs } = boards[at];
    if (inputs instanceof FeatureBlocks) {
      const column = new Float64Array(inputs.rows);
      yield* engine.slices(inputs.readers.length, 1, (feature) =>
        mix(inputs.readers[feature].read(0, column)),
      );
    } else for (const values of [inputs.table.starts, inputs.table.columns, inputs.table.values]) mix(values);
  }
  return signature;
}

/**
 * Saves a fit's progress as a model file with one more field, and resumes from it. Cuts and random choices
 * follow from the data, the options and the round, so they need no saving.
 */
export class Checkpoints {
  /** What the search for the number of rounds found, if it has ended. */
  search?: Search;
  readonly #file: CheckpointFile;
  readonly #signature: number;
  readonly #every?: number;
  readonly #modelOf: (learned: Learned) => ModelData;
  #resumed?: { phase: string; learned: Learned; best?: Mark };

  private constructor(
    file: CheckpointFile,
    signature: number,
    every: number | undefined,
    modelOf: (learned: Learned) => ModelData,
  ) {
    this.#file = file;
    this.#signature = signature;
    this.#every = every;
    this.#modelOf = modelOf;
  }

  /** Reads the file, if there is one. Only a finished checkpoint may be replaced by that of another fit. */
  static *open(
    engine: Engine,
    file: CheckpointFile,
    identity: Identity,
    modelOf: (learned: Learned) => ModelData,
  ): Steps<Checkpoints> {
    const signature = yield* sign(engine, identity, modelOf({ booster: "tree", baseScores: [], trees: [] }));
    const checkpoints = new Checkpoints(file, signature, identity.options.checkpointEvery, modelOf);
    const text = file.read();
    if (text === undefined) return checkpoints;
    const parsed = v.safeParse(v.pipe(v.string(), v.parseJson(), v.looseObject(saved.entries)), text);
    if (!parsed.success)
      throw new BoostwoodError(
        `Option "checkpoint" names ${file.path}, which is not a checkpoint. Choose another file.`,
      );
    const { phase, search, best } = parsed.output.checkpoint;
    if (phase === "finished") return checkpoints;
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
    let [rounds, savedAt] = [0, -Infinity];
    return (booster, best, last) => {
      rounds++;
      if (
        !last &&
        (this.#every ? rounds % this.#every !== 0 : performance.now() < savedAt + DEFAULT_INTERVAL_MS)
      )
        return;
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

  /** Leaves the finished model in the file. */
  finish(model: ModelData): void {
    this.#write(model, { phase: "finished" });
  }

  #write(model: ModelData, state: object): void {
    this.#file.write(
      `${JSON.stringify({ ...modelToJson(model), checkpoint: { signature: this.#signature, ...state } })}\n`,
    );
  }
}
