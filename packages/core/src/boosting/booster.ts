import type { BinnedData } from "../data/pages.ts";
import type { Engine, Steps } from "../kernels/engine.ts";
import type { FloatArray } from "../kernels/layouts.ts";
import { fillBaseScores } from "../model/forest.ts";
import type { Tree } from "../model/tree.ts";
import { stream } from "../numeric/random.ts";
import type { Objective } from "../objectives/objective.ts";
import type { Settings } from "../options/settings.ts";
import { Grower } from "../tree/grower.ts";
import { quantize } from "../tree/precision.ts";
import { type SettleContext, settleTree } from "../tree/settle.ts";
import { createWorkPages, type PageTask } from "../tree/workspace.ts";

/** What a booster is fitted to. */
export interface Lesson {
  data: BinnedData;
  objective: Objective;
  outputs: number;
  targets: FloatArray;
  /** Zero for rows that are held out. Empty if all rows count equally. */
  weights: Float64Array;
}

/** One page's rows. Scores and derivatives are stored output by output. */
interface PageState extends PageTask {
  firstRow: number;
  targets: FloatArray;
  /** The weights before sampling. */
  fullWeights: Float64Array;
}

/** The scores of the training rows, and the step that improves them. */
export class Booster {
  readonly baseScores: number[];
  readonly #lesson: Lesson;
  readonly #context: SettleContext;
  readonly #grower: Grower;
  readonly #states: PageState[];
  /** For each output, its share of every page's state. */
  readonly #tasks: PageTask[][];

  constructor(engine: Engine, lesson: Lesson, settings: Settings) {
    const { data, objective, outputs, targets, weights } = lesson;
    const pages = createWorkPages(engine, data);
    this.baseScores = objective.baseScores(targets, weights, outputs);
    this.#lesson = lesson;
    this.#context = { engine, binning: data.binning, pages, settings };
    this.#grower = new Grower(engine, data, pages, settings);
    this.#states = pages.map(({ firstRow, planes: { rows } }) => {
      const fullWeights = weights.subarray(firstRow, firstRow + rows);
      return {
        firstRow,
        targets: targets.subarray(firstRow, firstRow + rows),
        fullWeights,
        weights: settings.subsample < 1 ? engine.allocate(Float64Array, rows) : fullWeights,
        scores: fillBaseScores(engine.allocate(Float64Array, rows * outputs), this.baseScores),
        gradients: engine.allocate(Float64Array, rows * outputs),
        hessians: engine.allocate(Float64Array, rows * outputs),
      };
    });
    this.#tasks = this.baseScores.map((_, output) =>
      this.#states.map(({ targets: { length }, weights, scores, gradients, hessians }) => {
        const own = (all: Float64Array) => all.subarray(output * length, (output + 1) * length);
        return { weights, scores: own(scores), gradients: own(gradients), hessians: own(hessians) };
      }),
    );
  }

  /** Fits one tree for each output to the loss's derivatives, and adds the trees to the scores. */
  *boost(round: number): Steps<Tree[]> {
    const { engine, pages, settings } = this.#context;
    const roundKey = stream(settings.seed, "rounds", round);
    const peaks = new Float64Array(2 * this.#lesson.outputs);
    for (const state of this.#states) {
      const { firstRow, scores, targets, weights, fullWeights } = state;
      if (settings.subsample < 1) {
        yield* engine.run(
          "sampleWeights",
          targets.length,
          stream(roundKey, "rows"),
          firstRow,
          settings.subsample,
          fullWeights,
          weights,
        );
      }
      yield* engine.run(
        this.#lesson.objective.gradients,
        4 * scores.length,
        scores,
        targets,
        weights,
        state,
        peaks,
      );
    }
    const trees: Tree[] = [];
    for (const [output, tasks] of this.#tasks.entries()) {
      const key = stream(roundKey, "trees", output);
      const peak = { hessian: peaks[2 * output], gradient: peaks[2 * output + 1] };
      const quantized = yield* quantize(engine, pages, tasks, peak, settings, key);
      const root = yield* this.#grower.grow(tasks, quantized, key);
      trees.push(yield* settleTree(this.#context, root, output, tasks, quantized.wideScales));
    }
    return trees;
  }

  /** Copies the current scores of some rising rows to `out`, output by output. */
  copyScores(rows: Uint32Array, out: Float64Array): void {
    let at = 0;
    for (const [output, tasks] of this.#tasks.entries()) {
      for (const [page, { scores }] of tasks.entries()) {
        const { firstRow } = this.#states[page];
        const start = output * rows.length;
        for (; at - start < rows.length && rows[at - start] < firstRow + scores.length; at++)
          out[at] = scores[rows[at - start] - firstRow];
      }
    }
  }
}
