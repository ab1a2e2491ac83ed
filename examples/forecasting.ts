// Forecasting business volume. Run it with `node examples/forecasting.ts`; it writes its files to the current folder.
// It makes up daily and hourly rentals, unless it is given files with the columns ds and y:
//   node examples/forecasting.ts daily.csv hourly.csv
import { writeFile } from "node:fs/promises";
import "@tensorflow/tfjs-backend-cpu";
import * as tf from "@tensorflow/tfjs-core";
import { initializers, layers, sequential } from "@tensorflow/tfjs-layers";
import { BaseEstimator, GradientBoostingRegressor, RandomForestRegressor } from "boostwood/estimators";
import { plotBacktest, plotForecast } from "boostwood/plot";
import {
  ARIMA,
  AutoForecaster,
  backtest,
  Panel,
  RegressionForecaster,
  type RegressionParams,
  SeasonalNaive,
} from "boostwood/timeseries";
import { bankVolumes, rentals } from "./data/made-up.ts";

/** Any regressor plugs in. This one reads a row's lags, the oldest first, as a sequence. */
class Lstm extends BaseEstimator<{ epochs: number }> {
  #network = sequential();

  constructor({ epochs = 4 } = {}) {
    super({ epochs });
  }

  async fit(X: number[][], y: number[]) {
    const seeded = { kernelInitializer: initializers.glorotUniform({ seed: 1 }) };
    const memory = layers.lstm({
      ...seeded,
      recurrentInitializer: seeded.kernelInitializer,
      units: 6,
      inputShape: [7, 1],
    });
    this.#network = sequential({ layers: [memory, layers.dense({ ...seeded, units: 1 })] });
    this.#network.compile({ optimizer: tf.train.adam(0.03), loss: "meanSquaredError" });
    await this.#network.fit(this.#sequences(X), tf.tensor1d(y), {
      epochs: this.params.epochs,
      batchSize: 128,
      shuffle: false,
      verbose: 0,
    });
    return this;
  }

  predict(X: number[][]) {
    return tf.tidy(() => (this.#network.predict(this.#sequences(X)) as tf.Tensor).dataSync());
  }

  #sequences(X: number[][]) {
    return tf.tensor3d(
      X.map((row) =>
        row
          .slice(0, 7)
          .map((lag) => [lag])
          .reverse(),
      ),
    );
  }
}

const regression = (params: Partial<RegressionParams>) =>
  new RegressionForecaster({ transforms: ["log", "scale"], ...params });
const roles = { time: "ds", target: "y", holidays: "US" };

for (const [at, [step, count, horizon]] of (
  [
    ["day", 730, 28],
    ["hour", 1000, 48],
  ] as const
).entries()) {
  const path = process.argv[2 + at];
  const panel = path ? await Panel.fromFile(path, roles) : Panel.from(rentals(count, step), roles);
  const [season] = panel.seasons;
  const rivals = {
    "seasonal naive": new SeasonalNaive(),
    ARIMA: new ARIMA(),
    "random forest": regression({ regressor: new RandomForestRegressor({ nEstimators: 40 }) }),
    "classic boosting": regression({ regressor: new GradientBoostingRegressor() }),
    "tree booster": regression({}),
    "DART booster": regression({ booster: { booster: "dart", rounds: 100 } }),
    "linear booster": regression({ booster: { booster: "linear", rounds: 100 } }),
    LSTM: regression({ regressor: new Lstm(), transforms: ["log", { difference: season }, "scale"] }),
    automatic: new AutoForecaster(),
  };
  console.log(`\n${`by the ${step}`.padEnd(18)} MASE`);
  const results = [];
  for (const [name, forecaster] of Object.entries(rivals)) {
    const result = await backtest(forecaster, panel, { horizon, windows: 3, refit: 0 });
    console.log(name.padEnd(17), result.scores.mase.toFixed(3));
    results.push({ name, forecaster, result });
  }
  const [winner] = results.sort((a, b) => a.result.scores.mase - b.result.scores.mase);
  await plotBacktest(winner.result, { title: winner.name }).save(`backtest-${step}.png`);
  await (await (await winner.forecaster.fit(panel, { horizon })).predict()).save(`submission-${step}.csv`);
}

// Bank branches by the half hour, scored by MAPE. The fortnight has a holiday, and a Sunday and a Saturday that are worked.
const { past = [], coming = [] } = Object.groupBy(bankVolumes("2024-05-11"), ({ date }) =>
  date < "2024-04-28" ? "past" : "coming",
);
const banks = Panel.from(past, {
  id: ["branch", "post"],
  time: ["date", "slot"],
  target: "volume",
  holidays: "CN",
});
const forecaster = await new AutoForecaster().fit(banks, { horizon: 14 * 48, metric: "mape", level: 80 });
const forecast = await forecaster.predict();
const lines = coming.map(
  ({ date, slot, branch, post }) => `${date.replaceAll("-", "/")},${branch},${post},${slot},\n`,
);
await writeFile("submission-template.csv", ["date,branch,post,slot,amount\n", ...lines]);
await forecast.save("submission-banks.csv", { template: "submission-template.csv" });
await plotForecast(forecast, { history: 7 * 48 }).save("forecast-banks.png");
console.log("\nbank branches: MAPE", (await forecast.score(coming)).mape.toFixed(1));
