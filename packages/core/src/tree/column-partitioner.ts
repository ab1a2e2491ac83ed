import { createPlanes } from "../data/binning.ts";
import type { Engine, Steps } from "../kernels/engine.ts";
import { COLUMN, type Entries, type Planes, RULE_KIND } from "../kernels/layouts.ts";
import { PARTITION_JOB } from "../kernels/partition.ts";
import type { Range } from "../kernels/ranges.ts";
import { countAtMost } from "../numeric/sorted.ts";
import type { GrowingNode, Split } from "./node.ts";
import { NO_WORDS, Partitioner } from "./partitioner.ts";

/**
 * Partitions by a sorted column. Only the rows that part from the absent ones are flagged, so deciding a
 * split costs no more than its column's entries.
 */
export class ColumnPartitioner {
  readonly #partitioner: Partitioner;
  readonly #flags: Planes;

  constructor(engine: Engine, rows: number) {
    this.#partitioner = new Partitioner(engine);
    this.#flags = createPlanes(engine, 1, rows);
  }

  /** Partitions the parents' spans of `list`. `rangeOf` says which of `source` hold a parent's entries. */
  *run(
    parents: GrowingNode[],
    list: Entries,
    columns: Uint32Array,
    source: Entries,
    rangeOf: (node: GrowingNode) => Range,
  ): Steps<void> {
    const jobs = this.#partitioner.jobs(parents.length);
    const flagged: Range[] = [];
    for (const [at, parent] of parents.entries()) {
      const { feature, test, bin, missingLeft } = parent.split as Split;
      const [firstCode, bins, absentBin] = columns.subarray(feature * COLUMN.size);
      const [begin, end] = rangeOf(parent);
      const edge = (next: number) => begin + countAtMost(source.codes, firstCode + next - 1, begin, end);
      const absentLeft = absentBin === 0 ? missingLeft : absentBin <= bin;
      const side = (left: boolean, from: number, to: number) => {
        if (left !== absentLeft) flagged.push([edge(from), edge(to)]);
      };
      side(missingLeft, 0, 1);
      if (typeof test === "number") {
        side(true, 1, bin + 1);
        side(false, bin + 1, bins);
      } else {
        let done = 1;
        for (const place of test) {
          side(false, done, place + 1);
          side(true, place + 1, place + 2);
          done = place + 2;
        }
        side(false, done, bins);
      }
      // An unflagged row looks missing to the rule, and a flagged one is in bin 1.
      jobs.set(
        absentLeft ? [0, 0, RULE_KIND.missingLeft, 0] : [0, 0, RULE_KIND.missingRight, 1],
        at * PARTITION_JOB.size + PARTITION_JOB.rule,
      );
    }
    this.#mark(source.rows, flagged, 1);
    yield* this.#partitioner.run(parents, 0, jobs, this.#flags, NO_WORDS, list);
    this.#mark(source.rows, flagged, 0);
  }

  #mark(rows: Uint32Array, ranges: Range[], flag: number): void {
    const { bytes } = this.#flags;
    for (const [begin, end] of ranges) for (let at = begin; at < end; at++) bytes[rows[at]] = flag;
  }
}
