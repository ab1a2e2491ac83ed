import { FeatureBlocks } from "../data/blocks.ts";
import type { Inputs } from "../data/inputs.ts";
import { BoostwoodError } from "../error.ts";
import type { Engine, Steps } from "../kernels/engine.ts";
import { type Attribution, pairPlace, pointsFor } from "../kernels/shap.ts";
import { BRANCH, ROOT } from "../kernels/walk.ts";
import { rowsPerCall } from "../model/block-runs.ts";
import { termCount } from "../model/linear-terms.ts";
import { type ModelData, scoringTrees } from "../model/model-data.ts";
import { BranchWriter } from "../model/walker.ts";
import { cutRows, type Range } from "../storage/ranges.ts";
import { weighedTrees } from "./covers.ts";
import { gaussRule } from "./quadrature.ts";

/** The most numbers that an explanation may hold. */
const MOST_VALUES = 2 ** 29;

/** A kernel is given rows with about so many results at most. */
const RUN_VALUES = 2 ** 21;

/** Is shown some rows' sums, which `attribute` describes. */
export type Visit = (range: Range, sums: Float64Array) => void;

/** Refuses a result of more numbers than that. */
export function requireRoom(values: number, advice: string): void {
  if (values > MOST_VALUES)
    throw new BoostwoodError(
      `This explanation has ${values} numbers, which is over the limit of ${MOST_VALUES}. ${advice}.`,
    );
}

/** A copy of some rows of some features, one feature after another. */
export function* readRun(
  engine: Engine,
  inputs: Inputs,
  features: number[],
  [begin, end]: Range,
): Steps<Float64Array> {
  if (inputs instanceof FeatureBlocks)
    return new Float64Array((yield* inputs.slice([begin, end]).pick(features).copy(engine)).values);
  const { starts, columns, values, absent } = inputs.table;
  const places = new Map(features.map((feature, place) => [feature, place]));
  const run = new Float64Array(features.length * (end - begin)).fill(absent);
  for (let row = begin; row < end; row++) {
    for (let at = starts[row]; at < starts[row + 1]; at++) {
      const place = places.get(columns[at]);
      if (place !== undefined) run[place * (end - begin) + row - begin] = values[at];
    }
  }
  return run;
}

/** Shares a model's raw scores out among its features. */
export class Explainer {
  /** The features that can have a share. */
  readonly used: number[];
  /** For each output, the score that the shares are added to. */
  readonly bias: number[];
  readonly #model: ModelData;
  readonly #trees: Omit<Attribution, "pairs" | "sums">;
  /** Roughly what a row costs, in nanoseconds. */
  readonly #rowCost: number = 1;

  constructor(model: ModelData) {
    const writer = new BranchWriter(scoringTrees(model));
    const { nodes, roots } = writer;
    const shares = new Float64Array(nodes.length / BRANCH.size);
    this.bias = model.baseScores.slice();
    let index = 0;
    for (const tree of weighedTrees(model)) {
      writer.add(tree, index);
      for (const [node, share] of tree.shares.entries()) shares[writer.placeOf(node)] = share;
      this.bias[tree.output] += tree.means[0];
      this.#rowCost += tree.shares.length * roots[index++ * ROOT.size + ROOT.depth];
    }
    const depths = roots.filter((_, at) => at % ROOT.size === ROOT.depth);
    const counts = new Set(depths.map((depth) => pointsFor(depth, writer.used.length)));
    const most = Math.max(0, ...counts);
    const rules = new Float64Array(most * (most + 1));
    for (const points of counts) rules.set(gaussRule(points), Math.abs(points * (points - 1)));
    this.used = model.linear ? [...model.schema.features.keys()] : writer.used;
    this.#model = model;
    this.#trees = { nodes, roots, sets: new Uint32Array(writer.sets), shares, rules };
  }

  /** The runs that each output has in the sums. */
  runs(pairs: boolean): number {
    const { length } = this.used;
    return pairs ? pairPlace(0, length, length) : length;
  }

  /** Works out the sums of all the rows, some at a time. */
  *each(engine: Engine, inputs: Inputs, pairs: boolean, visit: Visit): Steps<void> {
    const size = this.runs(pairs) * this.bias.length;
    requireRoom(size, "The model has too many features for their interactions");
    const cost = this.#rowCost * (pairs ? 3 : 1);
    const step = Math.min(Math.ceil(rowsPerCall(engine, cost) / 4), Math.ceil(RUN_VALUES / size));
    for (const range of size > 0 ? cutRows(inputs.rows, step) : []) {
      const rows = range[1] - range[0];
      const [values, sums] = [
        yield* readRun(engine, inputs, this.used, range),
        new Float64Array(size * rows),
      ];
      if (this.#model.linear) this.#addTerms(values, rows, sums);
      else yield* engine.run("attribute", cost * rows, values, rows, { ...this.#trees, pairs, sums });
      visit(range, sums);
    }
  }

  /** Row by row and output by output: each feature's SHAP value, and then the bias. */
  *values(engine: Engine, inputs: Inputs): Steps<Float64Array> {
    const [{ used, bias }, width] = [this, this.#model.schema.features.length + 1];
    const out = this.#withBias(inputs.rows, width);
    yield* this.each(engine, inputs, false, ([begin, end], sums) => {
      for (let run = 0, from = 0; from < sums.length; run++) {
        const place = Math.floor(run / used.length) * width + used[run % used.length];
        for (let row = begin; row < end; row++) out[row * bias.length * width + place] = sums[from++];
      }
    });
    return out;
  }

  /** The same with a square of them, whose lines add up to the SHAP values. Its last cell is the bias. */
  *interactions(engine: Engine, inputs: Inputs): Steps<Float64Array> {
    const [{ used, bias }, width, runs] = [this, this.#model.schema.features.length + 1, this.runs(true)];
    const out = this.#withBias(inputs.rows, width * width);
    yield* this.each(engine, inputs, true, ([begin, end], sums) => {
      const rows = end - begin;
      for (let square = 0; square < rows * bias.length; square++) {
        const first = (square % bias.length) * runs * rows + Math.floor(square / bias.length);
        for (let one = 0; one < used.length; one++) {
          const line = ((begin * bias.length + square) * width + used[one]) * width;
          let rest = sums[first + one * rows];
          for (let other = 0; other < used.length; other++) {
            if (other === one) continue;
            out[line + used[other]] = sums[first + pairPlace(one, other, used.length) * rows] / 2;
            rest -= out[line + used[other]];
          }
          out[line + used[one]] = rest;
        }
      }
    });
    return out;
  }

  #withBias(rows: number, size: number): Float64Array {
    const { bias } = this;
    requireRoom(rows * bias.length * size, "Explain fewer rows at a time");
    const out = new Float64Array(rows * bias.length * size);
    for (let at = 0; at < rows * bias.length; at++) out[(at + 1) * size - 1] = bias[at % bias.length];
    return out;
  }

  /** A linear model keeps no means, so each feature gets its whole term, as in XGBoost. */
  #addTerms(values: Float64Array, rows: number, sums: Float64Array): void {
    const { schema, linear } = this.#model;
    for (const [output, weights] of linear?.weights.entries() ?? []) {
      const own = sums.subarray((output * sums.length) / this.bias.length);
      for (let place = 0, first = 0; place < this.used.length; first += termCount(schema.features[place++])) {
        for (let at = place * rows; at < (place + 1) * rows; at++) {
          if (Number.isNaN(values[at])) own[at] = weights[first];
          else
            own[at] = schema.features[place].categories
              ? weights[first + 1 + values[at]]
              : weights[first + 1] * values[at];
        }
      }
    }
  }
}
