import { type OptionsOf, TRAIN_OPTIONS } from "./table.ts";

type Table = typeof TRAIN_OPTIONS;

/** The options of `train`, once checked. */
export type GivenOptions = OptionsOf<Table>;

/** A value for every option that has a default. */
export type Settings = {
  [Name in keyof Table as Table[Name] extends { plain: unknown } ? Name : never]: NonNullable<
    GivenOptions[Name]
  >;
};

/** XGBoost's defaults. */
export const PLAIN_SETTINGS = Object.fromEntries(
  Object.entries(TRAIN_OPTIONS).flatMap(([name, spec]) => ("plain" in spec ? [[name, spec.plain]] : [])),
) as Settings;
