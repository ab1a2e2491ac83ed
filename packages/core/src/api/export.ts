import { BoostwoodError } from "../error.ts";
import type { ExportedColumn } from "../interchange/export/columns.ts";
import type { Writer } from "../interchange/export/writer.ts";
import type { ModelData } from "../model/model-data.ts";
import { checkOptions } from "../options/check.ts";
import { EXPORT_OPTIONS, type ExportFormat, type ExportOptions } from "../options/export-table.ts";
import { checkPath } from "./files.ts";
import { host } from "./runtime.ts";

/** A model in another format. */
export interface Exported {
  format: ExportFormat;
  /** The contents of the file. */
  bytes: Uint8Array;
  /** A JavaScript module's type declarations. */
  types?: string;
  /** The type of the numbers that it takes. */
  precision: "float32" | "float64";
  /** Where it takes each of the model's features, and how. */
  columns: ExportedColumn[];
  /** What to know when feeding it and reading its results, a sentence or two each. */
  notes: string[];
  /** The files that were written. */
  paths: string[];
}

const WRITERS: Record<ExportFormat, () => Promise<Writer>> = {
  xgboost: async () => (await import("../interchange/export/xgboost.ts")).writeXGBoost,
  lightgbm: async () => (await import("../interchange/export/lightgbm.ts")).writeLightGBM,
  onnx: async () => (await import("../interchange/export/onnx.ts")).writeOnnx,
  js: async () => (await import("../interchange/export/js.ts")).writeJs,
};

const SCRIPT = /\.([mc]?)js$/i;

function formatOf(path = ""): ExportFormat {
  if (SCRIPT.test(path)) return "js";
  if (/\.onnx$/i.test(path)) return "onnx";
  throw new BoostwoodError(`Set option "format" to ${EXPORT_OPTIONS.format.accepts}.`);
}

/** The types are written while the module still waits under its temporary name, so either's failure stops both. */
async function writeModule(path: string, bytes: Uint8Array, types: string): Promise<string[]> {
  const typesPath = path.replace(SCRIPT, (_, kind: string) => `.d.${kind.toLowerCase()}ts`);
  async function* text(): AsyncGenerator<string> {
    yield new TextDecoder().decode(bytes);
    await host.writeText(typesPath, [types]);
  }
  // A folder in the module's place would otherwise be noticed only after the types were written.
  if (!host.describeFile(path)) host.peekText(path);
  await host.writeText(path, text());
  return [path, typesPath];
}

/** Writes a model in another format, to memory and, given a path, to a file. */
export async function exportModel(data: ModelData, given: ExportOptions, path?: string): Promise<Exported> {
  const options = checkOptions(given, EXPORT_OPTIONS);
  if (path !== undefined) checkPath(path);
  const format = options.format ?? formatOf(path);
  const write = await WRITERS[format]();
  const { parts, ...written } = write(data, { ...options, commonJs: /\.cjs$/i.test(path ?? "") });
  const bytes = new Uint8Array(await new Blob(parts).arrayBuffer());
  const exported = { format, bytes, ...written };
  if (path === undefined) return { ...exported, paths: [] };
  if (written.types && SCRIPT.test(path))
    return { ...exported, paths: await writeModule(path, bytes, written.types) };
  await host.writeText(path, [bytes]);
  return { ...exported, paths: [path] };
}
