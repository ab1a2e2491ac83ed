#include "support/machine.h"

#if defined(__linux__)
#include <sys/mman.h>
#endif
#if defined(__x86_64__)
#include <cpuid.h>
#endif
#if defined(_WIN32)
#include <windows.h>
#endif

namespace boostwood {

#if defined(_WIN32)
// Pool threads outlive the worker that loaded the addon, so its code must stay mapped. Linux's linker has a
// flag for this, and macOS never unloads a library that has thread-local variables.
[[maybe_unused]] static const bool kPinned = [] {
  HMODULE module = nullptr;
  return GetModuleHandleExW(GET_MODULE_HANDLE_EX_FLAG_FROM_ADDRESS | GET_MODULE_HANDLE_EX_FLAG_PIN,
                            reinterpret_cast<LPCWSTR>(&countInstructionSets), &module) != 0;
}();
#endif

size_t countInstructionSets() {
#if defined(__x86_64__)
  // `__builtin_cpu_supports` needs a part of the compiler's runtime that not every toolchain links.
  const auto has = [](unsigned bits, unsigned wanted) { return (bits & wanted) == wanted; };
  unsigned eax = 0, ebx = 0, ecx = 0, edx = 0;
  if (!__get_cpuid(1, &eax, &ebx, &ecx, &edx) || !has(ecx, bit_OSXSAVE | bit_AVX | bit_POPCNT)) return 1;
  // The operating system must also save the wide registers when it switches threads.
  constexpr unsigned kAvxRegisters = 0x06;
  constexpr unsigned kAvx512Registers = 0xe6;
  unsigned saved = 0;
  asm volatile("xgetbv" : "=a"(saved), "=d"(edx) : "c"(0));
  if (!__get_cpuid_count(7, 0, &eax, &ebx, &ecx, &edx)) return 1;
  if (!has(saved, kAvxRegisters) || !has(ebx, bit_AVX2 | bit_BMI2)) return 1;
  const bool avx512 = has(ebx, bit_AVX512F | bit_AVX512BW | bit_AVX512DQ | bit_AVX512VL);
  return avx512 && has(saved, kAvx512Registers) ? 3 : 2;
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
