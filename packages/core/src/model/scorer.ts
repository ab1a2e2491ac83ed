import { Binning, createPlanes } from "../data/binning.ts";
import { FeatureBlocks } from "../data/blocks.ts";
import type { Engine, Steps } from "../kernels/engine.ts";
import type { Forest } from "../kernels/layouts.ts";
import type { Link } from "../objectives/objective.ts";
import { encodeForest, fillBaseScores, leafValues } from "./forest.ts";
import type { ModelData } from "./model-data.ts";

/** Each feature's distinct thresholds. No value is below -Infinity, so that one needs no cut. */
export function thresholdsByFeature({ schema, trees }: ModelData): (Set<number> | undefined)[] {
  const thresholds: (Set<number> | undefined)[] = schema.features.map(() => undefined);
  for (const tree of trees) {
    tree.test.forEach((test, split) => {
      const found = thresholds[tree.feature[split]] ?? new Set();
      thresholds[tree.feature[split]] =
        typeof test === "number" && test > -Infinity ? found.add(test) : found;
    });
  }
  return thresholds;
}

/** A model compiled for scoring: rows are binned by its own thresholds, and its trees test bytes. */
export class Scorer {
  /** The features that some tree tests. */
  readonly #used: number[];
  readonly #binning: Binning;
  readonly #forest: Forest;
  readonly #values: Float64Array;
  readonly #baseScores: number[];

  constructor(model: ModelData) {
    const thresholds = thresholdsByFeature(model);
    const used = [...thresholds.keys()].filter((feature) => thresholds[feature]);
    const places = new Map(used.map((feature, place) => [feature, place]));
    const features = used.map((feature) => model.schema.features[feature]);
    this.#used = used;
    this.#binning = new Binning(features, (place) => Float64Array.from(thresholds[used[place]] ?? []).sort());
    const shapes = model.trees.map((tree) => ({
      ...tree,
      feature: tree.feature.map((feature) => places.get(feature) as number),
    }));
    this.#forest = encodeForest(this.#binning, shapes);
    this.#values = leafValues(model.trees);
    this.#baseScores = model.baseScores;
  }

  /** Scores every row and passes the scores through `link`. The result is stored row by row. */
  *score(engine: Engine, features: FeatureBlocks, link: Link): Steps<Float64Array> {
    const outputs = this.#baseScores.length;
    const result = new Float64Array(features.rows * outputs);
    if (features.rows === 0) return result;
    const blocks = new FeatureBlocks(
      features.rows,
      this.#used.map((feature) => features.readers[feature]),
    );
    const planes = createPlanes(engine, this.#binning.planeCount, Math.min(blocks.rows, blocks.blockRows));
    const scratch = new Float64Array(planes.rows * outputs);
    for (let firstRow = 0; firstRow < blocks.rows; firstRow += blocks.blockRows) {
      const block = blocks.block(firstRow);
      planes.rows = block.rows;
      this.#binning.assign(engine, block, planes, 0);
      const scores = fillBaseScores(scratch.subarray(0, block.rows * outputs), this.#baseScores);
      yield* engine.run(
        "scoreRows",
        (block.rows * this.#values.length) / 32,
        planes,
        this.#forest,
        this.#values,
        scores,
      );
      link(engine, scores, outputs, result.subarray(firstRow * outputs, (firstRow + block.rows) * outputs));
    }
    return result;
  }
}
