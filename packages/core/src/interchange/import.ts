import { BoostwoodError } from "../error.ts";
import type { ModelData } from "../model/model-data.ts";
import type { LoadOptions } from "../options/load-table.ts";

/** Reads the file of another library, or says why it cannot. `origin` names it in messages. */
export function importModel(_bytes: Uint8Array, origin: string, _options: LoadOptions): ModelData {
  throw new BoostwoodError(`${origin} is not a Boostwood model.`);
}
