import { contentsOf } from "../../src/api/dataset.ts";
import { budgetOf } from "../../src/api/job.ts";
import { fitModel } from "../../src/boosting/trainer.ts";
import { modelToJson } from "../../src/formats/model-json.ts";
import { addonBackend, usableInstructionSets } from "../../src/host/node/addon.ts";
import { typescriptBackend } from "../../src/kernels/backend.ts";
import { Engine } from "../../src/kernels/engine.ts";

export const twin = typescriptBackend("a test asked for it");

/** `[name, backend]` for each instruction set that this machine can run. */
export const natives = usableInstructionSets().map((name) => [name, addonBackend(name)]);

export const backends = [["typescript", twin], ...natives];

/** The text of the model file that a backend trains. */
export function modelFile(backend, threads, dataset, options) {
  const engine = new Engine(backend, threads);
  engine.limit(budgetOf(options));
  const { model } = engine.finishSync(fitModel(engine, contentsOf(dataset, "data"), [], options));
  engine.store.close();
  return JSON.stringify(modelToJson(model));
}
