// Learning gradient boosting: how the number of trees, the learning rate and the depth change accuracy.
// Run it with `node examples/gradient-boosting.ts`. It writes its charts to the current folder.
import { readTable } from "boostwood";
import { accuracyScore, f1Score, GradientBoostingClassifier, trainTestSplit } from "boostwood/estimators";
import { plotLines } from "boostwood/plot";

const { target, ...X } = await readTable(new URL("data/breast-cancer.csv", import.meta.url));
const { xTrain, xTest, yTrain, yTest } = trainTestSplit(X, target as Float64Array, {
  testSize: 0.2,
  randomState: 0,
});

const booster = new GradientBoostingClassifier({
  nEstimators: 50,
  learningRate: 1,
  maxDepth: 1,
  randomState: 0,
});
await booster.fit(xTrain, yTrain);
const predicted = booster.predict(xTest);
console.log("accuracy", accuracyScore(yTest, predicted).toFixed(6));
for (const average of ["micro", "macro"] as const)
  console.log(`${average} F1`, f1Score(yTest, predicted, { average }).toFixed(6));
console.log(
  "probability of class 1",
  ...booster
    .predictProba(xTest)
    .slice(0, 3)
    .map(([, share]) => share.toPrecision(9)),
);

const ranges = {
  nEstimators: [10, 30, 50, 70, 90],
  learningRate: [0.1, 0.5, 1, 3, 5],
  maxDepth: [1, 2, 3, 5, 8],
};
for (const [name, values] of Object.entries(ranges)) {
  console.log(`\n${name.padEnd(12)}  training    test`);
  const lines = ["training", "test"].map((side) => ({ name: side, x: values, y: [] as number[] }));
  for (const value of values) {
    const fitted = await booster
      .clone()
      .setParams({ [name]: value })
      .fit(xTrain, yTrain);
    const [training, test] = [fitted.score(xTrain, yTrain), fitted.score(xTest, yTest)];
    console.log(`${String(value).padEnd(12)}    ${training.toFixed(4)}  ${test.toFixed(4)}`);
    lines[0].y.push(training);
    lines[1].y.push(test);
  }
  await plotLines(lines, { xTitle: name, yTitle: "accuracy" }).save(`accuracy-by-${name}.png`);
}
