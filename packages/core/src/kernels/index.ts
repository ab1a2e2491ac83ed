// The TypeScript backend, and the specification of the native one: each file here has a C++ twin with
// the same stem that gives the same bits.

export { assignBins } from "./bins.ts";
export { parseCsv } from "./csv.ts";
export { fingerprint } from "./fingerprint.ts";
export { logisticGradients, sigmoid, softmax, softmaxGradients, squaredGradients } from "./gradients.ts";
export { accumulate } from "./histogram.ts";
export { addLeaves, sumLeaves } from "./leaves.ts";
export { partition } from "./partition.ts";
export { quantizeNarrow, quantizeWide } from "./quantize.ts";
export { findLeaves, scoreRows } from "./routing.ts";
export { listRows, sampleWeights } from "./sampling.ts";
export { mergeSummaries, summarize } from "./sketch.ts";
export { findSplits } from "./splits.ts";
export { fillTiles, joinCodes } from "./tiles.ts";
