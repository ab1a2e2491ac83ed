import type { Feature } from "../../data/schema.ts";
import { floatAtLeast } from "../../numeric/float32.ts";
import type { ExportedColumn, Layout } from "./columns.ts";
import type { Graph } from "./onnx-graph.ts";

/** A graph that is being built, and the matrix of features in it. */
export interface Source {
  graph: Graph;
  matrix: string;
  type: "float32" | "float64";
  features: Feature[];
  layout: Layout;
}

/** The matrix with NaN for the values that an imported model counts as missing. */
export function markMissing({ graph, matrix, type, features, layout }: Source): string {
  if (!features.some(({ missingRange }) => missingRange)) return matrix;
  const inward = (end: number) => (type === "float32" ? floatAtLeast(end) : end);
  const lows = new Array<number>(layout.width).fill(Infinity);
  const highs = lows.map((low) => -low);
  for (const [place, { missingRange }] of features.entries()) {
    if (!missingRange) continue;
    lows[layout.columns[place].position] = inward(missingRange[0]);
    highs[layout.columns[place].position] = -inward(-missingRange[1]);
  }
  const within = graph.apply("And", [
    graph.apply("GreaterOrEqual", [matrix, graph.constant(type, lows)]),
    graph.apply("LessOrEqual", [matrix, graph.constant(type, highs)]),
  ]);
  return graph.apply("Where", [within, graph.constant(type, [NaN]), matrix]);
}

/** Some columns of the matrix. */
export function pickColumns({ graph, matrix }: Source, columns: ExportedColumn[]): string {
  const positions = columns.map(({ position }) => position);
  return graph.apply("Gather", [matrix, graph.constant("int64", positions)], { axis: { int: 1 } });
}

function wholeCodes({ graph, type }: Source, cells: string, { codes }: Feature): string {
  const asFloat = (value: string) => (type === "float32" ? value : graph.cast(value, "float32"));
  if (!codes) return asFloat(cells);
  if (codes.rule === "xgboost") return graph.apply("Floor", [asFloat(cells)]);
  const size = graph.apply("Floor", [graph.apply("Abs", [cells])]);
  return asFloat(graph.apply("Mul", [size, graph.apply("Sign", [cells])]));
}

/** A category's column as int64: 0 where it is missing, and else 1 more than its level's place. */
export function levelNumbers(source: Source, place: number): string {
  const { graph, features, layout } = source;
  const { other } = features[place];
  const { codes = [] } = layout.columns[place];
  const cells = wholeCodes(source, pickColumns(source, [layout.columns[place]]), features[place]);
  const unknown = other === undefined ? 0 : other + 1;
  // The operator needs at least one key.
  const numbers = graph.apply("LabelEncoder", [cells], {
    keys_floats: { floats: [-1, ...codes] },
    values_int64s: { ints: [unknown, ...codes.map((_, level) => level + 1)] },
    default_int64: { int: unknown },
  });
  if (unknown === 0) return numbers;
  return graph.apply("Where", [graph.apply("IsNaN", [cells]), graph.constant("int64", [0]), numbers]);
}
