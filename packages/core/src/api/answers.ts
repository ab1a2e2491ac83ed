import type { Label } from "../data/schema.ts";
import { likeliest } from "../metrics/accuracy.ts";
import type { ModelData } from "../model/model-data.ts";

/** What a classifier says about one row. */
export interface ClassPrediction {
  class: Label;
  /** By label, written as text. */
  probabilities: Record<string, number>;
}

/** With several targets or quantiles, their names. */
export function outputNames({ schema, loss }: ModelData): string[] | undefined {
  const quantiles = [loss.quantiles].flat();
  return quantiles.length > 1 ? quantiles.map(String) : schema.targets?.slice();
}

/** Puts a model's predictions in the terms of its classes and outputs. */
export class Answers {
  readonly #outputs: number;
  readonly #threshold?: number;
  /** Of two classes that share one probability, the place of the one that it is for. */
  readonly #positive?: number;
  /** The classes in the order that `likeliest` numbers them. */
  readonly #ranked?: Label[];
  readonly #names: string[];
  /** An object with those names. Copying it is far quicker than adding them to a new one. */
  readonly #blank: Record<string, number>;

  constructor(data: ModelData) {
    const { classes, positive = 1 } = data.schema;
    this.#outputs = data.baseScores.length;
    this.#threshold = data.threshold;
    this.#positive = classes && this.#outputs === 1 ? positive : undefined;
    this.#ranked = this.#positive === 0 ? classes?.toReversed() : classes;
    this.#names = classes?.map(String) ?? outputNames(data) ?? [];
    this.#blank = Object.fromEntries(this.#names.map((name) => [name, NaN]));
  }

  /** Each row's likeliest class. */
  labels(predictions: Float64Array): Label[] {
    const ranked = this.#ranked ?? [];
    const chosen = new Array<Label>(predictions.length / this.#outputs);
    for (let row = 0; row < chosen.length; row++)
      chosen[row] = ranked[likeliest(predictions, this.#outputs, row, this.#threshold)];
    return chosen;
  }

  /** Each row's probability of every class. */
  byClass(predictions: Float64Array): Float64Array {
    const positive = this.#positive;
    if (positive === undefined) return predictions;
    const all = new Float64Array(2 * predictions.length);
    for (let row = 0; row < predictions.length; row++) {
      all[2 * row + positive] = predictions[row];
      all[2 * row + 1 - positive] = 1 - predictions[row];
    }
    return all;
  }

  /** One row's value, its values by name, or its class and probabilities. */
  ofRow(predictions: Float64Array): number | Record<string, number> | ClassPrediction {
    const ranked = this.#ranked;
    if (!ranked && predictions.length === 1) return predictions[0];
    const named = { ...this.#blank };
    const names = this.#names;
    const positive = this.#positive;
    if (positive === undefined) for (let at = 0; at < names.length; at++) named[names[at]] = predictions[at];
    else {
      named[names[positive]] = predictions[0];
      named[names[1 - positive]] = 1 - predictions[0];
    }
    return ranked
      ? { class: ranked[likeliest(predictions, this.#outputs, 0, this.#threshold)], probabilities: named }
      : named;
  }
}
