import { fitModel } from "../boosting/trainer.ts";
import type { Engine, Steps } from "../kernels/engine.ts";
import { checkOptions } from "../options/check.ts";
import type { GivenOptions } from "../options/settings.ts";
import { TRAIN_OPTIONS } from "../options/table.ts";
import { contentsOf, type Dataset } from "./dataset.ts";
import { Model } from "./model.ts";
import { createEngine, finish } from "./runtime.ts";

/** The options of `train`. docs/options.md describes each. */
export type TrainOptions = Omit<GivenOptions, "validation"> & {
  validation?: Dataset<object> | Dataset<object>[];
};

function* trainSteps<Row extends object>(
  engine: Engine,
  data: Dataset<Row>,
  options: TrainOptions,
): Steps<Model<Row>> {
  const started = performance.now();
  const { signal } = options;
  signal?.throwIfAborted();
  const sets = [options.validation ?? []].flat().map((set) => contentsOf(set, `Option "validation"`));
  const onRound: TrainOptions["onRound"] = (report) => {
    options.onRound?.(report);
    signal?.throwIfAborted();
  };
  const { model, validation, heldOut } = yield* fitModel(
    engine,
    contentsOf(data, "The training data"),
    sets,
    {
      ...options,
      onRound,
    },
  );
  const seconds = (performance.now() - started) / 1000;
  return new Model(model, {
    backend: { ...engine.backend.info },
    threads: engine.threads,
    seconds,
    validation,
    heldOut,
  });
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
