#pragma once

#include <cstring>
#include <string_view>
#include <vector>

#include "support/span.h"

namespace boostwood {

// Numbers distinct words from 1 in order of appearance, and writes each to `out` with a zero byte after it.
// It is an open hash table because std::unordered_map took as long as all the rest of parsing.
class WordTable {
 public:
  explicit WordTable(Span<uint8_t> out) : out_(out) {}

  uint32_t intern(std::string_view word) {
    const size_t hash = std::hash<std::string_view>()(word);
    uint32_t& slot = find(word, hash);
    if (slot != 0) return slot;
    auto* copy = reinterpret_cast<char*>(out_.slice(used_, word.size() + 1).data);
    std::memcpy(copy, word.data(), word.size());
    copy[word.size()] = 0;
    used_ += word.size() + 1;
    words_.push_back({{copy, word.size()}, hash});
    const uint32_t id = slot = static_cast<uint32_t>(words_.size());
    if (4 * words_.size() > slots_.size()) grow();
    return id;
  }

  [[nodiscard]] size_t count() const { return words_.size(); }
  [[nodiscard]] size_t bytes() const { return used_; }

 private:
  struct Word {
    std::string_view text;
    size_t hash;
  };

  uint32_t& find(std::string_view text, size_t hash) {
    for (size_t at = hash;; ++at) {
      uint32_t& slot = slots_[at & (slots_.size() - 1)];
      if (slot == 0 || (words_[slot - 1].hash == hash && words_[slot - 1].text == text)) return slot;
    }
  }

  void grow() {
    slots_.assign(4 * slots_.size(), 0);
    for (uint32_t id = 1; id <= words_.size(); ++id) find(words_[id - 1].text, words_[id - 1].hash) = id;
  }

  Span<uint8_t> out_;
  size_t used_ = 0;
  std::vector<Word> words_;
  std::vector<uint32_t> slots_ = std::vector<uint32_t>(1024);
};

}  // namespace boostwood
