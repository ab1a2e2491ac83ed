// Selecting and stacking models. Run it with `node examples/stacking.ts`. It writes stack.bin and its charts to the current folder.
import { execFileSync } from "node:child_process";
import { readTable } from "boostwood";
import {
  ColumnSelector,
  classificationReport,
  crossValScore,
  type Estimator,
  GaussianNB,
  GridSearchCV,
  KNeighborsClassifier,
  LogisticRegression,
  learningCurve,
  makePipeline,
  Pipeline,
  RandomForestClassifier,
  StackingClassifier,
  StandardScaler,
  StratifiedShuffleSplit,
  SVC,
  trainTestSplit,
  VotingClassifier,
} from "boostwood/estimators";
import { plotDecisionRegions, plotImportance, plotLearningCurve } from "boostwood/plot";

async function load(name: string) {
  const { target, ...X } = await readTable(new URL(`data/${name}.csv`, import.meta.url));
  return { X, y: target as Float64Array };
}

/** A mean and one standard deviation. */
function band(scores: number[]): string {
  const mean = (values: number[]) => values.reduce((sum, value) => sum + value) / values.length;
  const spread = Math.sqrt(mean(scores.map((score) => (score - mean(scores)) ** 2)));
  return `${mean(scores).toFixed(3)} ± ${spread.toFixed(3)}`;
}

// Choose a linear model's penalty, and judge it on rows that the search did not see.
const cancer = await load("breast-cancer");
const { xTrain, xTest, yTrain, yTest } = trainTestSplit(cancer.X, cancer.y, {
  stratify: cancer.y,
  randomState: 0,
});
const pipeline = new Pipeline([
  ["scale", new StandardScaler()],
  ["model", new LogisticRegression()],
]);
const cv = new StratifiedShuffleSplit({ nSplits: 10, testSize: 0.2, randomState: 0 });
const search = await new GridSearchCV(pipeline, { model__C: [0.01, 0.1, 1, 10, 100] }, { cv }).fit(
  xTrain,
  yTrain,
);
console.log("best", search.bestParams, search.bestScore.toFixed(4));
console.log(classificationReport(yTest, search.predict(xTest), { targetNames: ["malignant", "benign"] }));

const { model } = search.bestEstimator.namedSteps;
const weights = Object.keys(xTrain)
  .map((name, at) => ({ name, weight: model.coef[0][at] }))
  .sort((a, b) => b.weight - a.weight);
for (const { name, weight } of [...weights.slice(0, 3), ...weights.slice(-3)])
  console.log(weight.toFixed(2).padStart(6), name);
const bars = weights.map(({ name, weight }) => ({ feature: name, importance: weight }));
await plotImportance(bars, { title: "The largest weights", top: 12 }).save("weights.png");

// A gap that stays wide means overfitting. Two low scores that meet mean underfitting.
const curve = await learningCurve(search.bestEstimator, cancer.X, cancer.y, { cv });
console.log("\nrows  training       test");
for (const [at, rows] of curve.trainSizes.entries())
  console.log(`${String(rows).padStart(4)}  ${band(curve.trainScores[at])}  ${band(curve.testScores[at])}`);
await plotLearningCurve(curve).save("learning-curve.png");

// Vote and stack on iris.
const { X, y } = await load("iris");
const forest = new RandomForestClassifier({ randomState: 1 });
const bases = [new KNeighborsClassifier({ nNeighbors: 1 }), forest, new GaussianNB()];
const onColumns = [
  [0, 2],
  [1, 2, 3],
  [2, 3],
].map((columns, at) => makePipeline(new ColumnSelector(columns), bases[at].clone()));
const stack = new StackingClassifier(bases, { finalEstimator: new LogisticRegression(), useProbas: true });
const ensembles: Record<string, Estimator> = {
  "soft vote": new VotingClassifier([new LogisticRegression(), forest, new SVC({ probability: true })], {
    voting: "soft",
    weights: [2, 1, 1],
  }),
  "stack on labels": stack.clone().setParams({ useProbas: false }),
  "stack on probabilities": stack,
  "stack on own columns": new StackingClassifier(onColumns),
};
console.log();
for (const [name, ensemble] of Object.entries(ensembles))
  console.log(name.padEnd(23), band(await crossValScore(ensemble, X, y)));

const pair = Object.fromEntries(Object.entries(X).filter((_, at) => at === 0 || at === 2));
const vote = ensembles["soft vote"];
await vote.fit(pair, y);
await plotDecisionRegions(vote, pair, y).save("decision-regions.png");

await (await stack.fit(X, y)).save("stack.bin");
const program = `import { loadEstimator } from "${import.meta.resolve("boostwood/estimators")}";
  const stack = await loadEstimator("stack.bin");
  console.log(stack.predict([[5.1, 3.5, 1.4, 0.2], [5.9, 3, 4.2, 1.5], [6.5, 3, 5.8, 2.2]]).join(" "));`;
console.log(
  "\nin a new process:",
  execFileSync(process.execPath, ["-e", program], { encoding: "utf8" }).trim(),
);
