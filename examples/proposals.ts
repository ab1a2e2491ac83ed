// How well quantile proposals stand in for exact splits. Run it with `node examples/proposals.ts`; it writes proposals.png.
import { Dataset, type TrainOptions, train } from "boostwood";
import { type Line, plotLines } from "boostwood/plot";
import { random } from "./data/made-up.ts";

function draw(rows: number) {
  const X = Array.from({ length: rows }, () => Array.from({ length: 6 }, random));
  const labels = X.map(([a, b, c]) =>
    Number(Math.sin(14 * a) + 8 * (b - 0.5) * (c - 0.3) + 3 * random() > 1.5),
  );
  return Dataset.from(X, { labels });
}

const [data, validation] = [draw(20_000), draw(10_000)];
const methods: Record<string, TrainOptions> = {
  exact: { treeMethod: "exact" },
  "global, coarse": { treeMethod: "approx", proposal: "global", sketchEpsilon: 0.3 },
  "global, fine": { treeMethod: "approx", proposal: "global", sketchEpsilon: 0.02 },
  "local, coarse": { treeMethod: "approx", proposal: "local", sketchEpsilon: 0.3 },
  "local, fine": { treeMethod: "approx", proposal: "local", sketchEpsilon: 0.02 },
};
const lines: Line[] = [];
for (const [name, options] of Object.entries(methods)) {
  const y: number[] = [];
  await train(data, {
    ...options,
    preset: "plain",
    learningRate: 0.1,
    rounds: 60,
    metric: "auc",
    validation,
    onRound: ({ scores }) => void y.push(scores[0].auc as number),
  });
  lines.push({ name, x: y.map((_, round) => round + 1), y });
  console.log(name.padEnd(15), y.at(-1)?.toFixed(4));
}
await plotLines(lines, { xTitle: "round", yTitle: "test AUC", log: false }).save("proposals.png");
