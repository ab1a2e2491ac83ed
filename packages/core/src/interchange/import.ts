import { modelFromJson } from "../formats/model-json.ts";
import { modelText, notJson } from "../formats/model-text.ts";
import type { ModelData } from "../model/model-data.ts";
import type { LoadOptions } from "../options/load-table.ts";
import { assemble } from "./import/assemble.ts";
import { ModelFile } from "./import/draft.ts";
import { parseLenientJson } from "./import/lenient-json.ts";
import { readLightGBM } from "./import/lightgbm.ts";
import { refuseBytes, refuseJson } from "./import/other-files.ts";
import { parseUbjson } from "./import/ubjson.ts";
import { readXGBoost } from "./import/xgboost.ts";

function readDocument(json: unknown, file: ModelFile): ModelData {
  // A snapshot holds the model beside the configuration of its training.
  const { Model: model = json, Config: config, format } = Object(json);
  // A database or a formatter may have moved the field that Boostwood's own files start with.
  if (format === "boostwood") return modelFromJson(json, file.origin);
  return Object(model).learner ? assemble(readXGBoost(model, config, file), file) : refuseJson(json, file);
}

/** Reads the file of another library, or says why it cannot. `origin` names it in messages. */
export function importModel(bytes: Uint8Array, origin: string, options: LoadOptions): ModelData {
  const file = new ModelFile(origin, bytes.length, options);
  const start = new TextDecoder().decode(bytes.subarray(0, 1 << 12)).trimStart();
  if (/^\{[iUIlL#$]/.test(start)) return readDocument(parseUbjson(bytes, file), file);
  if (/^[{[]/.test(start)) {
    const json = parseLenientJson(modelText(bytes, origin));
    if (json !== undefined) return readDocument(json, file);
    throw notJson(origin);
  }
  if (!/^tree\r?\n/.test(start)) return refuseBytes(bytes, file);
  return assemble(readLightGBM(modelText(bytes, origin), file), file);
}
