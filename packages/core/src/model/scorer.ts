import { type Inputs, ownInputs } from "../data/inputs.ts";
import type { Feature } from "../data/schema.ts";
import type { Engine, Steps } from "../kernels/engine.ts";
import { addLinear, buildTerms } from "./linear-terms.ts";
import { type Learned, roundsOf, scoringViews } from "./model-data.ts";
import { TreeScorer } from "./tree-scorer.ts";

/** What a model has learned, ready to add to scores. */
export class Scorer {
  readonly #features: Feature[];
  readonly #weights?: Float64Array[];
  readonly trees: TreeScorer;

  /** Only the first `rounds` are used. */
  constructor(features: Feature[], learned: Learned, rounds = roundsOf(learned)) {
    this.#features = features;
    this.trees = new TreeScorer(features, scoringViews(learned, features.length, rounds));
    this.#weights = learned.linear?.weights.map((weights) => Float64Array.from(weights));
  }

  /** Adds to scores that are stored output by output. */
  *addTo(engine: Engine, inputs: Inputs, scores: Float64Array): Steps<void> {
    if (inputs.rows === 0) return;
    if (!this.#weights) return yield* this.trees.addTo(engine, inputs, scores);
    const terms = yield* buildTerms(engine, yield* ownInputs(engine, inputs), this.#features);
    yield* addLinear(engine, terms, this.#weights, scores);
  }
}
