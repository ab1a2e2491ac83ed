import type { Binning } from "../data/binning.ts";
import type { Engine, Steps } from "../kernels/engine.ts";
import type { Histograms } from "../kernels/layouts.ts";
import { MISSING, SPLIT, SPLIT_JOB } from "../kernels/splits.ts";
import type { Condition } from "../model/tree.ts";
import type { GrowingNode } from "./node.ts";
import { MAX_CHOSEN, type Penalties } from "./penalties.ts";
import { Scratch } from "./scratch.ts";

/** Turns histograms into splits. */
export class SplitFinder {
  readonly #engine: Engine;
  readonly #binning: Binning;
  readonly #histograms: Histograms;
  readonly #jobs = new Scratch(Float64Array);
  readonly #results = new Scratch(Float64Array);
  readonly #chosen = new Scratch(Uint16Array);

  constructor(engine: Engine, binning: Binning, histograms: Histograms) {
    this.#engine = engine;
    this.#binning = binning;
    this.#histograms = histograms;
  }

  /** Gives each node its best split, if one is worth making. `siblings` are slots to subtract first, or -1. */
  *find(nodes: GrowingNode[], siblings: number[], allowed: Uint8Array, penalties: Penalties): Steps<void> {
    const jobs = this.#jobs.of(nodes.length * SPLIT_JOB.size);
    const results = this.#results.of(nodes.length * SPLIT.size);
    const chosen = this.#chosen.of(nodes.length * MAX_CHOSEN);
    for (let at = 0; at < nodes.length; at++) {
      const { slot, sums } = nodes[at];
      const job = at * SPLIT_JOB.size;
      jobs[job + SPLIT_JOB.slot] = slot;
      jobs[job + SPLIT_JOB.sibling] = siblings[at];
      jobs[job + SPLIT_JOB.hessian] = sums.hessian;
      jobs[job + SPLIT_JOB.gradient] = sums.gradient;
      jobs[job + SPLIT_JOB.count] = sums.count;
    }
    const cost = nodes.length * this.#histograms.slotSize;
    yield* this.#engine.run(
      "findSplits",
      cost,
      this.#histograms,
      jobs,
      allowed,
      penalties.limits,
      results,
      chosen,
    );
    for (let at = 0; at < nodes.length; at++) this.#read(nodes[at], results, at, chosen, penalties);
  }

  #read(
    node: GrowingNode,
    results: Float64Array,
    at: number,
    chosen: Uint16Array,
    penalties: Penalties,
  ): void {
    const result = at * SPLIT.size;
    const score = penalties.score(node.sums);
    const gain = results[result + SPLIT.score] - score;
    if (!penalties.accepts(gain, score)) return;
    const feature = results[result + SPLIT.feature] | 0;
    const left = {
      hessian: results[result + SPLIT.hessian],
      gradient: results[result + SPLIT.gradient],
      count: results[result + SPLIT.count],
    };
    const missing = results[result + SPLIT.missing];
    // With no missing value to learn from, one follows the greater part of the rows.
    const missingLeft =
      missing === MISSING.noneSeen ? 2 * left.hessian >= node.sums.hessian : missing === MISSING.left;
    const test = this.#test(feature, results[result + SPLIT.operand] | 0, chosen, at * MAX_CHOSEN);
    node.split = { feature, test, missingLeft, gain, left };
  }

  #test(feature: number, operand: number, chosen: Uint16Array, first: number): Condition["test"] {
    if (!this.#binning.field(feature, "categorical"))
      return operand === 0 ? -Infinity : this.#binning.cuts[feature][operand - 1];
    const places: number[] = [];
    for (const bin of chosen.subarray(first, first + operand).sort()) if (bin > 0) places.push(bin - 1);
    return places;
  }
}
