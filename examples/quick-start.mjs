// Trains on the concrete data and predicts one mix: node examples/quick-start.mjs examples/concrete/train.csv
import { backendInfo, Dataset, train } from "boostwood";

const data = await Dataset.fromFile(process.argv[2], { target: "compressive_strength" });
const model = await train(data);
console.log(backendInfo());
console.log(`${model.rounds} rounds; error on held-out rows:`, model.training.heldOut);

const mix = {
  cement: 380,
  blast_furnace_slag: 95,
  fly_ash: 0,
  water: 190,
  superplasticizer: 5,
  coarse_aggregate: 950,
  fine_aggregate: 750,
  age: 28,
};
console.log(`Predicted strength: ${model.predictOne(mix).toFixed(1)} MPa`);
