#include <algorithm>
#include <cmath>

#include "kernels/kernels.h"
#include "support/portable_math.h"

namespace boostwood {

size_t encodeDecimals(Numbers values, double factor, double limit, Span<int32_t> codes) {
  constexpr size_t kRunRows = 256;
  require(codes.size >= values.size && limit <= INT32_MAX, "the codes do not fit");
  for (size_t begin = 0; begin < values.size; begin += kRunRows) {
    const size_t count = std::min(kRunRows, values.size - begin);
    const double* __restrict const run = values.data + begin;
    int32_t own[kRunRows];
    // A run has no branch, so that it is vectorised. INT32_MIN marks a value that has no code.
    int32_t least = 0;
    for (size_t at = 0; at < count; ++at) {
      const double whole = roundToEven(run[at] * factor);
      const bool exact = (std::abs(whole) < limit) & (whole / factor == run[at]);
      const double code = whole + (whole >= 0 ? 1.0 : 0.0);
      const double fallback = std::isnan(run[at]) ? 0.0 : double{INT32_MIN};
      own[at] = static_cast<int32_t>(exact ? code : fallback);
      least = std::min(least, own[at]);
    }
    const int32_t* const end = least == INT32_MIN ? std::find(own, own + count, INT32_MIN) : own + count;
    std::copy<const int32_t*>(own, end, codes.data + begin);
    if (least == INT32_MIN) return begin + static_cast<size_t>(end - own);
  }
  return values.size;
}

void decodeDecimals(DecimalCodes codes, double factor, Span<double> values) {
  std::visit(
      [&](auto typed) {
        double* __restrict const out = values.slice(0, typed.size).data;
        for (size_t at = 0; at < typed.size; ++at) {
          const double code = typed[at];
          const double value = (code - (code > 0 ? 1.0 : 0.0)) / factor;
          out[at] = code == 0 ? double{NAN} : value;
        }
      },
      codes);
}

}  // namespace boostwood
