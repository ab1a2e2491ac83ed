#include "support/machine.h"

#if defined(__linux__)
#include <sys/mman.h>
#endif

namespace boostwood {

size_t countInstructionSets() {
#if defined(__x86_64__)
  if (!__builtin_cpu_supports("avx2") || !__builtin_cpu_supports("bmi2")) return 1;
  const bool avx512 = __builtin_cpu_supports("avx512f") && __builtin_cpu_supports("avx512bw") &&
                      __builtin_cpu_supports("avx512dq") && __builtin_cpu_supports("avx512vl");
  return avx512 ? 3 : 2;
#else
  return 1;
#endif
}

size_t prepareMemory(Span<uint8_t> bytes) {
  const auto address = reinterpret_cast<uintptr_t>(bytes.data);
#if defined(__linux__)
  // Deep nodes read rows far apart, and with small pages nearly every read would miss the TLB.
  constexpr size_t kHugePage = size_t{1} << 21;
  const size_t skip = roundUp(address, kHugePage) - address;
  if (bytes.size >= skip + kHugePage) {
    madvise(bytes.data + skip, (bytes.size - skip) / kHugePage * kHugePage, MADV_HUGEPAGE);
  }
#endif
  return roundUp(address, 64) - address;
}

}  // namespace boostwood
