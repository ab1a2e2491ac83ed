import { BoostwoodError } from "../error.ts";
import type { Engine, Steps } from "../kernels/engine.ts";
import { FeatureBlocks } from "./blocks.ts";
import { ColumnReader } from "./column-reader.ts";
import { inferType } from "./column-type.ts";
import type { Examples } from "./examples.ts";
import { fingerprintOf, guard, type Inputs } from "./inputs.ts";
import { matchSchema } from "./match-schema.ts";
import { readAll } from "./raw-table.ts";
import { type Feature, listCategories, type Schema } from "./schema.ts";
import { occupiedColumns } from "./sparse-features.ts";

function inferFeatures({ inputs, categorical, sparse }: Examples): Feature[] {
  if (inputs.sparse) {
    return occupiedColumns(inputs.sparse)
      .filter((column) => !sparse?.ignored.has(column))
      .map((column) => ({ name: String(column), type: "number" }));
  }
  return readAll(inputs).map((column) => {
    const { name } = column;
    const type = categorical.has(name) ? ({ type: "category" } as const) : inferType(inputs, column);
    return type.type === "category"
      ? { name, ...type, categories: listCategories(column, inputs.rows) }
      : { name, ...type };
  });
}

/** Examples with typed features, which remember what one fit has prepared for the next. */
export class TrainingSet {
  readonly examples: Examples;
  readonly features: Feature[];
  readonly sparse: Schema["sparse"];
  readonly #inputs: Inputs;
  readonly #prepared = new Map<string, { fingerprint: string; result: unknown }>();

  /** With `like`, the features are those, and with its `sparse` also what an absent cell means. */
  constructor(examples: Examples, like?: Pick<Schema, "features" | "sparse">) {
    const { inputs, sparse } = examples;
    const features = like?.features ?? inferFeatures(examples);
    if (features.length === 0) throw new BoostwoodError("The table has no column left to use as a feature.");
    this.examples = examples;
    this.features = features;
    this.sparse = like?.sparse ?? (sparse && { absent: sparse.absent, width: inputs.sparse?.width });
    if (like || sparse) {
      const numbered = features.every(({ name }) => /^\d+$/.test(name));
      this.#inputs = matchSchema(
        { columns: features.map(({ name }) => name), features, sparse: numbered ? this.sparse : undefined },
        inputs,
      );
    } else {
      this.#inputs = new FeatureBlocks(
        inputs.rows,
        readAll(inputs).map((column, at) => ColumnReader.of(inputs, column, features[at])),
      );
    }
  }

  /** The features' values. */
  inputs(): Inputs {
    const inputs = this.#inputs;
    return inputs instanceof FeatureBlocks ? new FeatureBlocks(inputs.rows, inputs.readers) : inputs;
  }

  /** What `make` gives for this key. It is made again if the caller has changed a borrowed array. */
  *prepared<Result>(engine: Engine, key: string, make: (inputs: Inputs) => Steps<Result>): Steps<Result> {
    const inputs = this.inputs();
    const fingerprint = fingerprintOf(engine, inputs);
    const cached = this.#prepared.get(key);
    if (cached?.fingerprint === fingerprint) return cached.result as Result;
    const result = yield* guard(engine, inputs, make(inputs), fingerprint);
    this.#prepared.set(key, { fingerprint, result });
    return result;
  }
}
