#include <atomic>

#include "kernels/kernels.h"
#include "support/portable_math.h"
#include "support/thread_pool.h"

namespace boostwood {

size_t fingerprint(Indexes words) {
  std::atomic<uint32_t> total{0};
  parallelRanges(words.size, 64 * kRowsPerTask, [&](size_t begin, size_t end) {
    uint32_t sum = 0;
    auto position = static_cast<uint32_t>(begin);
    for (size_t at = begin; at < end; ++at) sum += hash(words[at], position++);
    total += sum;
  });
  return total;
}

}  // namespace boostwood
