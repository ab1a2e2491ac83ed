import type { OptionSpec, OptionsOf } from "./spec.ts";

/** The options for opening a model. */
export const LOAD_OPTIONS = {} satisfies Record<string, OptionSpec>;

/** The options of `Model.load`. */
export type LoadOptions = OptionsOf<typeof LOAD_OPTIONS>;
