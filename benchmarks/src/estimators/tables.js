// The seeded tables of the recorded cases. Features are float32 values with no ties, unless a name says otherwise.
import { seeded, times } from "../../../packages/core/test/support/samples.js";

const random = seeded(7);
const bell = () => Math.fround(2 * (random() + random() + random()) - 3);
const signal = (row) => row[0] - 0.8 * row[1] + row[2] * row[3] + 0.5 * row[4];
const mapCells = (rows, change) => rows.map((row) => row.map(change));

function sample(rows) {
  const X = times(rows, () => times(5, bell));
  const amounts = X.map((row) => signal(row) + 0.7 * bell());
  const threes = amounts.map((amount) => Number(amount > -0.7) + Number(amount > 0.9));
  const words = times(rows, () => [
    ["red", "blue", "green"][Math.floor(3 * random())],
    random() < 0.5 ? "no" : "yes",
  ]);
  return {
    X,
    gappy: mapCells(X, (cell, column) => (column < 3 && random() < 0.2 ? NaN : cell)),
    sparse: mapCells(X, (cell) => (Math.abs(cell) < 0.6 ? 0 : cell)),
    tied: mapCells(X, (cell, column) =>
      column === 1 && random() < 0.2 ? NaN : Math.sign(Math.round(cell)) || 0,
    ),
    words,
    amounts,
    counts: amounts.map((amount) => 1 + Math.abs(amount) * 3),
    twos: amounts.map((amount) => Number(amount > 0.3)),
    threes,
    names: threes.map((own) => ["low", "middle", "high"][own]),
    spaced: threes.map((own) => [3, 4, 9][own]),
    weights: times(rows, () => 0.2 + 2 * random()),
    groups: times(rows, () => Math.floor(12 * random() * random())),
  };
}

const suffixed = (suffix, tables) =>
  Object.fromEntries(Object.entries(tables).map(([name, table]) => [name + suffix, table]));

const few = sample(40);
const shares = few.threes
  .map((own) => times(3, (at) => 0.05 + random() + 0.4 * (at === own)))
  .map((row) => row.map((share) => share / (row[0] + row[1] + row[2])));

/** Rows to learn from; `…New` to predict; `…Many` to score on; and `…Few`, with some predictions, to split and to measure. */
export const TABLES = {
  ...sample(300),
  ...suffixed("New", sample(8)),
  ...suffixed("Many", sample(1000)),
  ...suffixed("Few", few),
  shares,
  scores: few.twos.map((own) => Math.round(10 * (0.05 + 0.6 * random() + 0.3 * own)) / 10),
  guessedTwos: few.twos.map((own) => (random() < 0.3 ? 1 - own : own)),
  guessedThrees: shares.map((row) => row.indexOf(Math.max(...row))),
  guessedNames: few.names.map((own) => (own === "high" || random() < 0.2 ? "low" : own)),
  guessedCounts: few.counts.map((own) => own * (0.5 + random())),
};
