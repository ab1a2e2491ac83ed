import type { CheckpointFile } from "../boosting/checkpoints.ts";
import { type Circumstances, type Fitted, fitModel } from "../boosting/trainer.ts";
import type { TrainingSet } from "../data/training-set.ts";
import type { Engine, Steps } from "../kernels/engine.ts";
import type { GivenOptions } from "../options/settings.ts";
import { Model } from "./model.ts";
import { host } from "./runtime.ts";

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
  const onRound: GivenOptions["onRound"] = (report) => {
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
