import { LevelIndex } from "../data/level-index.ts";
import type { Label } from "../data/schema.ts";
import { BoostwoodError, quoteList } from "../error.ts";
import type { ModelData } from "../model/model-data.ts";
import { taskOf } from "../objectives/problem.ts";

/** Where one output of a model is among another's: that output, or for the other of two classes 1 less it. */
interface Counterpart {
  output: number;
  complement?: boolean;
}

/** The error for two models whose predictions are not of one thing. */
export function incomparable(reason: string): BoostwoodError {
  return new BoostwoodError(`The two models cannot be compared: ${reason}.`);
}

function matchClasses(model: ModelData, baseline: ModelData, own: Label[], other: Label[]): Counterpart[] {
  const places = own.map((label) => LevelIndex.of(other).find(label));
  const isImported = model.schema.imported || baseline.schema.imported;
  const advice = isImported ? `. Name an imported model's with option "classes"` : "";
  if (own.length !== other.length || places.includes(NaN) || new Set(places).size < places.length)
    throw incomparable(
      `the model's classes are ${quoteList(own)}, and the baseline's are ${quoteList(other)}${advice}`,
    );
  const wanted = model.baseScores.length === 1 ? [places[model.schema.positive ?? 1]] : places;
  return wanted.map((place) =>
    baseline.baseScores.length === 1
      ? { output: 0, complement: place !== baseline.schema.positive }
      : { output: place },
  );
}

function quantilesOf({ objective, loss }: ModelData): number[] {
  return objective === "quantile" ? [loss.quantiles ?? []].flat() : [];
}

function matchOutputs(model: ModelData, baseline: ModelData): Counterpart[] {
  const [own, other] = [model.schema, baseline.schema];
  if (own.classes && other.classes) return matchClasses(model, baseline, own.classes, other.classes);
  const tasks = [model, baseline].map(({ schema, objective }) => taskOf({ ...schema, objective }));
  if (tasks[0] !== tasks[1])
    throw incomparable(`the model's task is ${tasks[0]}, and the baseline's is ${tasks[1]}`);
  // A median estimates the same centre as a mean does; no other quantile does.
  const quantiles = [model, baseline].map((each) => quantilesOf(each).join(", ") || "0.5");
  if (quantiles[0] !== quantiles[1]) {
    const said = quantiles.map((list) => (list === "0.5" ? "a central value" : `the quantiles ${list}`));
    throw incomparable(`the model predicts ${said[0]}, and the baseline ${said[1]}`);
  }
  const [count, otherCount] = [own, other].map(({ targets }) => targets?.length ?? 1);
  if (count !== otherCount)
    throw incomparable(`the model has ${count} targets, and the baseline ${otherCount}`);
  const byName = own.targets?.map((name) => other.targets?.indexOf(name) ?? -1);
  if (byName && !byName.includes(-1)) return byName.map((output) => ({ output }));
  // An imported model's targets have only their order.
  if (byName && !own.imported && !other.imported)
    throw incomparable(
      `the model predicts ${quoteList(own.targets ?? [])}, and the baseline ${quoteList(other.targets ?? [])}`,
    );
  return model.baseScores.map((_, output) => ({ output }));
}

/** What puts a baseline's predictions into the form of a model's, or nothing if they have it. It refuses unlike models. */
export function alignmentOf(
  model: ModelData,
  baseline: ModelData,
): ((predictions: Float64Array) => Float64Array) | undefined {
  const counterparts = matchOutputs(model, baseline);
  const [from, to] = [baseline.baseScores.length, counterparts.length];
  if (from === to && counterparts.every(({ output, complement }, at) => output === at && !complement))
    return undefined;
  return (predictions) => {
    const rows = predictions.length / from;
    const aligned = new Float64Array(rows * to);
    for (const [at, { output, complement }] of counterparts.entries()) {
      for (let row = 0; row < rows; row++) {
        const value = predictions[row * from + output];
        aligned[row * to + at] = complement ? 1 - value : value;
      }
    }
    return aligned;
  };
}
