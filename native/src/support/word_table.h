#pragma once

#include <cstring>
#include <string_view>
#include <unordered_map>

#include "support/span.h"

namespace boostwood {

// Numbers distinct words from 1 in order of appearance, and writes each to `out` with a zero byte after it.
class WordTable {
 public:
  explicit WordTable(Span<uint8_t> out) : out_(out) {}

  uint32_t intern(std::string_view word) {
    const auto found = ids_.find(word);
    if (found != ids_.end()) return found->second;
    auto* copy = reinterpret_cast<char*>(out_.slice(used_, word.size() + 1).data);
    std::memcpy(copy, word.data(), word.size());
    copy[word.size()] = 0;
    used_ += word.size() + 1;
    return ids_.emplace(std::string_view(copy, word.size()), ids_.size() + 1).first->second;
  }

  [[nodiscard]] size_t count() const { return ids_.size(); }
  [[nodiscard]] size_t bytes() const { return used_; }

 private:
  Span<uint8_t> out_;
  size_t used_ = 0;
  std::unordered_map<std::string_view, uint32_t> ids_;
};

}  // namespace boostwood
