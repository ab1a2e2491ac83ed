#include <vector>

#include "kernels/column_runs.h"
#include "kernels/cut_tree.h"
#include "kernels/kernels.h"
#include "support/thread_pool.h"

namespace boostwood {
namespace {

// A row-major matrix is read column by column, so a run of its rows must stay in the cache.
constexpr size_t kRunRows = 256;

template <class T>
void assignTyped(const Block& block, Span<const T> values, Span<const Feature> features, Numbers cuts,
                 const Planes& planes, size_t firstRow) {
  std::vector<CutTree<T>> trees;
  trees.reserve(features.size);
  size_t firstCut = 0;
  for (const Feature& feature : features) {
    require(feature.bins >= 2 && feature.bins <= 65536, "bad number of bins");
    trees.emplace_back(cuts.slice(firstCut, feature.bins - 2));
    firstCut += feature.bins - 2;
  }
  parallelRanges(block.rows, kRunRows, [&](size_t begin, size_t end) {
    forEachColumn<kRunRows>(block, values, begin, end - begin, [&](size_t index, const T* column) {
      const Feature& feature = features[index];
      uint32_t bins[kRunRows];
      trees[index].search(column, end - begin, bins);
      for (size_t upper = 0; upper <= size_t{feature.wide()}; ++upper) {
        uint8_t* __restrict out = planes.plane(feature.plane + upper) + firstRow + begin;
        for (size_t row = 0; row < end - begin; ++row)
          out[row] = static_cast<uint8_t>(bins[row] >> 8 * upper);
      }
    });
  });
}

}  // namespace

void assignBins(Block block, Indexes features, Numbers cuts, Planes planes, size_t firstRow) {
  const auto table = features.records<const Feature>();
  require(block.starts.size == table.size && firstRow + block.rows <= planes.rows, "the block does not fit");
  std::visit([&](auto values) { assignTyped(block, values, table, cuts, planes, firstRow); }, block.values);
}

}  // namespace boostwood
