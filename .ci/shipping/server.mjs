// A program to bundle. It uses every part of core that is loaded late, or that could depend on where its files lie.
import { createHash } from "node:crypto";
import { backendInfo, Dataset, Model, train } from "boostwood";

async function main() {
  let workers = 0;
  process.on("worker", () => workers++);
  const data = await Dataset.fromFile("part-*.csv.gz", { target: "value", memory: "256KB" });
  const model = await train(data, { preset: "plain", rounds: 3 });
  await model.save("model.json");
  const parquet = await train(await Dataset.fromFile("pandas.parquet", { target: "y" }), { rounds: 2 });
  const hash = createHash("sha256").update(JSON.stringify([await Model.load("model.json"), parquet]));
  for (const format of ["js", "onnx"]) hash.update((await model.export({ format })).bytes);
  const { outOfCore } = model.training;
  console.log(JSON.stringify({ backend: backendInfo(), outOfCore, workers, digest: hash.digest("hex") }));
}

main();
