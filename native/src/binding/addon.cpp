#include <napi.h>

#include "binding/kernel_export.h"
#include "kernels/kernels.h"
#include "support/machine.h"

namespace boostwood {
namespace {

Napi::Object initialize(Napi::Env env, Napi::Object exports) {
  exports.Set("instructionSets", static_cast<double>(countInstructionSets()));
  exports.Set("fields", Napi::Object::New(env));
  exports.Set("blocking", Napi::Object::New(env));
  exports.Set("background", Napi::Object::New(env));
  exportKernel(exports, "prepareMemory", prepareMemory);
  exportKernel(exports, "parseCsv", parseCsv);
  exportKernel(exports, "fingerprint", fingerprint);
  exportKernel(exports, "summarize", summarize);
  exportKernel(exports, "mergeSummaries", mergeSummaries);
  exportKernel(exports, "assignBins", assignBins);
  exportKernel(exports, "joinCodes", joinCodes);
  exportKernel(exports, "fillTiles", fillTiles);
  exportKernel(exports, "sampleWeights", sampleWeights);
  exportKernel(exports, "listRows", listRows);
  exportKernel(exports, "softmaxGradients", softmaxGradients);
  exportKernel(exports, "sigmoid", sigmoid);
  exportKernel(exports, "softmax", softmax);
  exportKernel(exports, "quantizeNarrow", quantizeNarrow);
  exportKernel(exports, "quantizeWide", quantizeWide);
  exportKernel(exports, "partition", partition);
  exportKernel(exports, "accumulate", accumulate);
  exportKernel(exports, "findSplits", findSplits);
  exportKernel(exports, "findSharedSplit", findSharedSplit);
  exportKernel(exports, "findLeaves", findLeaves);
  exportKernel(exports, "scoreRows", scoreRows);
  exportKernel(exports, "sumLeaves", sumLeaves);
  exportKernel(exports, "addLeaves", addLeaves);
  exportKernel(exports, "pointGradients", pointGradients);
  exportKernel(exports, "sumRootErrors", sumRootErrors);
  exportKernel(exports, "rankGradients", rankGradients);
  exportKernel(exports, "sortColumns", sortColumns);
  exportKernel(exports, "selectEntries", selectEntries);
  exportKernel(exports, "sumEntries", sumEntries);
  exportKernel(exports, "moveRows", moveRows);
  exportKernel(exports, "listEntries", listEntries);
  exportKernel(exports, "searchEntries", searchEntries);
  exportKernel(exports, "searchCells", searchCells);
  exportKernel(exports, "proposeCuts", proposeCuts);
  exportKernel(exports, "siftBlock", siftBlock);
  exportKernel(exports, "walkRow", walkRow);
  exportKernel(exports, "walkBlock", walkBlock);
  exportKernel(exports, "walkSparse", walkSparse);
  exportKernel(exports, "sweepTerms", sweepTerms);
  exportKernel(exports, "addTerms", addTerms);
  exportKernel(exports, "transpose", transpose);
  exportKernel(exports, "labelRows", labelRows);
  exportKernel(exports, "packPlanes", packPlanes);
  exportKernel(exports, "unpackPlanes", unpackPlanes);
  exportKernel(exports, "weighBins", weighBins);
  exportKernel(exports, "recodeBins", recodeBins);
  exportKernel(exports, "encodeDecimals", encodeDecimals);
  exportKernel(exports, "decodeDecimals", decodeDecimals);
  exportKernel(exports, "searchNodes", searchNodes);
  exportKernel(exports, "attribute", attribute);
  exportKernel(exports, "sumMoments", sumMoments);
  exportKernel(exports, "gradeValues", gradeValues);
  exportKernel(exports, "divideNodes", divideNodes);
  exportKernel(exports, "pairVectors", pairVectors);
  return exports;
}

}  // namespace

NODE_API_MODULE(boostwood, initialize)

}  // namespace boostwood
