#include "support/radix_sort.h"

#include <algorithm>
#include <utility>

#include "support/portable_math.h"

namespace boostwood {
namespace {

constexpr size_t kDigitBits = 11;
constexpr size_t kDigits = 3;
constexpr uint32_t kDigitMask = (1U << kDigitBits) - 1;

// An integer that orders as `value` does.
uint64_t orderedBits(double value) {
  const auto bits = bitCast<uint64_t>(value);
  return bits ^ (-(bits >> 63) | uint64_t{1} << 63);
}

}  // namespace

// Three counting passes order the top 32 bits in which the values differ. That settles nearly all of
// them; the rare runs that agree that far are finished by comparison.
Span<const RadixSorter::Item> RadixSorter::sort(Span<const double> values) {
  const size_t count = values.size;
  if (count == 0) return {};
  items_.resize(count);
  spare_.resize(count);
  const uint64_t firstBits = orderedBits(values[0]);
  uint64_t differing = 0;
  for (const double value : values) differing |= orderedBits(value) ^ firstBits;
  const int shift = 32 - __builtin_clzll(differing | UINT32_MAX);

  uint32_t offsets[kDigits][kDigitMask + 1] = {};
  for (uint32_t index = 0; index < count; ++index) {
    const auto key = static_cast<uint32_t>(orderedBits(values[index]) >> shift);
    items_[index] = {key, index};
    for (size_t digit = 0; digit < kDigits; ++digit) ++offsets[digit][key >> digit * kDigitBits & kDigitMask];
  }
  for (size_t digit = 0; digit < kDigits; ++digit) {
    if ((differing >> shift >> digit * kDigitBits & kDigitMask) == 0) continue;
    uint32_t total = 0;
    for (uint32_t& offset : offsets[digit]) total += std::exchange(offset, total);
    for (const Item item : items_)
      spare_[offsets[digit][item.key >> digit * kDigitBits & kDigitMask]++] = item;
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
