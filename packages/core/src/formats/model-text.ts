import { BoostwoodError } from "../error.ts";

/** The longest string that every engine holds. */
const MAX_TEXT_BYTES = 2 ** 29 - 24;

/** Throws if a model of so many bytes of text could not be read. */
export function checkTextSize(bytes: number, origin: string): void {
  if (bytes > MAX_TEXT_BYTES)
    throw new BoostwoodError(
      `${origin} is too large: a model in text may have at most 512 MB. Save it as .bin, or from XGBoost as .ubj.`,
    );
}

/** The text of a model file. */
export function modelText(bytes: Uint8Array, origin: string): string {
  checkTextSize(bytes.length, origin);
  return new TextDecoder().decode(bytes);
}

/** The error for a model file whose JSON does not parse. */
export function notJson(origin: string, cause?: unknown): BoostwoodError {
  return new BoostwoodError(`${origin} is not a whole model file: it is not valid JSON.`, { cause });
}

/** The value of a model file's JSON. */
export function parseJson(bytes: Uint8Array, origin: string): unknown {
  const text = modelText(bytes, origin);
  try {
    return JSON.parse(text);
  } catch (cause) {
    throw notJson(origin, cause);
  }
}
