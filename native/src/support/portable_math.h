#pragma once

// Arithmetic that gives the same bits as its namesakes in packages/core/src/numeric.

#include <cstddef>
#include <cstdint>
#include <cstring>

namespace boostwood {

template <class To, class From>
To bitCast(const From& from) {
  static_assert(sizeof(To) == sizeof(From));
  To to;
  std::memcpy(&to, &from, sizeof to);
  return to;
}

// Adding this to a magnitude below 2^51 rounds it to an integer, which lands in the sum's low bits.
constexpr double kRounder = 6755399441055744.0;

template <class T>
T roundToEven(T value) {
  return (value + kRounder) - kRounder;
}

// The most values that `portableExp` takes at once.
constexpr size_t kExpRun = 256;

// Sets `out[at]` to e^input(at). As one loop its chain of dependent operations would be too long for the
// CPU to overlap one vector with the next.
template <class Input>
void portableExp(size_t count, const Input input, double* __restrict out) {
  double remainders[kExpRun];
  for (size_t at = 0; at < count; ++at) {
    double x = input(at);
    x = x < -700 ? -700 : x;
    remainders[at] = x = x > 700 ? 700 : x;
    out[at] = x * 1.4426950408889634 + kRounder;
  }
  for (size_t at = 0; at < count; ++at) {
    const double twos = out[at] - kRounder;
    remainders[at] = (remainders[at] - twos * 0.6931471803691238) - twos * 1.9082149292705877e-10;
  }
  for (size_t at = 0; at < count; ++at) {
    const double r = remainders[at];
    const double r2 = r * r;
    const double r4 = r2 * r2;
    const double low = (1.0 / 2 + r * (1.0 / 6)) + r2 * (1.0 / 24 + r * (1.0 / 120));
    const double middle = (1.0 / 720 + r * (1.0 / 5040)) + r2 * (1.0 / 40320 + r * (1.0 / 362880));
    const double high = (1.0 / 3628800 + r * (1.0 / 39916800)) + r2 * (1.0 / 479001600);
    const double series = (1 + r) + r2 * ((low + r4 * middle) + (r4 * r4) * high);
    out[at] = series * bitCast<double>((bitCast<uint64_t>(out[at]) + 1023) << 52);
  }
}

// The natural logarithm of a value between 1e-307 and 1e307.
inline double portableLog(double value) {
  const uint64_t exponent = bitCast<uint64_t>(value * 1.4142135623730951) >> 52;
  const double twos = static_cast<int32_t>(exponent) - 1023;
  const double mantissa = value * bitCast<double>((2046 - exponent) << 52);
  const double s = (mantissa - 1) / (mantissa + 1);
  const double s2 = s * s;
  const double s4 = s2 * s2;
  const double low = 1.0 / 3 + s2 * (1.0 / 5) + s4 * (1.0 / 7 + s2 * (1.0 / 9));
  const double high = 1.0 / 11 + s2 * (1.0 / 13) + s4 * (1.0 / 15 + s2 * (1.0 / 17) + s4 * (1.0 / 19));
  return twos * 0.6931471803691238 +
         (2 * s + (2 * s * s2 * (low + s4 * s4 * high) + twos * 1.9082149292705877e-10));
}

// Thirty-two random bits for item `index` of the stream `key`.
inline uint32_t hash(uint32_t key, uint32_t index) {
  uint32_t bits = index * 0x9e3779b1U + key;
  bits = (bits ^ (bits >> 16)) * 0x85ebca6bU;
  bits = (bits ^ (bits >> 13)) * 0xc2b2ae35U;
  return bits ^ (bits >> 16);
}

}  // namespace boostwood
