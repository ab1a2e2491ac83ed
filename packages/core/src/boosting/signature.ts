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

/** A checksum of the options, and of every value of the data. It is the same under any budget. */
export function* sign(
  engine: Engine,
  { options, sets, boards, lesson, initial, schema }: Identity,
  problem: ModelData,
): Steps<number> {
  let signature = 0;
  const mix = ({ buffer, byteOffset, byteLength }: Typed) => {
    signature = hash(
      signature,
      engine.call("fingerprint", new Uint32Array(buffer, byteOffset, byteLength / 4)),
    );
  };
  const mixAll = (values: Values<Typed> = new Uint32Array(0)) =>
    engine.slices(values.length, CHUNK_ROWS, (...range) => mix(read(values, range)));
  const chosen = Object.entries(options)
    .filter(([name]) => !INCIDENTAL.has(name))
    .sort(([a], [b]) => (a < b ? -1 : 1));
  const text = JSON.stringify([chosen, schema, initial && modelToJson(initial)], (_, value) =>
    typeof value === "function" || typeof value === "bigint" ? String(value) : value,
  );
  mix(new Uint32Array(new TextEncoder().encode(text)));
  const column = new Float64Array(CHUNK_ROWS);
  for (const [at, { examples }] of sets.entries()) {
    const { targets, weights } =
      at === 0 ? lesson : { ...examples, targets: encodeTargets(examples, { ...problem, ...schema }, []) };
    for (const values of [...targets, weights, ...examples.offsets, examples.groups, examples.times])
      yield* mixAll(values);
    const { inputs } = boards[at];
    if (inputs instanceof FeatureBlocks) {
      for (const reader of inputs.readers)
        yield* engine.slices(inputs.rows, CHUNK_ROWS, (begin, end) =>
          mix(reader.read(begin, column.subarray(0, end - begin))),
        );
    } else
      for (const values of [inputs.table.starts, inputs.table.columns, inputs.table.values])
        yield* mixAll(values);
  }
  return signature;
}
