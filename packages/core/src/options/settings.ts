import type { OptionsOf } from "./spec.ts";
import { TRAIN_OPTIONS } from "./table.ts";

type Table = typeof TRAIN_OPTIONS;

/** The options of `train`, once checked. */
export type GivenOptions = OptionsOf<Table>;

/** The given options, with a value for every one that has a default. */
export type Settings = GivenOptions & {
  [Name in keyof Table as Table[Name] extends { plain: unknown } ? Name : never]: NonNullable<
    GivenOptions[Name]
  >;
};

/** XGBoost's defaults. */
export const PLAIN_SETTINGS = Object.fromEntries(
  Object.entries(TRAIN_OPTIONS).flatMap(([name, spec]) => ("plain" in spec ? [[name, spec.plain]] : [])),
) as unknown as Settings;
