import { BoostwoodError } from "../error.ts";
import type { ModelData } from "../model/model-data.ts";
import type { ExportOptions } from "../options/export-table.ts";

/** A model in another format. */
export interface Exported {
  bytes: Uint8Array;
}

/** Writes a model in another format, to memory and, given a path, to a file. */
export async function exportModel(
  _data: ModelData,
  { format }: ExportOptions,
  _path?: string,
): Promise<Exported> {
  throw new BoostwoodError(`There is no writer for the format ${format}.`);
}
