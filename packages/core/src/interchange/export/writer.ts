import { BoostwoodError } from "../../error.ts";
import type { ModelData } from "../../model/model-data.ts";
import type { ExportFormat, ExportOptions } from "../../options/export-table.ts";
import type { ExportedColumn } from "./columns.ts";

/** The caller's options, and what the file's name shows. */
export type WriterOptions = ExportOptions & { commonJs: boolean };

/** What a writer makes of a model. */
export interface Written {
  /** The file, in pieces, because a large one would not fit in one string. */
  parts: (string | Uint8Array<ArrayBuffer>)[];
  types?: string;
  precision: "float32" | "float64";
  columns: ExportedColumn[];
  notes: string[];
}

/** Writes a model in one format, or throws a `refusal`. */
export type Writer = (data: ModelData, options: WriterOptions) => Written;

const TITLES: Record<ExportFormat, string> = {
  xgboost: "XGBoost",
  lightgbm: "LightGBM",
  onnx: "ONNX",
  js: "JavaScript",
};

/** The error for a model that a format cannot hold. `others` are formats that can, and `remedy` is another way out. */
export function refusal(
  format: ExportFormat,
  reason: string,
  others: ExportFormat[],
  remedy?: string,
): BoostwoodError {
  return new BoostwoodError(
    `Cannot export to ${TITLES[format]}: ${reason}. Use the format ${others.join(" or ")}${remedy ? `, or ${remedy}` : ""}.`,
  );
}

/** The precision of a format that has only one, unless the caller asked for the other. */
export function onlyPrecision(
  format: ExportFormat,
  own: Written["precision"],
  { precision = own }: WriterOptions,
): Written["precision"] {
  if (precision === own) return own;
  throw refusal(format, `it takes only ${own} inputs`, ["onnx"], `leave out option "precision"`);
}
