import { type Circumstances, type Fitted, fitModel } from "../boosting/trainer.ts";
import { TrainingSet } from "../data/training-set.ts";
import type { Engine, Steps } from "../kernels/engine.ts";
import type { ModelData } from "../model/model-data.ts";
import { checkOptions } from "../options/check.ts";
import type { GivenOptions } from "../options/settings.ts";
import { TRAIN_OPTIONS } from "../options/table.ts";
import { contentsOf, type Dataset } from "./dataset.ts";
import { dataOf, Model } from "./model.ts";
import { createEngine, finish, host } from "./runtime.ts";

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
  const { model, validation, heldOut, timedOut } = fitted;
  const seconds = (performance.now() - started) / 1000;
  return [
    new Model(model, {
      backend: { ...engine.backend.info },
      threads: engine.threads,
      seconds,
      validation,
      heldOut,
      timedOut,
    }),
    fitted,
  ];
}

/** Reads the rows by a model's features, unless those are their own already. */
function conform(training: TrainingSet, { schema }: ModelData): TrainingSet {
  const form = ({ features, sparse }: Pick<TrainingSet, "features" | "sparse">) =>
    JSON.stringify([
      sparse?.absent,
      features.map(({ name, type, dayFirst, categories }) => [name, type, dayFirst, categories]),
    ]);
  return form(training) === form({ sparse: undefined, ...schema })
    ? training
    : new TrainingSet(training.examples, schema);
}

function* trainSteps<Row extends object>(
  engine: Engine,
  data: Dataset<Row>,
  options: TrainOptions,
): Steps<Model<Row>> {
  const { checkpoint: path, initialModel } = options;
  const training = contentsOf(data, "The training data");
  const sets = [options.validation ?? []].flat().map((set) => contentsOf(set, `Option "validation"`));
  const initial = initialModel === undefined ? undefined : dataOf(initialModel, `Option "initialModel"`);
  const checkpoint =
    path === undefined
      ? undefined
      : { path, read: () => host.peekText(path), write: (text: string) => host.writeTextSync(path, text) };
  const [model] = yield* fitSteps<Row>(
    engine,
    initial ? conform(training, initial) : training,
    sets,
    options,
    { initial, checkpoint },
  );
  return model;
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
  const engine = createEngine(checked);
  return finish(engine, trainSteps(engine, data, checked), checked);
}

/** Trains the same model as `train`, blocking until it is done. */
export function trainSync<Row extends object>(data: Dataset<Row>, options: TrainOptions = {}): Model<Row> {
  const checked = checkOptions(options, TRAIN_OPTIONS);
  const engine = createEngine(checked);
  return engine.finishSync(trainSteps(engine, data, checked));
}
