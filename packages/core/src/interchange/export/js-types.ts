import type { Feature, Schema } from "../../data/schema.ts";
import { literal, stringLiteral } from "./js-literal.ts";

/** A longer list of levels helps no editor, and slows the type checker. */
const SUGGESTED_LEVELS = 256;

function cellType({ type, categories = [], other }: Feature): string {
  if (type === "date") return "Date | string | null | undefined";
  const levels = categories.slice(0, other);
  if (levels.length === 0 || levels.length > SUGGESTED_LEVELS) return "Cell";
  return `${levels.map(stringLiteral).join(" | ")} | AnyLevel`;
}

const block = (fields: string[]) => `{${fields.map((field) => `\n  ${field};`).join("")}\n}`;

function rowType({ features, sparse, offset = [] }: Schema): string {
  if (sparse) return block(["[position: number]: Cell"]);
  const names = new Set(features.map(({ name }) => name));
  // Every object inherits a few keys such as "constructor", so an optional one must also allow what is inherited.
  const inherited = (name: string) => (name in Object.prototype ? " | Function" : "");
  return block([
    ...features.map(({ name, missing }, place) =>
      missing
        ? `${stringLiteral(name)}?: ${cellType(features[place])}${inherited(name)}`
        : `${stringLiteral(name)}: ${cellType(features[place])}`,
    ),
    ...offset.filter((name) => !names.has(name)).map((name) => `${stringLiteral(name)}?: Cell`),
  ]);
}

/** What `predictOne` gives: a number, numbers under some `names`, or also one of some `classes`. */
export interface Answer {
  names?: string[];
  classes?: Schema["classes"];
}

function predictionType({ names, classes }: Answer): string {
  if (!names) return "number";
  const numbers = `Record<${names.map(stringLiteral).join(" | ")}, number>`;
  if (!classes) return numbers;
  const labelType = (label: unknown) =>
    typeof label === "number" && !Number.isFinite(label) ? "number" : literal(label);
  return block([`class: ${classes.map(labelType).join(" | ")}`, `probabilities: ${numbers}`]);
}

/** The declarations of a standalone module. */
export function moduleTypes(schema: Schema, answer: Answer): string {
  const classes = `
/** The classes, in the order of their probabilities. */
export declare const classes: readonly Prediction["class"][];
`;
  return `// The types of a model that was exported by Boostwood.

/** One value. Null, undefined, NaN and blank text are missing. */
export type Cell = number | string | boolean | bigint | null | undefined;

/** A category that is not listed is allowed too. */
export type AnyLevel = (string & {}) | Exclude<Cell, string>;

/** A record to predict. */
export interface Row ${rowType(schema)}

/** A record, or its values in the order of the features. */
export type Input = Row | ArrayLike<Cell | Date>;

/** What the model says about one row. */
export type Prediction = ${predictionType(answer)};

/** What is added to a row's scores: one number, one for each output, or false for nothing. */
export type Offset = number | ArrayLike<number> | false;

/** The model's inputs. */
export declare const features: readonly {
  readonly name: string;
  readonly type: "number" | "category" | "date";
  readonly categories?: readonly string[];
}[];
${answer.classes ? classes : ""}
/** Predicts one row. */
export declare function predictOne(row: Input, options?: { offset?: Offset }): Prediction;

/** Each row's value or probability of the positive class; or, row by row, one for every class or output. */
export declare function predict(
  rows: readonly Input[],
  options?: { offset?: ArrayLike<Offset> | number | false },
): Float64Array;

/** Like predict, but before scores are turned into probabilities or amounts. */
export declare const predictRaw: typeof predict;
`;
}
