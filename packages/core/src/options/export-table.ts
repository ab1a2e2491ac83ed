import { choice, type OptionSpec, type OptionsOf } from "./spec.ts";

/** The options for writing a model in another format. */
export const EXPORT_OPTIONS = {
  format: { ...choice("xgboost", "lightgbm", "onnx", "js"), help: "What to write." },
} satisfies Record<string, OptionSpec>;

/** The options of an export. */
export type ExportOptions = OptionsOf<typeof EXPORT_OPTIONS>;
