// Feeds the CSV parser mutated tables. Every array has exactly the size that the parser is told, so the
// address sanitizer sees any step past one. A seed always gives the same inputs.
#include <algorithm>
#include <array>
#include <chrono>
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <random>
#include <string>
#include <vector>

#include "kernels/kernels.h"

namespace {

using boostwood::Span;

constexpr std::array kValues = {"0",
                                "-7",
                                "1.5",
                                "1,5",
                                "1e5",
                                "2E-99",
                                "007",
                                "",
                                " a b ",
                                "\"x,\"\"y\"",
                                "\"1,25\"",
                                "\"a\r\nb\"",
                                "NA",
                                "\xff",
                                "\xc3\xa9",
                                "999999999999999",
                                "0.123456789012345678901234567890"};
constexpr std::array kLineEnds = {"\n", "\r\n", "\r"};
constexpr std::string_view kSeparators = ",;\t| ";
constexpr std::string_view kMarks = "\"\r\n\t ,;|.-+e09";
constexpr size_t kOutcomes = 5;

std::mt19937_64 generator;
size_t below(size_t limit) { return generator() % limit; }

template <class T>
Span<T> spanOf(std::vector<T>& values) {
  return {values.data(), values.size()};
}

std::string makeTable(char separator, size_t columns) {
  std::string text;
  // Some tables are long enough to make the table of words grow.
  for (size_t rows = below(200) == 0 ? 600 : 1 + below(6); rows > 0; --rows) {
    for (size_t column = 0; column < columns; ++column) {
      if (column > 0) text.append(separator == ' ' ? 1 + below(3) : 1, separator);
      text += below(3) == 0 ? "w" + std::to_string(below(5000)) : kValues[below(kValues.size())];
    }
    text += kLineEnds[below(kLineEnds.size())];
  }
  return text;
}

void mutate(std::string& text) {
  const size_t at = below(text.size() + 1);
  switch (below(6)) {
    case 0:
      text.insert(at, 1, kMarks[below(kMarks.size())]);
      break;
    case 1:
      text.insert(at, 1, static_cast<char>(below(256)));
      break;
    case 2:
      text.insert(at, below(70), kMarks[below(kMarks.size())]);
      break;
    case 3:
      text.insert(at, text.substr(below(text.size() + 1), below(40)));
      break;
    case 4:
      text.erase(at, below(8));
      break;
    default:
      text.resize(at);
  }
}

void check(bool holds, const char* claim, const std::string& text) {
  if (holds) return;
  std::fprintf(stderr, "It is not true that %s, for these bytes:\n", claim);
  std::fwrite(text.data(), 1, text.size(), stderr);
  std::exit(1);
}

// Returns the parser's status.
uint32_t runOnce() {
  const char separator = kSeparators[below(kSeparators.size())];
  const size_t columns = 1 + below(5);
  std::string text = makeTable(separator, columns);
  for (size_t edits = below(5); edits > 0; --edits) mutate(text);
  if (text.empty() || (text.back() != '\n' && text.back() != '\r'))
    text += kLineEnds[below(kLineEnds.size())];

  const std::vector<uint8_t> bytes(text.begin(), text.end());
  std::vector<uint8_t> verbatim(columns);
  for (uint8_t& flag : verbatim) flag = below(4) == 0;
  const size_t capacity = below(8) == 0 ? 1 + below(4) : bytes.size() / columns + 2;
  std::vector<double> numbers(capacity * columns);
  std::vector<uint32_t> ids(capacity * columns), lines(capacity), wordCells(columns), report(6);
  std::vector<uint8_t> words(bytes.size());
  boostwood::parseCsv({bytes.data(), bytes.size()},
                      {static_cast<size_t>(separator), 1 + below(2), below(2) ? size_t{'.'} : size_t{','}},
                      {verbatim.data(), columns},
                      {capacity, spanOf(numbers), spanOf(ids), spanOf(lines), spanOf(wordCells),
                       spanOf(report), spanOf(words)});

  check(report[0] < kOutcomes, "the status is known", text);
  const size_t rows = report[1];
  check(rows < capacity && rows <= report[2], "the rows fit", text);
  check(std::is_sorted(lines.data(), lines.data() + rows), "lines rise", text);
  for (size_t column = 0; column < columns; ++column) {
    for (size_t cell = column * capacity; cell < column * capacity + rows; ++cell) {
      check(ids[cell] <= report[3], "every word is listed", text);
      check(
          std::isnan(numbers[cell]) || (ids[cell] == 0 && !verbatim[column] && std::isfinite(numbers[cell])),
          "a number is finite and no word", text);
    }
  }
  return report[0];
}

}  // namespace

int main(int count, char** arguments) {
  if (count != 3) return 2;
  const auto end = std::chrono::steady_clock::now() + std::chrono::seconds(std::stoul(arguments[1]));
  generator.seed(std::stoull(arguments[2]));
  std::array<size_t, kOutcomes> outcomes{};
  size_t runs = 0;
  for (; std::chrono::steady_clock::now() < end; ++runs) ++outcomes[runOnce()];
  std::printf(
      "%zu inputs, no fault: %zu parsed, %zu open quotes, %zu stray quotes, %zu wrong widths, %zu full\n",
      runs, outcomes[0], outcomes[1], outcomes[2], outcomes[3], outcomes[4]);
  return 0;
}
