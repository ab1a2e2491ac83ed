// Held-out losses, by formulas that none of the libraries supplies.

const log = (p) => Math.log(Math.max(1e-16, p));
const entropy = (p, y) => -y * log(p) - (1 - y) * log(1 - p);

const TERMS = {
  squared: (p, y) => (p - y) ** 2,
  absolute: (p, y) => Math.abs(p - y),
  huber: (p, y, { huberDelta = 1 }) => huberDelta ** 2 * (Math.hypot(1, (p - y) / huberDelta) - 1),
  quantile: (p, y, { quantiles }, output) => (y - p) * ([quantiles].flat()[output] - Number(y < p)),
  mape: (p, y) => Math.abs(p / y - 1),
  squaredLog: (p, y) => (log(1 + p) - log(1 + y)) ** 2,
  poisson: (p, y) => 2 * (y * (log(y) - log(p)) - y + p),
  gamma: (p, y) => 2 * (log(p / y) + y / p - 1),
  tweedie: (p, y) => (4 * (Math.sqrt(p) - Math.sqrt(y)) ** 2) / Math.sqrt(p),
  binary: entropy,
  crossEntropy: entropy,
  focal: (p, y) => (y - p) ** 2 * entropy(p, y),
};

/** One less the mean NDCG of the first ten ranks. */
function rankingLoss(p, { y, group }) {
  const queries = [];
  for (const [row, query] of group.entries()) queries[query] = [...(queries[query] ?? []), row];
  const gain = (rows, by) =>
    rows
      .toSorted((a, b) => by[b] - by[a])
      .slice(0, 10)
      .reduce((sum, row, rank) => sum + (2 ** y[row] - 1) / Math.log2(rank + 2), 0);
  return (
    queries.reduce((sum, rows) => sum + (gain(rows, y) > 0 ? 1 - gain(rows, p) / gain(rows, y) : 0), 0) /
    queries.length
  );
}

/** The loss of the objective in `options`, for predictions that are stored row by row. */
export function heldOutLoss(p, { test, targets = 1, byMedian }, options) {
  const { objective } = options;
  if (objective === "lambdarank") return rankingLoss(p, test);
  if (byMedian) return p.map((value, row) => Math.abs(value - test.y[row])).sort()[p.length >> 1];
  const outputs = p.length / test.y.length;
  if (objective === "multiclass")
    return test.y.reduce((sum, label, row) => sum - log(p[row * outputs + label]), 0) / test.y.length;
  const term = (at) =>
    TERMS[objective](p[at], test.y[targets > 1 ? at : Math.floor(at / outputs)], options, at % outputs);
  const mean = p.reduce((sum, _, at) => sum + term(at), 0) / p.length;
  return objective.startsWith("squared") ? Math.sqrt(mean) : mean;
}
