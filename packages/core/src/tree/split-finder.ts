import { MISSING, type Searches, SPLIT, SPLIT_JOB } from "../kernels/split-scan.ts";
import type { Condition } from "../model/tree.ts";
import { stream } from "../numeric/random.ts";
import type { GrowingNode } from "./node.ts";
import { Scratch } from "./scratch.ts";
import type { Growth } from "./search.ts";

/** What a search's bins stand for. */
export interface BinMeanings {
  field(feature: number, name: "categorical"): number;
  /** `next` is the first bin that goes right, if the search knows it. */
  threshold(feature: number, bin: number, next: number): number;
}

/** Writes the jobs of a split kernel, and turns its results into splits. */
export class SplitFinder {
  readonly #jobs = new Scratch(Float64Array);
  readonly #splits = new Scratch(Float64Array);
  readonly #chosen = new Scratch(Uint16Array);

  /** `places` has each node's `first` and `second`. The result is valid until the next call. */
  prepare(nodes: GrowingNode[], places: number[], { penalties, columns }: Growth): Searches {
    const { bounded, randomized, maxChosen } = penalties.limits;
    const jobs = this.#jobs.of(nodes.length * SPLIT_JOB.size);
    for (let at = 0; at < nodes.length; at++) {
      const node = nodes[at];
      const job = at * SPLIT_JOB.size;
      jobs[job + SPLIT_JOB.first] = places[2 * at];
      jobs[job + SPLIT_JOB.second] = places[2 * at + 1];
      jobs[job + SPLIT_JOB.hessian] = node.sums.hessian;
      jobs[job + SPLIT_JOB.gradient] = node.sums.gradient;
      jobs[job + SPLIT_JOB.count] = node.sums.count;
      if (randomized) jobs[job + SPLIT_JOB.key] = stream(node.key, "thresholds");
      jobs[job + SPLIT_JOB.score] = penalties.score(node);
      if (!bounded) continue;
      jobs[job + SPLIT_JOB.lower] = penalties.quantizedValue(node.lower);
      jobs[job + SPLIT_JOB.upper] = penalties.quantizedValue(node.upper);
    }
    return {
      jobs,
      allowed: columns.allowed(nodes),
      splits: this.#splits.of(nodes.length * SPLIT.size),
      chosen: this.#chosen.of(nodes.length * maxChosen),
    };
  }

  /** Gives each node the split that the kernel found, if it is worth making. */
  collect(
    nodes: GrowingNode[],
    { jobs, splits, chosen }: Searches,
    { penalties }: Growth,
    meanings: BinMeanings,
  ): void {
    const { bounded, maxChosen } = penalties.limits;
    for (let at = 0; at < nodes.length; at++) {
      const node = nodes[at];
      const result = at * SPLIT.size;
      const score = jobs[at * SPLIT_JOB.size + SPLIT_JOB.score];
      const gain = splits[result + SPLIT.score] - (bounded ? 0 : score);
      if (!penalties.accepts(gain, score)) continue;
      const feature = splits[result + SPLIT.feature] | 0;
      const bin = splits[result + SPLIT.operand] | 0;
      const left = {
        hessian: splits[result + SPLIT.hessian],
        gradient: splits[result + SPLIT.gradient],
        count: splits[result + SPLIT.count],
      };
      const missing = splits[result + SPLIT.missing];
      // With no missing value to learn from, one follows the greater part of the rows.
      const missingLeft =
        missing === MISSING.noneSeen ? 2 * left.hessian >= node.sums.hessian : missing === MISSING.left;
      let test: Condition["test"];
      if (meanings.field(feature, "categorical"))
        test = placesOf(chosen.subarray(at * maxChosen, at * maxChosen + bin));
      else test = bin === 0 ? -Infinity : meanings.threshold(feature, bin, splits[result + SPLIT.next]);
      node.split = { feature, test, missingLeft, bin, gain, left };
    }
  }
}

function placesOf(bins: Uint16Array): number[] {
  const places: number[] = [];
  for (const bin of bins.sort()) if (bin > 0) places.push(bin - 1);
  return places;
}
