import type { Feature } from "../data/schema.ts";
import { SparseFeatures } from "../data/sparse-features.ts";
import type { Engine, Steps } from "../kernels/engine.ts";
import { SET_ROWS } from "../kernels/sieve.ts";
import { type DenseInputs, runBlocks } from "./block-runs.ts";
import { type CompiledSieve, compileSieve, joinedSets } from "./sieve.ts";
import { leafOf, type TreeView } from "./tree.ts";
import { Walker } from "./walker.ts";

/** What a sieve's work costs in nanoseconds: for each row, for each set of rows, for each call, and once. */
const COST = {
  row: { tree: 0.3 },
  set: { split: 3, member: 0.7 },
  call: { split: 1.5 },
  compile: { split: 500, member: 60 },
};

/** Reading a cell costs both layouts about this, so it plays no part in the choice. */
const COLUMN_COST = 1.2;

const NATIVE_SET_ROWS = 512;

/** With so few rows a sieve never pays, and its cost is not worked out. */
const FEW_ROWS = 8;

/** A process may start only to score a row or two. So many are taken down the trees as they are stored. */
const FIRST_ROWS = 16;

/** Adds trees' values to scores, by whichever of two layouts is quicker for the rows. Both give the same bits. */
export class TreeScorer {
  readonly #features: Feature[];
  readonly #trees: readonly TreeView[];
  #rowsAlone = 0;
  #walk?: Walker;
  #numbered?: Walker;
  #size?: { splits: number; members: number };
  /** The nanoseconds that a sieve would have saved so far. It is compiled once that would have paid for it. */
  #forgone = 0;
  /** Calls that overlap share the work of compiling. */
  #compiling?: ReturnType<typeof compileSieve>;
  #compiled?: CompiledSieve | false;

  constructor(features: Feature[], trees: readonly TreeView[]) {
    this.#features = features;
    this.#trees = trees;
  }

  get #walker(): Walker {
    this.#walk ??= new Walker(this.#trees);
    return this.#walk;
  }

  /** Adds to the scores of one row, which has a value for each feature. Its first rows need no engine. */
  addRow(engine: () => Engine, values: Float64Array, scores: Float64Array): void {
    if (this.#walk || this.#rowsAlone++ >= FIRST_ROWS) this.#walker.addRow(engine(), values, scores);
    else for (const tree of this.#trees) scores[tree.output] += tree.value[leafOf(tree, values)];
  }

  /** Adds to scores that are stored output by output. */
  *addTo(engine: Engine, inputs: DenseInputs | SparseFeatures, scores: Float64Array): Steps<void> {
    const { rows } = inputs;
    if (rows <= FEW_ROWS || inputs instanceof SparseFeatures)
      return yield* this.#walker.addTrees(engine, inputs, scores);
    const { sift, compile } = this.#costs(rows, engine.backend.start ? NATIVE_SET_ROWS : SET_ROWS);
    const saving = rows * this.#walker.rowCost - sift;
    this.#forgone += Math.max(saving, 0);
    const compiled = saving > 0 && this.#forgone > compile && (yield* this.#sieve(engine));
    if (!compiled) return yield* this.#walker.addTrees(engine, inputs, scores);
    const { used, sieve } = compiled;
    yield* runBlocks(engine, inputs, used, sift / rows + COLUMN_COST * used.length, (block, firstRow, cost) =>
      engine.run("siftBlock", cost, block, sieve, scores.subarray(firstRow), rows),
    );
  }

  /** Writes each row's leaf in every tree, row by row. */
  findLeaves(engine: Engine, inputs: DenseInputs | SparseFeatures, leaves: Uint32Array): Steps<void> {
    this.#numbered ??= new Walker(this.#trees.map((tree) => ({ ...tree, value: undefined })));
    return this.#numbered.findLeaves(engine, inputs, leaves);
  }

  #costs(rows: number, setRows: number): { sift: number; compile: number } {
    this.#size ??= this.#measure();
    const { splits, members } = this.#size;
    const perRow = COST.row.tree * this.#trees.length;
    const perSet = COST.set.split * splits + COST.set.member * members;
    return {
      sift: rows * perRow + Math.ceil(rows / setRows) * perSet + COST.call.split * splits,
      compile: COST.compile.split * splits + COST.compile.member * members,
    };
  }

  #measure(): { splits: number; members: number } {
    let [splits, members] = [0, 0];
    const seen = new Set<number[]>();
    for (const { feature, test } of this.#trees) {
      splits += feature.length;
      for (let split = 0; split < feature.length; split++) {
        const own = test[split];
        if (typeof own === "number" || seen.has(own)) continue;
        seen.add(own);
        members += joinedSets(own, this.#features[feature[split]]);
      }
    }
    return { splits, members };
  }

  *#sieve(engine: Engine): Steps<CompiledSieve | false> {
    while (this.#compiled === undefined) {
      this.#compiling ??= compileSieve(this.#features, this.#trees);
      const step = this.#compiling.next();
      if (step.done) this.#compiled = step.value ?? false;
      yield* engine.pause();
    }
    return this.#compiled;
  }
}
