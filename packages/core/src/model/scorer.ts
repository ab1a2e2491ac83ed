import { Binning, createPlanes } from "../data/binning.ts";
import { FeatureBlocks } from "../data/blocks.ts";
import { type Inputs, ownInputs } from "../data/inputs.ts";
import { type Feature, MAX_LEVELS } from "../data/schema.ts";
import type { Engine, Steps } from "../kernels/engine.ts";
import { binSpace, encodeForest, leafValues } from "./forest.ts";
import { addLinear, buildTerms } from "./linear-terms.ts";
import { type Learned, roundsOf, scoringTrees } from "./model-data.ts";
import type { ValuedShape } from "./tree.ts";
import { Walker } from "./walker.ts";

/** Trees over the bins of their own thresholds, or nothing if a feature has more than two bytes can number. */
function compileBins(features: Feature[], trees: readonly ValuedShape[]) {
  const thresholds = new Map<number, Set<number>>();
  for (const tree of trees) {
    tree.test.forEach((test, split) => {
      const found = thresholds.get(tree.feature[split]) ?? new Set();
      // No value is below -Infinity, so that one needs no cut.
      thresholds.set(
        tree.feature[split],
        typeof test === "number" && test > -Infinity ? found.add(test) : found,
      );
    });
  }
  const used = [...thresholds.keys()].sort((a, b) => a - b);
  const cuts = used.map((feature) => Float64Array.from(thresholds.get(feature) ?? []).sort());
  if (cuts.some(({ length }) => length >= MAX_LEVELS)) return undefined;
  const places = new Map(used.map((feature, place) => [feature, place]));
  const binning = new Binning(
    used.map((feature) => features[feature]),
    (place) => cuts[place],
  );
  const shapes = trees.map((tree) => ({
    ...tree,
    feature: tree.feature.map((feature) => places.get(feature) as number),
  }));
  return { used, binning, forest: encodeForest(binSpace(binning), shapes), values: leafValues(trees) };
}

/** A model compiled for scoring. Dense rows are binned by its own thresholds, so that its trees test bytes. */
export class Scorer {
  readonly #features: Feature[];
  readonly #trees: readonly ValuedShape[];
  readonly #weights?: Float64Array[];
  #binned?: { compiled: ReturnType<typeof compileBins> };
  #walker?: Walker;

  /** Only the first `rounds` are used. */
  constructor(features: Feature[], learned: Learned, rounds = roundsOf(learned)) {
    this.#features = features;
    this.#trees = scoringTrees(learned, rounds);
    this.#weights = learned.linear?.weights.map((weights) => Float64Array.from(weights));
  }

  /** The trees, compiled to test values. */
  get walker(): Walker {
    this.#walker ??= new Walker(this.#trees);
    return this.#walker;
  }

  /** Adds what the model has learned to scores that are stored output by output. */
  *addTo(engine: Engine, inputs: Inputs, scores: Float64Array): Steps<void> {
    const { rows } = inputs;
    if (rows === 0) return;
    if (this.#weights) {
      const terms = yield* buildTerms(engine, yield* ownInputs(engine, inputs), this.#features);
      return yield* addLinear(engine, terms, this.#weights, scores);
    }
    if (inputs instanceof FeatureBlocks)
      this.#binned ??= { compiled: compileBins(this.#features, this.#trees) };
    if (!(inputs instanceof FeatureBlocks && this.#binned?.compiled))
      return yield* this.walker.addTrees(engine, inputs, scores);
    const { used, binning, forest, values } = this.#binned.compiled;
    const blocks = inputs.pick(used);
    const planes = createPlanes(engine, binning.planeCount, Math.min(rows, blocks.blockRows));
    for (let firstRow = 0; firstRow < rows; firstRow += blocks.blockRows) {
      const block = blocks.block(firstRow);
      planes.rows = block.rows;
      binning.assign(engine, block, planes, 0);
      yield* engine.run(
        "scoreRows",
        (block.rows * values.length) / 32,
        planes,
        forest,
        values,
        scores.subarray(firstRow),
        rows,
      );
    }
  }
}
