import { choice, type OptionSpec, type OptionsOf, toggle } from "./spec.ts";

/** The options for writing a model in another format. */
export const EXPORT_OPTIONS = {
  format: {
    ...choice("xgboost", "lightgbm", "onnx", "js"),
    help: "What to write. Unset: what the file's name shows, if it ends in `.onnx`, `.js`, `.mjs` or `.cjs`.",
  },
  precision: {
    ...choice("float32", "float64"),
    help: "The type of the inputs. Unset: `onnx` takes float32 unless that merges values which the model tells apart, and `xgboost` then refuses.",
  },
  raw: { ...toggle, help: "Write a model that predicts raw scores, as `predictRaw` does." },
} satisfies Record<string, OptionSpec>;

/** The options of an export. */
export type ExportOptions = OptionsOf<typeof EXPORT_OPTIONS>;

/** The name of a format. */
export type ExportFormat = NonNullable<ExportOptions["format"]>;
