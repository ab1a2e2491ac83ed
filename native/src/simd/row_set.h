#pragma once

// Sets of rows, a bit for each, so that one vector operation serves hundreds of rows.

#include "simd/vector.h"

namespace boostwood::simd {

// Row `r` is bit `r / 64` of byte `r % 64`. In that order, `transposeBits` moves no bit to another byte.
struct alignas(64) RowSet {
  using Part = uint64_t __attribute__((vector_size(kBytes)));
  static constexpr size_t kRows = 512;
  static constexpr size_t kParts = 64 / kBytes;

  Part parts[kParts];

  // The set whose every part is `combine` of those of `sets`.
  template <class Combine, class... Sets>
  static RowSet of(const Combine combine, const Sets&... sets) {
    RowSet result;
#pragma GCC unroll 4
    for (size_t part = 0; part < kParts; ++part) result.parts[part] = combine(sets.parts[part]...);
    return result;
  }

  static RowSet none() {
    return of([] { return Part{}; });
  }
  static RowSet all() {
    return of([] { return ~Part{}; });
  }

  RowSet operator|(const RowSet& other) const {
    return of([](Part a, Part b) { return a | b; }, *this, other);
  }
  RowSet operator&(const RowSet& other) const {
    return of([](Part a, Part b) { return a & b; }, *this, other);
  }
  RowSet operator^(const RowSet& other) const {
    return of([](Part a, Part b) { return a ^ b; }, *this, other);
  }

  [[nodiscard]] bool empty() const {
    uint64_t bits = 0;
    for (const Part& part : parts) {
      for (size_t lane = 0; lane < kDoubles; ++lane) bits |= part[lane];
    }
    return bits == 0;
  }

  // Like `inside` for the rows of this set, and like `outside` for the others.
  [[nodiscard]] RowSet choose(const RowSet& inside, const RowSet& outside) const {
    return of([](Part mask, Part a, Part b) { return b ^ (mask & (a ^ b)); }, *this, inside, outside);
  }

  // Copying part by part keeps a set in registers, where a copy of the whole would go through the stack.
  void operator=(const RowSet& other) {  // NOLINT(bugprone-unhandled-self-assignment): it owns nothing
#pragma GCC unroll 4
    for (size_t part = 0; part < kParts; ++part) parts[part] = other.parts[part];
  }
  RowSet() = default;
  RowSet(const RowSet& other) { *this = other; }
};

// Puts each of `count` rows into `sets[places[row]]`.
inline void deal(const uint32_t* __restrict places, size_t count, RowSet* sets) {
  auto* const bytes = reinterpret_cast<uint8_t*>(sets);
  for (size_t row = 0; row < count; ++row)
    bytes[size_t{64} * places[row] + row % 64] |= static_cast<uint8_t>(1 << row / 64);
}

// Turns eight sets into a byte for each row, whose bit `k` says whether set `k` holds the row; or such bytes
// back into sets.
inline void transposeBits(const void* in, void* out) {
  constexpr uint64_t kLowBits[] = {0x5555555555555555, 0x3333333333333333, 0x0f0f0f0f0f0f0f0f};
  for (size_t part = 0; part < RowSet::kParts; ++part) {
    RowSet::Part lines[8];
#pragma GCC unroll 8
    for (size_t line = 0; line < 8; ++line)
      lines[line] = load<RowSet::Part>(static_cast<const char*>(in) + 64 * line + part * kBytes);
    // Transposes every square of 8 by 8 bits, by swapping ever larger corners.
#pragma GCC unroll 3
    for (size_t stage = 0; stage < 3; ++stage) {
      const size_t span = size_t{1} << stage;
#pragma GCC unroll 8
      for (size_t line = 0; line < 8; ++line) {
        if ((line & span) != 0) continue;
        const RowSet::Part swapped = (lines[line] >> span ^ lines[line + span]) & kLowBits[stage];
        lines[line + span] ^= swapped;
        lines[line] ^= swapped << span;
      }
    }
#pragma GCC unroll 8
    for (size_t line = 0; line < 8; ++line)
      store(static_cast<char*>(out) + 64 * line + part * kBytes, lines[line]);
  }
}

}  // namespace boostwood::simd
