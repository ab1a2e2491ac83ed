import * as fc from "fast-check";

fc.configureGlobal({
  seed: Number(process.env.PROPERTY_SEED ?? 20270103),
  numRuns: Number(process.env.PROPERTY_RUNS ?? 60),
});
