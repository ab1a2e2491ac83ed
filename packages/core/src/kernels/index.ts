// The TypeScript backend, and the specification of the native one: each file here has a C++ twin with
// the same stem that gives the same bits.

export { assignBins } from "./bins.ts";
export { divideNodes, searchNodes } from "./cart.ts";
export { listEntries, moveRows, sumEntries } from "./cells.ts";
export { proposeCuts, searchCells, searchEntries } from "./column-search.ts";
export { parseCsv } from "./csv.ts";
export { decodeDecimals, encodeDecimals } from "./decimals.ts";
export { selectEntries, sortColumns } from "./entries.ts";
export { fingerprint } from "./fingerprint.ts";
export { sigmoid, softmax, softmaxGradients } from "./gradients.ts";
export { accumulate } from "./histogram.ts";
export { addLeaves, labelRows, sumLeaves } from "./leaves.ts";
export { addTerms, sweepTerms } from "./linear.ts";
export { pointGradients, sumRootErrors } from "./losses.ts";
export { gradeValues, sumMoments } from "./moments.ts";
export { packPlanes, unpackPlanes } from "./packing.ts";
export { partition } from "./partition.ts";
export { pairVectors } from "./products.ts";
export { quantizeNarrow, quantizeWide } from "./quantize.ts";
export { rankGradients } from "./ranking.ts";
export { recodeBins, weighBins } from "./recode.ts";
export { findLeaves, scoreRows } from "./routing.ts";
export { listRows, sampleWeights } from "./sampling.ts";
export { attribute } from "./shap.ts";
export { findSharedSplit } from "./shared-split.ts";
export { siftBlock } from "./sieve.ts";
export { mergeSummaries, summarize } from "./sketch.ts";
export { findSplits } from "./splits.ts";
export { fillTiles, joinCodes } from "./tiles.ts";
export { transpose } from "./transpose.ts";
export { walkBlock, walkRow, walkSparse } from "./walk.ts";
