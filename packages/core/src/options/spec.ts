import * as v from "valibot";

/** One option: everything that its type, check, flag and documentation are made from. */
export interface OptionSpec<Value = unknown> {
  schema: v.GenericSchema<Value>;
  /** What the schema accepts, in words. */
  accepts: string;
  /** How a command line gives it. Options without this have no flag. */
  flag?: "number" | "numbers" | "word" | "words" | "pairs" | "groups" | "switch";
  /** Its value under the plain preset. */
  plain?: Value;
  help: string;
  /** What XGBoost, LightGBM and scikit-learn call it. */
  elsewhere?: string[];
}

/** The values that an option takes. */
export type Kind<Value> = Pick<OptionSpec<Value>, "schema" | "accepts" | "flag">;

/** A whole number in a range. */
export function whole(min: number, max: number): Kind<number> {
  const schema = v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));
  return { schema, accepts: `a whole number from ${min} to ${max}`, flag: "number" };
}

/** One of some words. */
export function choice<const Word extends string>(...words: Word[]): Kind<Word> {
  return { schema: v.picklist(words), accepts: `one of ${words.join(", ")}`, flag: "word" };
}

/** One value of a kind, or a list of them. */
export function oneOrMore<Word>({ schema, accepts, flag }: Kind<Word>): Kind<Word | Word[]> {
  return {
    schema: v.union([schema, v.pipe(v.array(schema), v.nonEmpty())]),
    accepts: `${accepts}, or a list of them`,
    flag: flag === "number" ? "numbers" : "words",
  };
}

/** A part of a whole. */
export const share: Kind<number> = {
  schema: v.pipe(v.number(), v.gtValue(0), v.maxValue(1)),
  accepts: "a number above 0 and at most 1",
  flag: "number",
};
/** A size that may be 0. */
export const penalty: Kind<number> = {
  schema: v.pipe(v.number(), v.finite(), v.minValue(0)),
  accepts: "a number of 0 or more",
  flag: "number",
};

/** A number in a range, with its ends. */
export function between(min: number, max: number): Kind<number> {
  return {
    schema: v.pipe(v.number(), v.minValue(min), v.maxValue(max)),
    accepts: `a number from ${min} to ${max}`,
    flag: "number",
  };
}

/** On or off. */
export const toggle: Kind<boolean> = { schema: v.boolean(), accepts: "true or false", flag: "switch" };

/** A column's name or position. */
export const reference = v.union([v.string(), v.pipe(v.number(), v.integer(), v.minValue(0))]);

/** Whatever passes a test. */
export function satisfying<Value>(test: (value: unknown) => boolean, accepts: string): Kind<Value> {
  return { schema: v.custom<Value>(test), accepts };
}

/** Whether a value is of a kind. */
export function fits<Value>({ schema }: Kind<Value>, value: unknown): value is Value {
  return v.is(schema, value);
}

/** A caller's function, whose arguments and result are checked where it is called. */
export function callback<Signature>(): v.GenericSchema<Signature> {
  return v.custom<Signature>((value) => typeof value === "function");
}

/** A plain object whose every value fits `schema`. Any key is allowed, also `constructor`. */
export function keyed<Value>(schema: v.GenericSchema<Value>): v.GenericSchema<Record<string, Value>> {
  return v.custom(
    (value) =>
      Object.prototype.toString.call(value) === "[object Object]" &&
      Object.values(value as object).every((item) => v.is(schema, item)),
  );
}

/** The options object that a table describes. */
export type OptionsOf<Table extends Record<string, OptionSpec>> = {
  [Name in keyof Table]?: v.InferInput<Table[Name]["schema"]>;
};
