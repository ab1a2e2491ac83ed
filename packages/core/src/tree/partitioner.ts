import type { Engine, Steps } from "../kernels/engine.ts";
import type { Entries, Planes } from "../kernels/layouts.ts";
import { PARTITION_JOB } from "../kernels/partition.ts";
import type { GrowingNode, Pair } from "./node.ts";
import { Scratch } from "./scratch.ts";

/** Shares parents' ranges of a list between their children, which get the same place in its other half. */
export class Partitioner {
  readonly #engine: Engine;
  readonly #jobs = new Scratch(Uint32Array);
  readonly #middles = new Scratch(Uint32Array);

  constructor(engine: Engine) {
    this.#engine = engine;
  }

  /** Room for the jobs of so many parents. The caller writes each one's rule. */
  jobs(count: number): Uint32Array {
    return this.#jobs.of(count * PARTITION_JOB.size);
  }

  /** Partitions each parent's span number `span`. The list's `codes` may be empty. */
  *run(
    parents: GrowingNode[],
    span: number,
    jobs: Uint32Array,
    planes: Planes,
    sets: Uint32Array,
    list: Entries,
  ): Steps<void> {
    const half = list.rows.length / 2;
    const middles = this.#middles.of(parents.length);
    const count = writeSpans(parents, span, jobs, PARTITION_JOB.size);
    for (let at = 0, job = 0; at < parents.length; at++, job += PARTITION_JOB.size)
      jobs[job + PARTITION_JOB.target] = jobs[job] + (parents[at].depth % 2 ? -half : half);
    yield* this.#engine.run("partition", 2 * count, planes, jobs, sets, list.rows, list.codes, middles);
    for (let at = 0; at < parents.length; at++) {
      const { spans, children } = parents[at];
      const [left, right] = children as Pair;
      const target = jobs[at * PARTITION_JOB.size + PARTITION_JOB.target];
      left.addSpan(target, middles[at]);
      right.addSpan(middles[at], target + spans[2 * span + 1] - spans[2 * span]);
    }
  }
}

/** Starts each job with its node's span of this number, and returns how many positions those hold. */
export function writeSpans(nodes: GrowingNode[], span: number, jobs: Uint32Array, jobSize: number): number {
  let count = 0;
  for (let at = 0; at < nodes.length; at++) {
    jobs[at * jobSize] = nodes[at].spans[2 * span];
    jobs[at * jobSize + 1] = nodes[at].spans[2 * span + 1];
    count += jobs[at * jobSize + 1] - jobs[at * jobSize];
  }
  return count;
}

/** Stands for no sets, or no codes. */
export const NO_WORDS = new Uint32Array(0);
