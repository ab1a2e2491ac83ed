import { termCount } from "../../model/linear-terms.ts";
import type { ModelData } from "../../model/model-data.ts";
import { type Layout, layoutOf } from "./columns.ts";
import { float32Fault, rangeFault } from "./float32.ts";
import { type ExportLink, exportLink } from "./link.ts";
import { matrixNotes } from "./notes.ts";
import { Graph } from "./onnx-graph.ts";
import { levelNumbers, markMissing, pickColumns, type Source } from "./onnx-inputs.ts";
import { treeScores } from "./onnx-trees.ts";
import { exportTrees } from "./trees.ts";
import { refusal, type Writer } from "./writer.ts";

/** Adds up a linear model's terms, as float32. */
function linearScores(source: Source, weights: number[][], baseScores: number[]): string {
  const { graph, type, features, layout } = source;
  const table = (terms: number[]) =>
    graph.constant(
      type,
      terms.flatMap((term) => weights.map((own) => own[term])),
      [terms.length, weights.length],
    );
  const firsts = [0];
  for (const [place, feature] of features.entries()) firsts.push(firsts[place] + termCount(feature));
  const parts = [graph.constant(type, baseScores)];
  const numeric = [...features.keys()].filter((place) => !features[place].categories);
  if (numeric.length > 0) {
    const cells = pickColumns(
      source,
      numeric.map((place) => layout.columns[place]),
    );
    const missing = graph.apply("IsNaN", [cells]);
    const present = graph.apply("Where", [missing, graph.constant(type, [0]), cells]);
    for (const [term, matrix] of [graph.cast(missing, type), present].entries())
      parts.push(graph.apply("MatMul", [matrix, table(numeric.map((place) => firsts[place] + term))]));
  }
  for (const [place, feature] of features.entries()) {
    if (!feature.categories) continue;
    const terms = Array.from({ length: termCount(feature) }, (_, term) => firsts[place] + term);
    parts.push(graph.apply("Flatten", [graph.apply("Gather", [table(terms), levelNumbers(source, place)])]));
  }
  return graph.cast(graph.apply("Sum", parts), "float32");
}

function applyLink(graph: Graph, raw: string, { name, scale }: ExportLink, outputs: number): void {
  const number = (value: number) => graph.constant("float32", [value], []);
  const scores = scale === 1 ? raw : graph.apply("Mul", [raw, number(scale)]);
  const held = () => graph.apply("Clip", [scores, number(0), number(1)]);
  const links: Record<ExportLink["name"], () => unknown> = {
    identity: () => scores,
    exponential: () => graph.apply("Exp", [scores]),
    // The Sigmoid operator of ONNX Runtime is only right to about 1e-7, which blurs small probabilities.
    sigmoid: () =>
      graph.apply("Reciprocal", [
        graph.apply("Add", [graph.apply("Exp", [graph.apply("Neg", [scores])]), number(1)]),
      ]),
    softmax: () => graph.apply("Softmax", [scores]),
    softplus: () => graph.apply("Softplus", [scores]),
    signedSquare: () => graph.apply("Mul", [scores, graph.apply("Abs", [scores])]),
    step: () => graph.cast(graph.apply("Greater", [scores, number(0)]), "float32"),
    sorted: () =>
      graph.apply("TopK", [scores, graph.constant("int64", [outputs])], { largest: { int: 0 } }, 2),
    exponentialLessOne: () => graph.apply("Sub", [graph.apply("Exp", [scores]), number(1)]),
    atLeastZero: () => graph.apply("Relu", [scores]),
    zeroToOne: held,
    shares() {
      const means = held();
      const sum = graph.apply("ReduceSum", [means, graph.constant("int64", [1])]);
      const isPositive = graph.apply("Greater", [sum, number(0)]);
      graph.apply("Where", [isPositive, graph.apply("Div", [means, sum]), number(1 / outputs)]);
    },
  };
  links[name]();
}

/** What a program needs to feed the model and to name its outputs, as JSON. */
function metadataOf({ schema, loss }: ModelData, { columns }: Layout): Record<string, string> {
  const { classes, positive, targets } = schema;
  const facts = {
    columns,
    classes,
    positive: positive === undefined ? undefined : classes?.[positive],
    targets,
    quantiles: loss.quantiles,
  };
  const spelled = (_: string, value: unknown) => (typeof value === "bigint" ? String(value) : value);
  return Object.fromEntries(
    Object.entries(facts)
      .filter(([, value]) => value !== undefined)
      .map(([key, value]) => [key, JSON.stringify(value, spelled)]),
  );
}

/** Writes an ONNX model with the input `features` and the output `prediction`. */
export const writeOnnx: Writer = (data, options) => {
  const { schema, baseScores, linear } = data;
  const { features } = schema;
  const outputs = baseScores.length;
  const layout = layoutOf(schema);
  const trees = linear ? [] : exportTrees(data);
  const outOfRange = rangeFault([baseScores, ...(linear?.weights ?? trees.map(({ value }) => value))]);
  if (outOfRange) throw refusal("onnx", outOfRange, linear ? ["js"] : ["lightgbm", "js"]);
  const merged =
    linear && features.some(({ type }) => type === "date")
      ? "float32 rounds dates by up to a minute"
      : float32Fault(schema, trees);
  const type = options.precision ?? (merged ? "float64" : "float32");

  const graph = new Graph();
  const matrix = graph.input({ name: "features", type, shape: ["rows", layout.width] });
  const source = { graph, matrix, type, features, layout };
  source.matrix = markMissing(source);
  let scores = linear
    ? linearScores(source, linear.weights, baseScores)
    : treeScores(source, trees, baseScores);
  if (schema.offset) {
    const shape = ["rows", outputs === 1 ? 1 : schema.offset.length || "offsets"];
    const offset = graph.input({ name: "offset", type, shape });
    scores = graph.apply("Add", [scores, type === "float32" ? offset : graph.cast(offset, "float32")]);
  }
  applyLink(graph, scores, exportLink(data, options.raw), outputs);

  const file = graph.finish(
    { name: "prediction", type: "float32", shape: ["rows", outputs] },
    metadataOf(data, layout),
  );
  const notes = matrixNotes(data, layout, [
    `Its input "features" is a matrix of ${type}, and its output is "prediction".`,
    merged && (type === "float64" ? `It takes float64 because ${merged}.` : `As allowed, ${merged}.`),
    schema.offset && `Give each row's offset in the input "offset".`,
  ]);
  return { parts: [file], precision: type, columns: layout.columns, notes };
};
