#include <cmath>
#include <limits>

#include "kernels/kernels.h"

namespace boostwood {
namespace {

template <class T>
void addRow(const T* __restrict values, double weight, Numbers origins, double* __restrict steps,
            double* __restrict squares, double* __restrict missing) {
  for (size_t column = 0; column < origins.size; ++column) {
    const double step = values[column] - origins[column];
    const double known = std::isnan(step) ? 0 : step;
    steps[column] += weight * known;
    squares[column] += weight * known * known;
    missing[column] += std::isnan(step) ? weight : 0;
  }
}

}  // namespace

void sumMoments(Floats values, Numbers weights, Numbers origins, Span<double> sums) {
  const size_t columns = origins.size;
  std::visit(
      [&](auto cells) {
        require(columns > 0 && cells.size % columns == 0 && sums.size == 3 * columns,
                "an array has the wrong length");
        const size_t rows = cells.size / columns;
        require(weights.empty() || weights.size == rows, "an array has the wrong length");
        for (size_t row = 0; row < rows; ++row)
          addRow(&cells[row * columns], weights.empty() ? 1 : weights[row], origins, sums.data,
                 &sums[columns], &sums[2 * columns]);
      },
      values);
}

double gradeValues(Floats values, double limit) {
  return std::visit(
      [=](auto cells) {
        // In the values' own type, a vector holds as many as it can. No float lies between the two limits.
        using Value = std::decay_t<decltype(cells[0])>;
        auto most = static_cast<Value>(
            std::isinf(limit) ? limit : std::min<double>(limit, std::numeric_limits<Value>::max()));
        if (most > limit) most = std::nextafter(most, -std::numeric_limits<Value>::infinity());
        std::conditional_t<sizeof(Value) == 4, int32_t, int64_t> flags = 0;
        for (const Value value : cells)
          flags |= (std::abs(value) > most ? 2 : 0) | (std::isnan(value) ? 1 : 0);
        return static_cast<double>(flags > 1 ? 2 : flags);
      },
      values);
}

}  // namespace boostwood
