import { BoostwoodError } from "../error.ts";
import type { ModelData } from "../model/model-data.ts";
import type { LoadOptions } from "../options/load-table.ts";
import { assemble } from "./import/assemble.ts";
import { type Draft, ModelFile } from "./import/draft.ts";
import { parseLenientJson } from "./import/lenient-json.ts";
import { readLightGBM } from "./import/lightgbm.ts";
import { refuseBytes, refuseJson } from "./import/other-files.ts";
import { parseUbjson } from "./import/ubjson.ts";
import { readXGBoost } from "./import/xgboost.ts";

/** The longest string that every engine holds. */
const MAX_TEXT_BYTES = 2 ** 29 - 24;

function textOf(bytes: Uint8Array, { origin }: ModelFile): string {
  if (bytes.length <= MAX_TEXT_BYTES) return new TextDecoder().decode(bytes);
  throw new BoostwoodError(`${origin} is too large: a model in text may have at most 512 MB.`);
}

function readTree(json: unknown, file: ModelFile): Draft {
  // A snapshot holds the model beside the configuration of its training.
  const { Model: model = json, Config: config } = Object(json);
  return Object(model).learner ? readXGBoost(model, config, file) : refuseJson(json, file);
}

function readDraft(bytes: Uint8Array, file: ModelFile): Draft {
  const start = new TextDecoder().decode(bytes.subarray(0, 1 << 12)).trimStart();
  if (/^\{[iUIlL#$]/.test(start)) return readTree(parseUbjson(bytes, file), file);
  if (/^[{[]/.test(start)) {
    const json = parseLenientJson(textOf(bytes, file));
    if (json !== undefined) return readTree(json, file);
    throw new BoostwoodError(`${file.origin} is not a whole model file: it is not valid JSON.`);
  }
  return /^tree\r?\n/.test(start) ? readLightGBM(textOf(bytes, file), file) : refuseBytes(bytes, file);
}

/** Reads the file of another library, or says why it cannot. `origin` names it in messages. */
export function importModel(bytes: Uint8Array, origin: string, options: LoadOptions): ModelData {
  const file = new ModelFile(origin, bytes.length, options);
  return assemble(readDraft(bytes, file), file);
}
