import { BoostwoodError, type Feature, type Label, type Model, toolkit } from "@boostwood/core";
import { shorten } from "./text.ts";

const { quote, quoteList, total } = toolkit;

/** So many rows are explained for a chart. */
export const EXPLAINED_ROWS = 1000;

/** One output's SHAP values for some rows. */
export class Explanation {
  readonly features: Feature[];
  readonly rows: toolkit.SampledRow[];
  /** What the values are values of. */
  readonly unit: string;
  readonly #first: number;

  /** Unless it is named, the output is that which the features move most. */
  constructor(model: Model<object>, rows: toolkit.SampledRow[], wanted?: Label) {
    if (rows.length === 0) throw new BoostwoodError("There are no rows to explain.");
    this.features = model.features;
    this.rows = rows;
    const width = this.features.length + 1;
    const names = (model.task === "multiclass" ? model.classes : model.outputs) ?? [
      model.positive ?? model.target ?? "the target",
    ];
    const sizes = names.map((_, at) =>
      total(rows.map(({ shap }) => total(shap.slice(at * width, (at + 1) * width - 1).map(Math.abs)))),
    );
    const output =
      wanted === undefined ? sizes.indexOf(Math.max(...sizes)) : names.map(String).indexOf(String(wanted));
    if (output < 0)
      throw new BoostwoodError(
        `Option "output" is ${quote(wanted)}, but the model scores ${quoteList(names)}.`,
      );
    this.#first = output * width;
    const scales: Record<string, string> = {
      binary: "log odds",
      multilabel: "log odds",
      probability: "log odds",
      multiclass: "score",
      ranking: "score",
    };
    const scale = /poisson|gamma|tweedie/.test(model.objective) ? "log" : scales[model.task];
    this.unit = `${scale ? `${scale} of ` : ""}${shorten(names[output], 12)}`;
  }

  /** A feature's value in each row. The place after the last feature has the bias. */
  shapOf(feature: number): number[] {
    return this.rows.map(({ shap }) => shap[this.#first + feature]);
  }

  /** The features' places, by the mean size of their values. */
  get ranked(): number[] {
    const sizes = this.features.map((_, at) => total(this.shapOf(at).map(Math.abs)));
    return [...sizes.keys()].sort((a, b) => sizes[b] - sizes[a]);
  }
}
