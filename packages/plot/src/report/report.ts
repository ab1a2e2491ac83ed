import { type EvaluateFileOptions, type Input, type Model, toolkit } from "@boostwood/core";
import { EXPLAINED_ROWS } from "../explanation.ts";
import { html, page } from "./html.ts";
import { drivers, quality, trained } from "./sections.ts";

/** The charts of quality are drawn from at most so many rows. */
const MOST_OUTCOMES = 50_000;

/**
 * One self-contained HTML page on what a model is, how good it is on some files, and what drives it. The files are read once, and need
 * not fit in memory.
 *
 * @example
 * await writeFile("report.html", await report(model, "test.csv"));
 */
export async function report(
  model: Model<object>,
  input: Input,
  { title, ...options }: Omit<EvaluateFileOptions, "rounds"> & { title?: string } = {},
): Promise<string> {
  const sample = await toolkit.sampleFile(model, input, options, {
    outcomes: MOST_OUTCOMES,
    explained: EXPLAINED_ROWS,
  });
  const subject = model.target ?? model.targets?.join(", ") ?? options.target;
  const body = html`${trained(model)}${await quality(model, sample)}${await drivers(model, sample)}`;
  return page(title ?? (subject === undefined ? "Model report" : `A model of ${subject}`), body);
}
