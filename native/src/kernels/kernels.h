#pragma once

// Every kernel. Its specification is the TypeScript twin with the same file stem, in
// packages/core/src/kernels.

#include "kernels/layouts.h"

namespace boostwood {

// csv.cpp
struct CsvDialect {
  size_t separator = 0, newline = 0, decimal = 0;

  template <class Read>
  void fields(Read read) {
    read("separator", separator), read("newline", newline), read("decimal", decimal);
  }
};
struct CsvCells {
  size_t capacity = 0;
  Span<double> numbers;
  Span<uint32_t> ids, lines, wordCells, report;
  Span<uint8_t> words;

  template <class Read>
  void fields(Read read) {
    read("capacity", capacity), read("numbers", numbers), read("ids", ids), read("lines", lines);
    read("wordCells", wordCells), read("report", report), read("words", words);
  }
};
void parseCsv(Span<const uint8_t> bytes, CsvDialect dialect, Span<const uint8_t> verbatim, CsvCells cells);

// fingerprint.cpp
size_t fingerprint(Indexes words);

// sketch.cpp
struct Summaries {
  Span<double> entries;
  Span<uint32_t> sizes;
  size_t capacity = 0;

  template <class Read>
  void fields(Read read) {
    read("entries", entries), read("sizes", sizes), read("capacity", capacity);
  }
};
void summarize(Block block, Numbers weights, Summaries out, Span<uint8_t> hasMissing);
void mergeSummaries(Summaries first, Summaries second, Summaries out);

// bins.cpp
void assignBins(Block block, Indexes features, Numbers cuts, Planes planes, size_t firstRow);

// tiles.cpp
size_t joinCodes(Span<uint8_t> codes, Span<const uint8_t> bins, Span<uint16_t> pairs);
void fillTiles(Planes planes, Indexes sources, size_t firstGroup, Tiles tiles);

// sampling.cpp
void sampleWeights(size_t key, size_t firstRow, double rate, Numbers weights, Span<double> sampled);
size_t listRows(Numbers weights, Span<uint32_t> rows);

// gradients.cpp
void squaredGradients(Numbers scores, Floats targets, Numbers weights, Gradients out, Span<double> peaks);
void logisticGradients(Numbers scores, Floats targets, Numbers weights, Gradients out, Span<double> peaks);
void softmaxGradients(Numbers scores, Floats targets, Numbers weights, Gradients out, Span<double> peaks);
void sigmoid(Numbers scores, Span<double> out);
void softmax(Numbers scores, size_t classes, Span<double> out);

// quantize.cpp
void quantizeNarrow(Gradients in, Scales scales, size_t key, size_t firstRow, Span<int32_t> out,
                    Span<double> totals);
void quantizeWide(Gradients in, Scales scales, Span<double> out, Span<double> totals);

// partition.cpp
void partition(Planes planes, Indexes jobs, Indexes sets, Span<uint32_t> rows, Span<uint32_t> middles);

// histogram.cpp
using Quantized = std::variant<Span<const int32_t>, Numbers>;
void accumulate(Planes planes, Tiles tiles, Quantized quantized, Indexes rows, Indexes jobs,
                Histograms histograms, bool fresh);

// splits.cpp
struct SplitLimits {
  double lambda = 0, alpha = 0, minHessian = 0, minRows = 0;
  size_t oneHotLevels = 0, maxChosen = 0;

  template <class Read>
  void fields(Read read) {
    read("lambda", lambda), read("alpha", alpha), read("minHessian", minHessian), read("minRows", minRows);
    read("oneHotLevels", oneHotLevels), read("maxChosen", maxChosen);
  }
};
void findSplits(Histograms histograms, Numbers jobs, Span<const uint8_t> allowed, SplitLimits limits,
                Span<double> splits, Span<uint16_t> chosen);

// routing.cpp
void findLeaves(Planes planes, Forest forest, Span<uint32_t> leaves);
void scoreRows(Planes planes, Forest forest, Numbers values, Span<double> scores);

// leaves.cpp
void sumLeaves(Indexes leaves, Gradients in, Scales scales, Span<double> sums);
void addLeaves(Indexes leaves, Numbers values, Span<double> scores);

}  // namespace boostwood
