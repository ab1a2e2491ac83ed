import { BoostwoodError, Model, type Table, toolkit } from "@boostwood/core";
import { type Estimator, linspace, type Targets } from "@boostwood/estimators";
import { amount, Chart, type ChartOptions, colourBy, readOptions, thin } from "./chart.ts";
import { labelsOf, shorten } from "./text.ts";

/** The classifier is asked at so many places along each side. */
const STEPS = 140;

/** Some room beyond the rows, as a share of their span. */
const MARGIN = 0.08;

function edgesOf(values: Float64Array): number[] {
  const sorted = values.filter(Number.isFinite).sort();
  const [low, high] = [sorted[0] ?? 0, sorted.at(-1) ?? 0];
  const room = MARGIN * (high - low) || 1;
  return linspace(low - room, high + room, STEPS + 1);
}

/** Where a fitted classifier of two columns predicts each class, with some rows on top. */
export function plotDecisionRegions(
  classifier: Estimator | Model<object>,
  X: Table,
  y: Targets,
  options: ChartOptions = {},
): Chart {
  const table = toolkit.openTable(X);
  if (table.names.length !== 2 || y.length !== table.rows)
    throw new BoostwoodError(
      `Decision regions need a table of 2 columns, not ${table.names.length}, and a class for each row.`,
    );
  if (!classifier.classes) throw new BoostwoodError("Decision regions need a fitted classifier.");
  const cells = table.read([0, 1]).map((column) => toolkit.readNumbers(table, column));
  const [across, up] = cells.map(edgesOf);
  const middle = (edges: number[], at: number) => (edges[at] + edges[at + 1]) / 2;
  const points = Array.from({ length: STEPS * STEPS }, (_, at) => [
    middle(across, at % STEPS),
    middle(up, Math.floor(at / STEPS)),
  ]);
  const isNamed = table.layout !== "positions";
  const grid = isNamed
    ? Object.fromEntries(table.names.map((name, at) => [name, points.map((point) => point[at])]))
    : points;
  const guesses =
    classifier instanceof Model ? classifier.predictClass(grid) : (classifier.predict?.(grid) ?? []);
  const classes = [...new Set([...Array.from(y), ...Array.from(guesses)])].sort((a, b) => (a < b ? -1 : 1));
  const names = new Map(labelsOf(classes, 10).map((name, at) => [classes[at], name]));
  const runs = [];
  for (let at = 0, begin = 0; at < points.length; at++) {
    if ((at + 1) % STEPS > 0 && guesses[at + 1] === guesses[at]) continue;
    const line = Math.floor(at / STEPS);
    runs.push({
      x: across[begin % STEPS],
      x2: across[(at % STEPS) + 1],
      y: up[line],
      y2: up[line + 1],
      name: names.get(guesses[at]),
    });
    begin = at + 1;
  }
  const [x, side] = [across, up].map((edges, at) =>
    amount("xy"[at], shorten(isNamed ? table.names[at] : `column ${at}`, 24), {
      scale: { domain: [edges[0], edges[STEPS]], nice: false, zero: false },
      axis: { grid: false },
    }),
  );
  const color = colourBy("name", [...names.values()]);
  const dots = thin(
    Array.from(y, (label, row) => ({ x: cells[0][row], y: cells[1][row], name: names.get(label) })),
  );
  const layer = [
    {
      data: { values: runs },
      mark: { type: "rect", opacity: 0.25 },
      encoding: { x, y: side, x2: { field: "x2" }, y2: { field: "y2" }, color },
    },
    {
      data: { values: dots },
      mark: { type: "circle", size: 36, opacity: 1, stroke: "white", strokeWidth: 0.5 },
      encoding: { x, y: side, color },
    },
  ];
  // Each line of the grid is a whole number of pixels high, so that no seams show.
  return new Chart({ title: "Decision regions", width: 340, height: 2 * STEPS, layer }, readOptions(options));
}
