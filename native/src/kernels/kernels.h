#pragma once

// Every kernel. Its specification is the TypeScript twin with the same file stem, in
// packages/core/src/kernels.

#include "kernels/layouts.h"
#include "kernels/split_scan.h"

namespace boostwood {

// csv.cpp
struct CsvDialect {
  size_t separator = 0, gap = 0, decimal = 0;

  template <class Read>
  void fields(Read read) {
    read("separator", separator), read("gap", gap), read("decimal", decimal);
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

// decimals.cpp
using DecimalCodes = std::variant<Span<const int16_t>, Span<const int32_t>>;
size_t encodeDecimals(Numbers values, double factor, double limit, Span<int32_t> codes);
void decodeDecimals(DecimalCodes codes, double factor, Span<double> values);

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

// packing.cpp
void packPlanes(Planes planes, Span<const uint8_t> bits);
void unpackPlanes(Planes planes, Span<const uint8_t> bits);

// recode.cpp
void weighBins(Planes planes, Indexes features, Numbers hessians, double scale, Span<double> pairs);
void recodeBins(Planes planes, Indexes features, Span<const uint16_t> lookup, Planes out,
                Indexes outFeatures);

// tiles.cpp
size_t joinCodes(Span<uint8_t> codes, Span<const uint8_t> bins, Span<uint16_t> pairs);
void fillTiles(Planes planes, Indexes sources, size_t firstGroup, Tiles tiles);

// sampling.cpp
void sampleWeights(size_t key, size_t firstRow, double rate, Numbers weights, Span<double> sampled);
size_t listRows(Numbers weights, Span<uint32_t> rows);

// losses.cpp
struct Loss {
  size_t kind = 0;
  double shape = 0, scale = 0, width = 0;

  template <class Read>
  void fields(Read read) {
    read("kind", kind), read("shape", shape), read("scale", scale), read("width", width);
  }
};
void pointGradients(Loss loss, Numbers scores, Floats targets, Numbers weights, Gradients out,
                    Span<double> peaks);
void sumRootErrors(Numbers scores, Floats targets, Numbers weights, Span<double> sums);

// ranking.cpp
struct Queries {
  Indexes starts, rows;

  template <class Read>
  void fields(Read read) {
    read("starts", starts), read("rows", rows);
  }
};
struct Worth {
  Numbers gains, discounts;
  size_t top = 0;

  template <class Read>
  void fields(Read read) {
    read("gains", gains), read("discounts", discounts), read("top", top);
  }
};
void rankGradients(Queries queries, Worth worth, Numbers scores, Numbers weights, Gradients out,
                   Span<double> peaks);

// gradients.cpp
void softmaxGradients(Numbers scores, Floats targets, Numbers weights, Gradients out, Span<double> peaks,
                      size_t stride);
void sigmoid(Numbers scores, Span<double> out);
void softmax(Numbers scores, size_t classes, Span<double> out);

// quantize.cpp
void quantizeNarrow(Gradients in, Scales scales, size_t key, size_t firstRow, Span<int32_t> out,
                    Span<double> totals);
void quantizeWide(Gradients in, Scales scales, Span<double> out, Span<double> totals);

// partition.cpp
void partition(Planes planes, Indexes jobs, Indexes sets, Span<uint32_t> rows, Span<uint32_t> codes,
               Span<uint32_t> middles);

// histogram.cpp
void accumulate(Planes planes, Tiles tiles, Quantized quantized, Indexes rows, Indexes jobs,
                Histograms histograms, bool fresh);

// splits.cpp
void findSplits(Histograms histograms, Searches searches, SplitLimits limits);

// shared_split.cpp
void findSharedSplit(Histograms histograms, Searches searches, SplitLimits limits);

// entries.cpp
void sortColumns(Indexes starts, Span<double> values, Span<uint32_t> rows);
size_t selectEntries(Entries in, Numbers weights, Indexes recode, Entries out);

// transpose.cpp
void transpose(Indexes starts, Indexes keys, Floats values, Span<uint32_t> outStarts, Span<uint32_t> outKeys,
               Span<double> outValues);

// cells.cpp
void sumEntries(Indexes starts, Indexes rows, Quantized quantized, Numbers weights, size_t lanes,
                Span<double> cells);
void moveRows(CodedRows table, Indexes rows, Quantized quantized, size_t lanes, Span<double> from,
              Span<double> into);
size_t listEntries(CodedRows table, Indexes rows, Entries out);

// column_search.cpp
void searchEntries(Entries entries, Indexes columns, Quantized quantized, double epsilon, Searches searches,
                   SplitLimits limits);
void searchCells(Numbers cells, Indexes columns, Searches searches, SplitLimits limits);
void proposeCuts(Entries entries, Indexes columns, Quantized quantized, double hessian, double epsilon,
                 Span<uint32_t> lastCodes);

// routing.cpp
void findLeaves(Planes planes, Forest forest, Span<uint32_t> leaves);
void scoreRows(Planes planes, Forest forest, Numbers values, Span<double> scores, size_t stride);

// walk.cpp
struct Walk {
  Indexes nodes, roots, sets;
  Span<double> scores;
  size_t stride = 0;
  Span<uint32_t> leaves;

  template <class Read>
  void fields(Read read) {
    read("nodes", nodes), read("roots", roots), read("sets", sets);
    read("scores", scores), read("stride", stride), read("leaves", leaves);
  }
};
void walkRow(Numbers cells, Indexes nodes, Indexes roots, Indexes sets, Span<double> scores);
void walkBlock(Block block, Walk walk);
void walkSparse(SparseRows table, Indexes places, size_t columns, Walk walk);

void sumMoments(Floats values, Numbers weights, Numbers origins, Span<double> sums);
double gradeValues(Floats values, double limit);

struct Attribution {
  Indexes nodes, roots, sets;
  Numbers shares, rules;
  bool pairs = false;
  Span<double> sums;

  template <class Read>
  void fields(Read read) {
    read("nodes", nodes), read("roots", roots), read("sets", sets), read("shares", shares);
    read("rules", rules), read("pairs", pairs), read("sums", sums);
  }
};
void attribute(Numbers values, size_t rows, Attribution job);

// sieve.cpp
struct Sieve {
  Indexes columns, codes, unions, withMissing, trees, gates;
  Numbers cuts, values;
  size_t sets = 1;

  template <class Read>
  void fields(Read read) {
    read("columns", columns), read("codes", codes), read("unions", unions), read("trees", trees);
    read("gates", gates), read("cuts", cuts), read("values", values), read("sets", sets);
    read("withMissing", withMissing);
    require(sets > 0 && (sets & (sets - 1)) == 0, "the sets are not a power of two");
  }
};
void siftBlock(Block block, Sieve sieve, Span<double> scores, size_t stride);

// linear.cpp
struct Terms {
  Indexes table, rows;
  Floats values;

  template <class Read>
  void fields(Read read) {
    read("table", table), read("rows", rows), read("values", values);
  }
};
struct Sweep {
  double lambda = 0, alpha = 0, rate = 0, hessian = 0, gradient = 0;
  Span<double> shift;

  template <class Read>
  void fields(Read read) {
    read("lambda", lambda), read("alpha", alpha), read("rate", rate), read("hessian", hessian),
        read("gradient", gradient), read("shift", shift);
  }
};
double sweepTerms(Terms terms, Gradients in, Sweep sweep, Span<double> weights);
void addTerms(Terms terms, Numbers weights, Span<double> scores);

// cart.cpp
struct Ranks {
  Indexes codes, starts, features, columns;
  Numbers marks;

  template <class Read>
  void fields(Read read) {
    read("codes", codes), read("starts", starts), read("features", features), read("columns", columns);
    read("marks", marks);
    require(starts.empty() || features.size == codes.size, "features and codes differ in length");
  }
};
struct Bag {
  Span<uint32_t> rows, sorted;
  Span<double> targets, weights;

  template <class Read>
  void fields(Read read) {
    read("rows", rows), read("sorted", sorted), read("targets", targets), read("weights", weights);
    require(rows.size == targets.size && rows.size == weights.size, "a bag's lists differ in length");
  }
};
struct CutLimits {
  size_t criterion = 0, lanes = 1, minRows = 0, drawn = 1;
  double leastImpurity = 0;
  bool randomized = false;

  template <class Read>
  void fields(Read read) {
    read("criterion", criterion), read("lanes", lanes), read("minRows", minRows), read("drawn", drawn);
    read("leastImpurity", leastImpurity), read("randomized", randomized);
    require(criterion < 4 && lanes >= 1 && drawn >= 1, "bad limits");
  }
};
void searchNodes(Ranks ranks, Bag bag, Span<double> nodes, Indexes chosen, CutLimits limits);
void divideNodes(Ranks ranks, Bag bag, Span<double> nodes, Indexes chosen);

// products.cpp
struct Vectors {
  Floats values;
  size_t count = 0, stride = 0, step = 0;
  Numbers centers;

  template <class Read>
  void fields(Read read) {
    read("values", values), read("count", count), read("stride", stride), read("step", step);
    read("centers", centers);
    require(centers.empty() || centers.size >= count, "an array is too short");
  }
};
struct Pairing {
  size_t kind = 0, terms = 0;
  Numbers weights;
  double decay = 0;

  template <class Read>
  void fields(Read read) {
    read("kind", kind), read("terms", terms), read("weights", weights), read("decay", decay);
    require(kind < 3 && (weights.empty() || weights.size >= terms), "bad pairing");
  }
};
void pairVectors(Vectors first, Vectors second, Pairing pairing, Span<double> out);

// leaves.cpp
void sumLeaves(Indexes leaves, Gradients in, Scales scales, Span<double> sums);
void labelRows(Indexes rows, Indexes ranges, Span<uint32_t> leaves);
void addLeaves(Indexes leaves, Numbers values, Span<double> scores);

}  // namespace boostwood
