import { FeatureBlocks } from "../data/blocks.ts";
import type { Schema } from "../data/schema.ts";
import type { TrainingSet } from "../data/training-set.ts";
import { modelToJson } from "../formats/model-json.ts";
import type { Engine, Steps } from "../kernels/engine.ts";
import type { ModelData } from "../model/model-data.ts";
import { hash } from "../numeric/random.ts";
import type { Lesson } from "../objectives/objective.ts";
import { encodeTargets } from "../objectives/problem.ts";
import type { GivenOptions } from "../options/settings.ts";
import { RUN_OPTIONS } from "../options/table.ts";
import type { Typed } from "../storage/ranges.ts";
import { SHARE_ROWS } from "../storage/share.ts";
import { CHUNK_ROWS, read, type Values } from "../storage/values.ts";
import type { Board } from "./booster.ts";

/** Everything that decides a fit's model. */
export interface Identity {
  options: GivenOptions;
  sets: TrainingSet[];
  boards: Board[];
  lesson: Lesson;
  initial?: ModelData;
  schema: Schema;
}

const INCIDENTAL = new Set([
  ...Object.keys(RUN_OPTIONS),
  "onRound",
  "timeLimit",
  "checkpoint",
  "checkpointMode",
  "checkpointEvery",
  "validation",
  "initialModel",
]);

/** The options that decide a model, and the model that it continues, as text. */
export function describeChoices(options: GivenOptions, initial?: ModelData): string {
  const chosen = Object.entries(options)
    .filter(([name]) => !INCIDENTAL.has(name))
    .sort(([a], [b]) => (a < b ? -1 : 1));
  return JSON.stringify([chosen, initial && modelToJson(initial)], (_, value) =>
    typeof value === "function" || typeof value === "bigint" ? String(value) : value,
  );
}

/** A checksum of the options, and of every value of the data. It is the same under any budget, and on any ranks. */
export function* sign(
  engine: Engine,
  { options, sets, boards, lesson, initial, schema }: Identity,
  problem: ModelData,
): Steps<number> {
  let signature = 0;
  const fingerprint = ({ buffer, byteOffset, byteLength }: Typed) =>
    engine.call("fingerprint", new Uint32Array(buffer, byteOffset, byteLength / 4));
  const mix = (values: Typed) => {
    signature = hash(signature, fingerprint(values));
  };
  const mixAll = (values: Values<Typed> = new Uint32Array(0)) =>
    engine.slices(values.length, CHUNK_ROWS, (...range) => mix(read(values, range)));
  const text = describeChoices(options, initial) + JSON.stringify(schema);
  mix(new Uint32Array(new TextEncoder().encode(text)));
  const column = new Float64Array(SHARE_ROWS);
  for (const [at, { examples }] of sets.entries()) {
    const { targets, weights } =
      at === 0 ? lesson : { ...examples, targets: encodeTargets(examples, { ...problem, ...schema }, []) };
    for (const values of [...targets, weights, ...examples.offsets, examples.groups, examples.times])
      yield* mixAll(values);
    const { inputs, share } = boards[at];
    if (inputs instanceof FeatureBlocks) {
      for (const reader of inputs.readers) {
        const prints = new Float64Array(Math.ceil(inputs.rows / SHARE_ROWS));
        for (const [begin, end] of share.cut(SHARE_ROWS)) {
          prints[begin / SHARE_ROWS] = fingerprint(reader.read(begin, column.subarray(0, end - begin)));
          yield* engine.pause();
        }
        mix(share.cluster.sum(prints));
      }
    } else
      for (const values of [inputs.table.starts, inputs.table.columns, inputs.table.values])
        yield* mixAll(values);
  }
  return signature;
}
