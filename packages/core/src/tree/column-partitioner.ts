import { createPlanes } from "../data/binning.ts";
import type { Engine, Steps } from "../kernels/engine.ts";
import { COLUMN, type Entries, type Planes, RULE_KIND } from "../kernels/layouts.ts";
import { PARTITION_JOB } from "../kernels/partition.ts";
import { countAtMost } from "../numeric/sorted.ts";
import type { Range } from "../storage/ranges.ts";
import type { GrowingNode, Split } from "./node.ts";
import { NO_WORDS, Partitioner } from "./partitioner.ts";

/** Says where a split sends absent rows, and which ranges of entries it sends the other way. */
export function partFromAbsent(
  { feature, test, bin, missingLeft }: Omit<Split, "gain" | "left">,
  columns: Uint32Array,
  codes: Uint32Array,
  [begin, end]: Range,
): { absentLeft: boolean; ranges: Range[] } {
  const [firstCode, bins, absentBin] = columns.subarray(feature * COLUMN.size);
  const edge = (next: number) => begin + countAtMost(codes, firstCode + next - 1, begin, end);
  const absentLeft = absentBin === 0 ? missingLeft : absentBin <= bin;
  const ranges: Range[] = [];
  let done = 0;
  const side = (left: boolean, to: number) => {
    if (left !== absentLeft && to > done) ranges.push([edge(done), edge(to)]);
    done = to;
  };
  side(missingLeft, 1);
  if (typeof test === "number") side(true, bin + 1);
  else {
    for (const place of test) {
      side(false, place + 1);
      side(true, place + 2);
    }
  }
  side(false, bins);
  return { absentLeft, ranges };
}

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
      const { absentLeft, ranges } = partFromAbsent(
        parent.split as Split,
        columns,
        source.codes,
        rangeOf(parent),
      );
      for (const range of ranges) flagged.push(range);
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
