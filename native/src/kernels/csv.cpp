#include <algorithm>
#include <array>
#include <cmath>
#include <cstring>
#include <string>
#include <string_view>

#include "kernels/csv_number.h"
#include "kernels/kernels.h"
#include "support/word_table.h"

namespace boostwood {
namespace {

enum Status : uint32_t { kDone, kOpenQuote, kStrayQuote, kWrongWidth, kFull };

struct Report {
  uint32_t status, rows, lines, words, wordBytes, width;
};

class Parser {
 public:
  Parser(Span<const uint8_t> bytes, const CsvDialect& dialect, Span<const uint8_t> verbatim,
         const CsvCells& cells)
      : at_(reinterpret_cast<const char*>(bytes.data)),
        end_(at_ + bytes.size),
        separator_(static_cast<char>(dialect.separator)),
        spaced_(dialect.separator == ' '),
        decimal_(static_cast<int>(dialect.decimal)),
        bareDecimal_(dialect.decimal == dialect.separator ? kNoMark : decimal_),
        verbatim_(verbatim),
        cells_(cells),
        words_(cells.words) {
    roles_[' '] = roles_['\t'] = kBlank;
    roles_['\n'] = roles_['\r'] = kStop;
    if (spaced_) {
      roles_['\t'] = kBlank | kStop;
      roles_[' '] = kBlank | (dialect.gap > 1 ? kStopInRun : kStop);
    } else {
      roles_[dialect.separator] = kStop;
    }
  }

  Report run() {
    Report report{};
    while (at_ != end_) {
      report.lines = line_;
      bool blank = true;
      const size_t width = readRecord(report.rows, blank);
      if (status_ != kDone) return {status_, 0, report.lines, 0, 0, 0};
      if (blank) continue;
      if (width != verbatim_.size) return {kWrongWidth, 0, report.lines, 0, 0, static_cast<uint32_t>(width)};
      cells_.lines[report.rows++] = report.lines;
      if (report.rows == cells_.capacity) return {kFull, 0, report.lines, 0, 0, 0};
    }
    return {kDone,
            report.rows,
            line_,
            static_cast<uint32_t>(words_.count()),
            static_cast<uint32_t>(words_.bytes()),
            0};
  }

 private:
  enum Role : uint8_t { kBlank = 1, kStop = 2, kStopInRun = 4 };

  [[nodiscard]] uint8_t roleOf(char byte) const { return roles_[static_cast<uint8_t>(byte)]; }
  [[nodiscard]] bool endsCell(const char* at) const {
    const uint8_t role = roleOf(*at);
    return (role & kStop) != 0 || ((role & kStopInRun) != 0 && roleOf(at[1]) != 0);
  }
  static bool endsLine(char byte) { return byte == '\n' || byte == '\r'; }
  static bool isSpace(char byte) { return byte == ' ' || byte == '\t' || endsLine(byte); }

  void skipBlanks() {
    while ((roleOf(*at_) & kBlank) != 0) ++at_;
  }

  // Reads on for as long as a plain number is followed by the separator, and returns the next column. This is
  // most of a file of numbers, so it keeps its state in registers.
  size_t readNumbers(size_t row, size_t first, bool& blank) {
    const char* at = at_;
    const size_t columns = spaced_ ? 0 : verbatim_.size - 1;
    size_t column = first;
    for (size_t cell = first * cells_.capacity + row; column < columns && !verbatim_[column]; ++column) {
      const char* const after = readPlainNumber(at, bareDecimal_, cells_.numbers[cell]);
      if (after == nullptr || *after != separator_) break;
      cells_.ids[cell] = 0;
      cell += cells_.capacity;
      at = after + 1;
    }
    blank &= column == first;
    at_ = at;
    return column;
  }

  // Returns the number of cells. Blank cells past the last column do not count.
  size_t readRecord(size_t row, bool& blank) {
    size_t width = 0;
    for (size_t column = readNumbers(row, 0, blank);; column = readNumbers(row, column + 1, blank)) {
      if (column < verbatim_.size) {
        const size_t cell = column * cells_.capacity + row;
        cells_.ids[cell] = 0;
        const char* after =
            verbatim_[column] ? nullptr : readPlainNumber(at_, bareDecimal_, cells_.numbers[cell]);
        if (after != nullptr && endsCell(after)) {
          at_ = after;
          blank = false;
        } else {
          blank &= !storeText(column, cell);
        }
        width = column + 1;
      } else if (!readText().empty()) {
        blank = false;
        width = column + 1;
      }
      if (status_ != kDone) return 0;
      if (spaced_) skipBlanks();
      if (endsLine(*at_)) break;
      if (!spaced_) ++at_;
    }
    if (*at_++ == '\r' && at_ != end_ && *at_ == '\n') ++at_;
    ++line_;
    return width;
  }

  // Returns false for a blank cell.
  bool storeText(size_t column, size_t cell) {
    skipBlanks();
    const int decimal = *at_ == '"' ? decimal_ : bareDecimal_;
    const std::string_view text = readText();
    double& number = cells_.numbers[cell];
    if (!text.empty() && !verbatim_[column] &&
        readPlainNumber(text.data(), decimal, number) == text.data() + text.size())
      return true;
    number = NAN;
    if (text.empty()) return false;
    cells_.ids[cell] = words_.intern(text);
    ++cells_.wordCells[column];
    return true;
  }

  // Reads one cell without its quotes and outer spaces, and stops on the byte that ends it.
  std::string_view readText() {
    skipBlanks();
    std::string_view text;
    if (*at_ == '"') {
      text = readQuoted();
    } else {
      const char* last = at_;
      while (!endsCell(last)) ++last;
      text = {at_, static_cast<size_t>(last - at_)};
      at_ = last;
    }
    while (!text.empty() && isSpace(text.front())) text.remove_prefix(1);
    while (!text.empty() && isSpace(text.back())) text.remove_suffix(1);
    return text;
  }

  std::string_view readQuoted() {
    unquoted_.clear();
    for (++at_;; ++at_) {
      const auto* quote = static_cast<const char*>(std::memchr(at_, '"', static_cast<size_t>(end_ - at_)));
      if (quote == nullptr) {
        status_ = kOpenQuote;
        return {};
      }
      unquoted_.append(at_, quote);
      at_ = quote + 1;
      if (*at_ != '"') break;
      unquoted_ += '"';
    }
    char previous = 0;
    for (const char byte : unquoted_) {
      line_ += byte == '\r' || (byte == '\n' && previous != '\r');
      previous = byte;
    }
    if (!spaced_) skipBlanks();
    if (roleOf(*at_) == 0) status_ = kStrayQuote;
    return unquoted_;
  }

  const char* at_;
  const char* const end_;
  const char separator_;
  const bool spaced_;
  // A mark that is also the separator counts only inside quotes.
  const int decimal_, bareDecimal_;
  std::array<uint8_t, 256> roles_{};
  const Span<const uint8_t> verbatim_;
  const CsvCells cells_;
  WordTable words_;
  std::string unquoted_;
  uint32_t line_ = 0;
  Status status_ = kDone;
};

}  // namespace

void parseCsv(Span<const uint8_t> bytes, CsvDialect dialect, Span<const uint8_t> verbatim, CsvCells cells) {
  // The final newline stops every scan, so the loops need not watch for the end of the block.
  require(!bytes.empty() && (bytes[bytes.size - 1] == '\n' || bytes[bytes.size - 1] == '\r'),
          "a block must end with a newline");
  require((dialect.decimal == '.' || dialect.decimal == ',') && dialect.separator < 128 &&
              dialect.separator != '\n' && dialect.separator != '\r',
          "the dialect is not valid");
  const size_t size = cells.capacity * verbatim.size;
  require(size > 0 && cells.numbers.size >= size && cells.ids.size >= size &&
              cells.lines.size >= cells.capacity && cells.wordCells.size == verbatim.size,
          "an array is too short");
  std::fill(cells.wordCells.begin(), cells.wordCells.end(), 0);
  cells.report.records<Report>().slice(0, 1)[0] = Parser(bytes, dialect, verbatim, cells).run();
}

}  // namespace boostwood
