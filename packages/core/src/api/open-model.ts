import { BoostwoodError, quote } from "../error.ts";
import { modelFromBinary, modelToBinary } from "../formats/model-binary.ts";
import { modelFromJson, modelToJson } from "../formats/model-json.ts";
import { checkTextSize, parseJson } from "../formats/model-text.ts";
import { isPacked } from "../formats/packed-lists.ts";
import type { ModelData } from "../model/model-data.ts";
import { total } from "../numeric/mean.ts";
import { checkOptions } from "../options/check.ts";
import { LOAD_OPTIONS, type LoadOptions } from "../options/load-table.ts";
import { bytesOf, concatenate } from "../storage/ranges.ts";
import { checkPath } from "./files.ts";
import { host } from "./runtime.ts";

/** Where a model is: a path, a URL, or the bytes of its file. */
export type ModelSource = string | URL | ArrayBufferLike | ArrayBufferView;

/** The most that Node reads from a file at once. */
const MOST_BYTES = 2 ** 31 - 1;

async function readSource(source: ModelSource): Promise<{ bytes: Uint8Array; origin: string }> {
  if ((typeof source === "string" && source !== "") || source instanceof URL)
    return { bytes: await host.readBytes(source), origin: String(source) };
  const origin = "The buffer";
  // The caller may use its memory again as soon as this call returns.
  if (ArrayBuffer.isView(source)) return { bytes: bytesOf(source).slice(), origin };
  if (/ArrayBuffer]$/.test(Object.prototype.toString.call(source)))
    return { bytes: new Uint8Array(source as ArrayBuffer).slice(), origin };
  throw new BoostwoodError(`Expected the path of a model file, or its bytes, not ${quote(source)}.`);
}

async function decompress(bytes: Uint8Array, origin: string): Promise<Uint8Array> {
  if (bytes[0] !== 0x1f || bytes[1] !== 0x8b) return bytes;
  const chunks: Uint8Array[] = [];
  const whole = (async function* () {
    yield bytes;
  })();
  let size = 0;
  for await (const chunk of host.gunzip(whole, origin)) {
    size += chunk.length;
    if (size > MOST_BYTES)
      throw new BoostwoodError(`${origin} is too large: a model may unpack to at most 2 GB.`);
    chunks.push(chunk);
  }
  return concatenate(chunks);
}

/** The bytes of a model's file, unpacked if they are gzip, and what to call it in errors. */
export async function readModelFile(source: ModelSource): Promise<{ bytes: Uint8Array; origin: string }> {
  const { bytes, origin } = await readSource(source);
  return { bytes: await decompress(bytes, origin), origin };
}

/** Opens a model in any format that can be read. */
export async function openModel(source: ModelSource, options: LoadOptions): Promise<ModelData> {
  const checked = checkOptions(options, LOAD_OPTIONS);
  const { bytes, origin } = await readModelFile(source);
  if (isPacked(bytes)) return modelFromBinary(bytes, origin);
  if (/^\s*\{\s*"format"\s*:\s*"boostwood"/.test(new TextDecoder().decode(bytes.subarray(0, 256))))
    return modelFromJson(parseJson(bytes, origin), origin);
  const { importModel } = await import("../interchange/import.ts");
  return importModel(bytes, origin, checked);
}

/** Saves a model: in the binary form if its name ends in `.bin`, and otherwise as JSON. */
export async function saveModel(model: ModelData, path: string): Promise<void> {
  if (/\.bin(\.gz)?$/i.test(checkPath(path))) return host.writeText(path, [modelToBinary(model)]);
  const { trees, ...header } = modelToJson(model) as { trees: object[] };
  const parts = [
    `${JSON.stringify(header).slice(0, -1)},"trees":[`,
    ...trees.map((tree, at) => (at > 0 ? "," : "") + JSON.stringify(tree)),
    "]}\n",
  ].map((part) => new TextEncoder().encode(part));
  checkTextSize(total(parts.map(({ length }) => length)), "The model");
  return host.writeText(path, [concatenate(parts)]);
}
