#include <algorithm>
#include <utility>
#include <vector>

#include "kernels/kernels.h"
#include "kernels/row_checks.h"
#include "support/thread_pool.h"

namespace boostwood {
namespace {

// Each thread takes a part of the lists, and is told by counting where its share of every new list starts.
template <class In>
void transposeTyped(Indexes starts, Indexes keys, Span<const In> values, Span<uint32_t> outStarts,
                    Span<uint32_t> outKeys, Span<double> outValues) {
  require(values.size == outValues.size && outKeys.size == keys.size &&
              (values.empty() || values.size == keys.size) && !outStarts.empty() && !starts.empty() &&
              starts[0] == 0 && starts[starts.size - 1] == keys.size &&
              std::is_sorted(starts.begin(), starts.end()),
          "bad lists");
  const size_t width = outStarts.size - 1;
  const size_t parts = std::min(threadBudget(), 1 + keys.size / (4 * width + kRowsPerTask));
  const auto edge = [&](size_t part) {
    return static_cast<size_t>(std::lower_bound(starts.begin(), starts.end(), keys.size * part / parts) -
                               starts.data);
  };
  std::vector<uint32_t> nexts(parts * width);
  parallelFor(parts, [&](size_t part) {
    const Indexes own = keys.slice(starts[edge(part)], starts[edge(part + 1)] - starts[edge(part)]);
    requireBelow(own.data, own.size, width);
    for (const uint32_t key : own) ++nexts[part * width + key];
  });
  uint32_t total = 0;
  for (size_t key = 0; key < width; ++key) {
    outStarts[key] = total;
    for (size_t part = 0; part < parts; ++part) total += std::exchange(nexts[part * width + key], total);
  }
  outStarts[width] = total;
  parallelFor(parts, [&](size_t part) {
    constexpr size_t kAhead = 24;
    uint32_t* next = nexts.data() + part * width;
    for (size_t list = edge(part), end = edge(part + 1); list < end; ++list) {
      for (size_t at = starts[list], last = starts[list + 1]; at < last; ++at) {
        const size_t ahead = next[keys[std::min(at + kAhead, keys.size - 1)]];
        __builtin_prefetch(outKeys.data + ahead, 1);
        const size_t target = next[keys[at]]++;
        outKeys[target] = static_cast<uint32_t>(list);
        if (values.empty()) continue;
        __builtin_prefetch(outValues.data + ahead, 1);
        // Adding zero turns -0 into 0.
        outValues[target] = values[at] + 0.0;
      }
    }
  });
}

}  // namespace

void transpose(Indexes starts, Indexes keys, Floats values, Span<uint32_t> outStarts, Span<uint32_t> outKeys,
               Span<double> outValues) {
  std::visit([&](auto typed) { transposeTyped(starts, keys, typed, outStarts, outKeys, outValues); }, values);
}

}  // namespace boostwood
