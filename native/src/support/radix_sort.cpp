#include "support/radix_sort.h"

#include <algorithm>
#include <utility>

#include "support/portable_math.h"

namespace boostwood {
namespace {

constexpr size_t kDigitBits = 11;
constexpr uint32_t kDigitMask = (1U << kDigitBits) - 1;

// An integer that orders as `value` does.
uint64_t orderedBits(double value) {
  const auto bits = bitCast<uint64_t>(value);
  return bits ^ (-(bits >> 63) | uint64_t{1} << 63);
}

// Counting and moving are separate loops. In one, each count would wait for the address of the last move.
void sortByDigit(const RadixSorter::Item* __restrict items, size_t count, size_t bit,
                 uint32_t* __restrict ranks, RadixSorter::Item* __restrict out) {
  uint32_t offsets[kDigitMask + 1] = {};
#pragma GCC unroll 4
  for (size_t at = 0; at < count; ++at) ranks[at] = offsets[items[at].key >> bit & kDigitMask]++;
  uint32_t total = 0;
  for (uint32_t& offset : offsets) total += std::exchange(offset, total);
#pragma GCC unroll 4
  for (size_t at = 0; at < count; ++at)
    out[offsets[items[at].key >> bit & kDigitMask] + ranks[at]] = items[at];
}

}  // namespace

// Three counting passes order the top 32 bits in which the values differ. That settles nearly all of
// them; the rare runs that agree that far are finished by comparison.
Span<const RadixSorter::Item> RadixSorter::sort(Span<const double> values) {
  const size_t count = values.size;
  if (count == 0) return {};
  items_.resize(count);
  spare_.resize(count);
  ranks_.resize(count);
  const uint64_t firstBits = orderedBits(values[0]);
  uint64_t differing = 0;
  for (const double value : values) differing |= orderedBits(value) ^ firstBits;
  const int shift = 32 - __builtin_clzll(differing | UINT32_MAX);

  for (uint32_t index = 0; index < count; ++index) {
    items_[index] = {static_cast<uint32_t>(orderedBits(values[index]) >> shift), index};
  }
  for (size_t bit = 0; bit < 32; bit += kDigitBits) {
    if ((differing >> shift >> bit & kDigitMask) == 0) continue;
    sortByDigit(items_.data(), count, bit, ranks_.data(), spare_.data());
    items_.swap(spare_);
  }

  const auto before = [&](const Item& a, const Item& b) { return values[a.index] < values[b.index]; };
  Item* const end = items_.data() + count;
  for (Item* run = items_.data(); run != end;) {
    Item* const next = std::find_if(run + 1, end, [&](const Item& item) { return item.key != run->key; });
    if (next - run > 1 && !std::is_sorted(run, next, before)) std::stable_sort(run, next, before);
    run = next;
  }
  return {items_.data(), count};
}

}  // namespace boostwood
