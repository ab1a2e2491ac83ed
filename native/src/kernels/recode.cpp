#include <algorithm>
#include <vector>

#include "kernels/kernels.h"
#include "support/portable_math.h"
#include "support/thread_pool.h"

namespace boostwood {
namespace {

constexpr size_t kRunRows = 2048;

// Calls `body(feature, firstCode, begin, bins, count)` for runs of each feature's rows, with their checked
// bins.
template <class Body>
void eachRun(const Planes& planes, Span<const Feature> features, const Body& body) {
  std::vector<size_t> firstCodes(features.size + 1);
  for (size_t at = 0; at < features.size; ++at) firstCodes[at + 1] = firstCodes[at] + features[at].bins;
  parallelFor(features.size, [&](size_t at) {
    const Feature& feature = features[at];
    const uint8_t* const low = planes.plane(feature.plane);
    const uint8_t* const high = planes.plane(feature.plane + size_t{feature.wide()});
    const uint16_t mask = feature.wide() ? 0xffff : 0xff;
    uint16_t bins[kRunRows];
    for (size_t begin = 0; begin < planes.rows; begin += kRunRows) {
      const size_t count = std::min(kRunRows, planes.rows - begin);
      uint16_t most = 0;
      for (size_t row = 0; row < count; ++row) {
        bins[row] = static_cast<uint16_t>(low[begin + row] | high[begin + row] << 8) & mask;
        most = std::max(most, bins[row]);
      }
      require(most < feature.bins, "a bin is out of range");
      body(at, firstCodes[at], begin, bins, count);
    }
  });
}

}  // namespace

void weighBins(Planes planes, Indexes features, Numbers hessians, double scale, Span<double> pairs) {
  const auto table = features.records<const Feature>();
  require(hessians.size == planes.rows, "an array has the wrong length");
  eachRun(planes, table, [&](size_t at, size_t firstCode, size_t begin, const uint16_t* bins, size_t count) {
    double* const own = pairs.slice(2 * firstCode, size_t{2} * table[at].bins).data;
    double rounded[kRunRows];
    for (size_t row = 0; row < count; ++row) rounded[row] = roundToEven(hessians[begin + row] * scale);
#pragma GCC unroll 4
    for (size_t row = 0; row < count; ++row) own[size_t{2} * bins[row]] += rounded[row];
  });
}

void recodeBins(Planes planes, Indexes features, Span<const uint16_t> lookup, Planes out,
                Indexes outFeatures) {
  const auto table = features.records<const Feature>();
  const auto outTable = outFeatures.records<const Feature>();
  require(outTable.size == table.size && out.rows == planes.rows, "the planes differ in shape");
  eachRun(planes, table, [&](size_t at, size_t firstCode, size_t begin, const uint16_t* bins, size_t count) {
    const uint16_t* const own = lookup.slice(firstCode, table[at].bins).data;
    uint8_t* __restrict const low = out.plane(outTable[at].plane) + begin;
#pragma GCC unroll 4
    for (size_t row = 0; row < count; ++row) low[row] = static_cast<uint8_t>(own[bins[row]]);
    if (!outTable[at].wide()) return;
    uint8_t* __restrict const high = out.plane(outTable[at].plane + size_t{1}) + begin;
    for (size_t row = 0; row < count; ++row) high[row] = static_cast<uint8_t>(own[bins[row]] >> 8);
  });
}

}  // namespace boostwood
