import { BoostwoodError } from "../error.ts";
import type { Engine, Steps } from "../kernels/engine.ts";
import { FeatureBlocks } from "./blocks.ts";
import { ColumnReader } from "./column-reader.ts";
import { inferType } from "./column-type.ts";
import type { Examples } from "./examples.ts";
import { matchSchema } from "./match-schema.ts";
import { type BinnedData, binTrainingData } from "./pages.ts";
import { readAll } from "./raw-table.ts";
import { type Feature, listCategories } from "./schema.ts";

/** Examples with typed features, which remember their bins from one fit to the next. */
export class TrainingSet {
  readonly examples: Examples;
  readonly features: Feature[];
  readonly #readers: ColumnReader[];
  readonly #bins = new Map<string, { fingerprint: string; data: BinnedData }>();

  constructor(examples: Examples, like?: Feature[]) {
    const { inputs, categorical } = examples;
    const columns = readAll(inputs);
    if (columns.length === 0) throw new BoostwoodError("The table has no column left to use as a feature.");
    this.examples = examples;
    if (like) {
      this.features = like;
      this.#readers = matchSchema({ columns: like.map(({ name }) => name), features: like }, inputs).readers;
      return;
    }
    this.features = columns.map((column) => {
      const { name } = column;
      const type = categorical.has(name) ? ({ type: "category" } as const) : inferType(inputs, column);
      return type.type === "category"
        ? { name, ...type, categories: listCategories(column, inputs.rows) }
        : { name, ...type };
    });
    this.#readers = columns.map((column, at) => ColumnReader.of(inputs, column, this.features[at]));
  }

  /** The features' values. */
  blocks(): FeatureBlocks {
    return new FeatureBlocks(this.examples.inputs.rows, this.#readers);
  }

  /** The bins for this setting. They are made again if the caller has changed a borrowed array. */
  *binned(engine: Engine, maxBins: number): Steps<BinnedData> {
    const blocks = this.blocks();
    const fingerprint = blocks.fingerprint(engine);
    const key = `${maxBins} ${engine.backend.pageCells}`;
    const cached = this.#bins.get(key);
    if (cached?.fingerprint === fingerprint) return cached.data;
    const steps = binTrainingData(engine, blocks, this.features, this.examples.weights, maxBins);
    const data = yield* blocks.guard(engine, steps, fingerprint);
    this.#bins.set(key, { fingerprint, data });
    return data;
  }
}
