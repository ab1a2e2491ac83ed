#pragma once

#include <algorithm>
#include <charconv>
#include <cstddef>
#include <cstdint>
#include <cstdlib>

namespace boostwood {

// A decimal mark that no byte equals.
constexpr int kNoMark = -1;

// Reads a plain number at `text`, which must end in a byte that is no part of one. Returns the byte
// after it, or null if there is none. The twin's `plainNumber` pattern defines "plain".
inline const char* readPlainNumber(const char* text, int decimal, double& out) {
  static constexpr double kPowers[] = {1e0,  1e1,  1e2,  1e3,  1e4,  1e5,  1e6,  1e7,  1e8,  1e9,  1e10, 1e11,
                                       1e12, 1e13, 1e14, 1e15, 1e16, 1e17, 1e18, 1e19, 1e20, 1e21, 1e22};
  constexpr ptrdiff_t kMaxWhole = 15;
  constexpr ptrdiff_t kMaxFraction = 30;
  const auto readDigits = [](const char*& at, uint64_t& value) {
    const char* const first = at;
    for (unsigned digit = 0; (digit = static_cast<unsigned char>(*at) - unsigned{'0'}) < 10; ++at)
      value = value * 10 + digit;
    return at - first;
  };

  const bool negative = *text == '-';
  const char* const start = text + negative;
  const char* at = start;
  uint64_t mantissa = 0;
  const ptrdiff_t whole = readDigits(at, mantissa);
  if (whole == 0 || whole > kMaxWhole || (whole > 1 && *start == '0')) return nullptr;
  ptrdiff_t fraction = 0;
  if (static_cast<unsigned char>(*at) == decimal) {
    fraction = readDigits(++at, mantissa);
    if (fraction == 0 || fraction > kMaxFraction) return nullptr;
  }
  ptrdiff_t power = -fraction;
  if ((*at | 0x20) == 'e') {
    const bool down = *++at == '-';
    at += down || *at == '+';
    uint64_t exponent = 0;
    const ptrdiff_t digits = readDigits(at, exponent);
    if (digits == 0 || digits > 2) return nullptr;
    power += down ? -static_cast<ptrdiff_t>(exponent) : static_cast<ptrdiff_t>(exponent);
  }

  if (whole + fraction <= 19 && mantissa >> 53 == 0 && power >= -22 && power <= 22) {
    // Both operands are exact, so the one rounding is the correct one.
    const auto exact = static_cast<double>(static_cast<int64_t>(mantissa));
    out = power <= 0 ? exact / kPowers[-power] : exact * kPowers[power];
  } else {
    char copy[kMaxWhole + kMaxFraction + 8];
#if defined(__APPLE__)
    // Apple's library has no from_chars for doubles. Without a decimal mark, strtod needs no locale.
    char* end = std::copy_n(start, whole, copy);
    end = std::copy_n(start + whole + 1, fraction, end);
    *end = 'e';
    *std::to_chars(end + 1, std::end(copy) - 1, power).ptr = '\0';
    out = std::strtod(copy, nullptr);
#else
    if (decimal == '.')
      std::from_chars(start, at, out);
    else
      std::from_chars(copy, std::replace_copy(start, at, copy, ',', '.'), out);
#endif
  }
  out *= 1 - 2 * negative;
  return at;
}

}  // namespace boostwood
