import { BoostwoodError } from "../error.ts";
import type { Steps } from "../kernels/engine.ts";
import type { Tree } from "../model/tree.ts";
import { stream } from "../numeric/random.ts";
import { createDerivatives } from "../objectives/lesson.ts";
import type { Derivatives, Lesson } from "../objectives/objective.ts";
import { outputOf } from "../storage/ranges.ts";
import { edit, read, type Values } from "../storage/values.ts";
import { growTree } from "../tree/grower.ts";
import { quantize } from "../tree/precision.ts";
import type { TreeRules } from "../tree/rules.ts";
import type { SplitSearch } from "../tree/search.ts";
import { settleTree } from "../tree/settle.ts";
import { createWorkspace, frontOf, type Workspace } from "../tree/workspace.ts";
import type { Outset } from "./booster.ts";
import { drawBootstrap, drawUniform, thinByGradient } from "./row-sampler.ts";
import { rateOf } from "./schedule.ts";
import type { TreeData } from "./tree-data.ts";

/** Refuses to go on with scores that have run away. */
export function requireFinite(values: ArrayLike<number>, round: number): void {
  for (let at = 0; at < values.length; at++) {
    if (!(Math.abs(values[at]) < 1e280))
      throw new BoostwoodError(
        `Training diverged in round ${round}. Lower option "learningRate", or raise option "lambda".`,
      );
  }
}

/** The memory that a round is worked in. Nothing in it outlasts the round. */
export interface Bench {
  workspace: Workspace;
  search: SplitSearch;
  sampled?: Values;
}

/** Makes that memory. */
export function createBench(lesson: Lesson, data: Pick<TreeData, "createSearch">): Bench {
  const workspace = createWorkspace(lesson);
  return { workspace, search: data.createSearch(workspace) };
}

/** Fits one tree for each output to the loss's derivatives. Every tree booster learns its rounds through this. */
export class TreeLearner {
  readonly #outset: Outset;
  readonly #bench: Bench;
  readonly #rules: TreeRules;
  /** Its own, because an objective may leave alone the zeros of the rows that are held out. */
  readonly #derivatives: Derivatives;

  constructor(outset: Outset, bench: Bench, rules: TreeRules) {
    this.#outset = outset;
    this.#bench = bench;
    this.#rules = rules;
    this.#derivatives = createDerivatives(outset.lesson);
  }

  /** Fits the round to the scores `at`, passes its leaves' values through `scale`, and adds them to `sums`. */
  *learn(round: number, at: Values, scale: (value: number) => number, sums: Values): Steps<Tree[]> {
    const { engine, lesson, settings } = this.#outset;
    const { rows, share, pages, outputs } = lesson;
    const { workspace, search } = this.#bench;
    const derivatives = this.#derivatives;
    const roundKey = stream(settings.seed, "rounds", round);
    const peaks = new Float64Array(2 * lesson.outputs);
    const weights = yield* this.#derive(round, stream(roundKey, "rows"), at, peaks);
    requireFinite(peaks, round);
    share.cluster.max(peaks);
    const context = { engine, search, rules: this.#rules, workspace };
    const trees: Tree[] = [];
    for (let output = 0; output < lesson.outputs; output++) {
      const task = {
        rows,
        share,
        pages,
        outputs,
        output,
        derivatives,
        weights,
        peaks: { hessian: peaks[2 * output], gradient: peaks[2 * output + 1] },
      };
      const key = stream(roundKey, "trees", output);
      const quantized = yield* quantize(engine, workspace, task, settings, key);
      const root = yield* growTree(search, this.#rules, task, quantized, key);
      const tree = yield* settleTree(context, root, task, quantized.wideScales);
      tree.value = tree.value.map(scale);
      requireFinite(tree.value, round);
      const values = new Float64Array(tree.value);
      for (const page of pages)
        yield* engine.run(
          "addLeaves",
          page[1] - page[0],
          read(workspace.lists, frontOf(page)),
          values,
          edit(sums, outputOf(page, outputs, output)),
        );
      trees.push(tree);
    }
    return trees;
  }

  /** Draws the round's rows and derives their loss. Returns weights that are zero for the rows left out. */
  *#derive(round: number, key: number, scores: Values, peaks: Float64Array): Steps<Values> {
    const { engine, lesson, settings, derive } = this.#outset;
    const { sampling, subsample, booster } = settings;
    const derivatives = this.#derivatives;
    const sampled = () => (this.#bench.sampled ??= lesson.share.create(engine.store, Float64Array));
    if (sampling === "bootstrap" || subsample < 1) {
      yield* (sampling === "bootstrap" ? drawBootstrap : drawUniform)(this.#outset, key, sampled());
      yield* derive(scores, sampled(), derivatives, peaks);
      return sampled();
    }
    yield* derive(scores, lesson.weights, derivatives, peaks);
    // Until the rounds add up to one whole step, gradients say little about which rows are hard.
    if (sampling !== "goss" || (booster !== "forest" && round * rateOf(settings, 1) <= 1))
      return lesson.weights;
    yield* thinByGradient(this.#outset, key, sampled(), derivatives, peaks);
    return sampled();
  }
}
