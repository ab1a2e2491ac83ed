import type { CheckpointFile } from "../boosting/checkpoints.ts";
import { type Circumstances, type Fitted, fitModel } from "../boosting/trainer.ts";
import type { Schema } from "../data/schema.ts";
import { TrainingSet } from "../data/training-set.ts";
import type { Engine, Steps } from "../kernels/engine.ts";
import { checkOptions } from "../options/check.ts";
import type { GivenOptions } from "../options/settings.ts";
import { TRAIN_OPTIONS } from "../options/table.ts";
import { type Dataset, type Job, startJob } from "./dataset.ts";
import { withObjectiveOf } from "./like.ts";
import { dataOf, Model } from "./model.ts";
import { finish, host } from "./runtime.ts";

/** The options of `train`. docs/options.md describes each. */
export type TrainOptions = Omit<GivenOptions, "validation" | "initialModel"> & {
  validation?: Dataset<object> | Dataset<object>[];
  initialModel?: Pick<Model, "rounds" | "toJSON">;
};

/** Runs one fit, and makes its model. */
export function* fitSteps<Row extends object>(
  engine: Engine,
  training: TrainingSet,
  sets: TrainingSet[],
  options: GivenOptions,
  circumstances: Circumstances,
): Steps<[Model<Row>, Fitted]> {
  const started = performance.now();
  const { signal } = options;
  signal?.throwIfAborted();
  const onRound: TrainOptions["onRound"] = (report) => {
    options.onRound?.(report);
    signal?.throwIfAborted();
  };
  const fitted = yield* fitModel(engine, training, sets, { ...options, onRound }, circumstances);
  const { model, validation, heldOut, latest, own, timedOut } = fitted;
  const seconds = (performance.now() - started) / 1000;
  return [
    new Model(model, {
      backend: { ...engine.backend.info },
      threads: engine.threads,
      seconds,
      outOfCore: engine.store.paging,
      validation,
      heldOut,
      latest,
      fitted: own,
      timedOut,
    }),
    fitted,
  ];
}

/** A file for a fit's checkpoints. */
export function checkpointFile(path: string, lazySince?: number): CheckpointFile {
  return {
    path,
    lazySince,
    read: () => host.peekText(path),
    write: (text) => host.writeTextSync(path, text),
  };
}

/** A continued model reads the rows by its own features. */
function* continuedSet(given: TrainingSet, schema: Schema): Steps<TrainingSet> {
  const { features, imported, sparse = given.examples.sparse && given.sparse } = schema;
  return given.has(schema)
    ? given
    : yield* TrainingSet.formed(given.examples, { features, sparse, imported });
}

function* trainSteps<Row extends object>(
  { engine, sets: [given, ...sets] }: Job,
  options: TrainOptions,
): Steps<Model<Row>> {
  const { checkpoint: path, checkpointMode, initialModel } = options;
  const initial = initialModel === undefined ? undefined : dataOf(initialModel, `Option "initialModel"`);
  const checkpoint =
    path === undefined
      ? undefined
      : checkpointFile(path, checkpointMode === "lazy" ? performance.now() : undefined);
  const settled = initial ? options : withObjectiveOf(given, options);
  const training = yield* initial ? continuedSet(given, initial.schema) : given.renewed();
  const [model] = yield* fitSteps<Row>(engine, training, sets, settled, { initial, checkpoint });
  return model;
}

function startTraining(data: unknown, options: TrainOptions): Job {
  const validation = [options.validation ?? []]
    .flat()
    .map((set): [unknown, string] => [set, `Option "validation"`]);
  return startJob([[data, "The training data"], ...validation], options, true);
}

/**
 * Trains a model, leaving the event loop free.
 *
 * @example
 * const model = await train(data, { maxDepth: 4, signal: AbortSignal.timeout(60_000) });
 */
export async function train<Row extends object>(
  data: Dataset<Row>,
  options: TrainOptions = {},
): Promise<Model<Row>> {
  const checked = checkOptions(options, TRAIN_OPTIONS);
  const job = startTraining(data, checked);
  return finish(job.engine, trainSteps<Row>(job, checked), checked).finally(job.end);
}

/** Trains the same model as `train`, blocking until it is done. */
export function trainSync<Row extends object>(data: Dataset<Row>, options: TrainOptions = {}): Model<Row> {
  const checked = checkOptions(options, TRAIN_OPTIONS);
  const job = startTraining(data, checked);
  try {
    return job.engine.finishSync(trainSteps<Row>(job, checked));
  } finally {
    job.end();
  }
}
