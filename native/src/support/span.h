#pragma once

#include <cstddef>
#include <cstdint>
#include <stdexcept>
#include <type_traits>

namespace boostwood {

// Throws unless `condition` holds. The binding turns this into a JavaScript error.
inline void require(bool condition, const char* message) {
  if (!condition) throw std::invalid_argument(message);
}

// A view of a typed array that JavaScript owns.
template <class T>
struct Span {
  T* data = nullptr;
  size_t size = 0;

  T& operator[](size_t index) const { return data[index]; }
  [[nodiscard]] T* begin() const { return data; }
  [[nodiscard]] T* end() const { return data + size; }
  [[nodiscard]] bool empty() const { return size == 0; }

  // The `count` elements from `offset`, checked against the bounds.
  [[nodiscard]] Span slice(size_t offset, size_t count) const {
    require(offset <= size && count <= size - offset, "an array is too short");
    return {data + offset, count};
  }

  // The same memory as a table of fixed-size records.
  template <class Record>
  [[nodiscard]] Span<Record> records() const {
    constexpr size_t kFields = sizeof(Record) / sizeof(std::remove_const_t<T>);
    require(size % kFields == 0, "a table ends inside a record");
    return {reinterpret_cast<Record*>(data), size / kFields};
  }
};

constexpr size_t divideUp(size_t value, size_t step) { return (value + step - 1) / step; }
constexpr size_t roundUp(size_t value, size_t step) { return divideUp(value, step) * step; }

}  // namespace boostwood
