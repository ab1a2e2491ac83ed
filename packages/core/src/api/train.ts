import type { Schema } from "../data/schema.ts";
import { TrainingSet } from "../data/training-set.ts";
import type { Steps } from "../kernels/engine.ts";
import { checkOptions } from "../options/check.ts";
import type { GivenOptions } from "../options/settings.ts";
import { TRAIN_OPTIONS } from "../options/table.ts";
import { type Dataset, type Job, startJob } from "./dataset.ts";
import { checkpointFile, fitSteps } from "./fit.ts";
import { withObjectiveOf } from "./like.ts";
import { dataOf, type Model } from "./model.ts";
import { finish } from "./runtime.ts";
import { fitWithThreshold } from "./threshold.ts";

/** The options of `train`. docs/options.md describes each. */
export type TrainOptions = Omit<GivenOptions, "validation" | "initialModel"> & {
  validation?: Dataset<object> | Dataset<object>[];
  initialModel?: Pick<Model, "rounds" | "toJSON">;
};

/** A continued model reads the rows by its own features. */
function* continuedSet(given: TrainingSet, schema: Schema): Steps<TrainingSet> {
  const { features, imported, sparse = given.examples.sparse && given.sparse } = schema;
  return given.has(schema)
    ? given
    : yield* TrainingSet.formed(given.examples, { features, sparse, imported });
}

function* trainSteps<Row extends object>(
  { engine, sets: [given, ...sets] }: Job,
  { threshold, ...options }: TrainOptions,
): Steps<Model<Row>> {
  const { checkpoint: path, checkpointMode, initialModel } = options;
  const initial = initialModel === undefined ? undefined : dataOf(initialModel, `Option "initialModel"`);
  const checkpoint =
    path === undefined
      ? undefined
      : checkpointFile(path, checkpointMode === "lazy" ? performance.now() : undefined);
  const settled = initial ? options : withObjectiveOf(given, options);
  const training = yield* initial ? continuedSet(given, initial.schema) : given.renewed();
  const learn = function* (own: GivenOptions) {
    return (yield* fitSteps<Row>(engine, training, sets, own, { initial, checkpoint }))[0];
  };
  if (threshold === undefined) return yield* learn(settled);
  return yield* fitWithThreshold(
    { engine, training, validation: sets[0], options: settled, initial },
    threshold,
    learn,
  );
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
  return job.cluster
    .together(() => finish(job.engine, trainSteps<Row>(job, checked), checked))
    .finally(job.end);
}

/** Trains the same model as `train`, blocking until it is done. */
export function trainSync<Row extends object>(data: Dataset<Row>, options: TrainOptions = {}): Model<Row> {
  const checked = checkOptions(options, TRAIN_OPTIONS);
  const job = startTraining(data, checked);
  try {
    return job.cluster.togetherSync(() => job.engine.finishSync(trainSteps<Row>(job, checked)));
  } finally {
    job.end();
  }
}
