#pragma once

// The shapes that kernels share. packages/core/src/kernels/layouts.ts describes each field.
// A struct with `fields` is read from a JavaScript object, and its defaults must pass its checks.
// The others are records of a Uint32Array.

#include <algorithm>
#include <variant>

#include "support/span.h"

namespace boostwood {

using Numbers = Span<const double>;
using Floats = std::variant<Span<const float>, Numbers>;
using Indexes = Span<const uint32_t>;

struct Block {
  Floats values;
  Indexes starts;
  size_t stride = 0;
  size_t rows = 0;

  template <class Read>
  void fields(Read read) {
    read("values", values), read("starts", starts), read("stride", stride), read("rows", rows);
  }

  // The first value of a column, once its last is known to be in bounds.
  template <class T>
  [[nodiscard]] const T* column(Span<const T> typed, size_t index) const {
    return typed.slice(starts[index], rows == 0 ? 0 : (rows - 1) * stride + 1).data;
  }
};

// Vector loops read whole runs of this many rows, so every plane is padded to a multiple of it.
constexpr size_t kPlanePadding = 256;
constexpr size_t kByteBins = 256;

struct Planes {
  Span<uint8_t> bytes;
  size_t stride = 0;
  size_t rows = 0;

  template <class Read>
  void fields(Read read) {
    read("bytes", bytes), read("stride", stride), read("rows", rows);
    require(stride >= roundUp(rows, kPlanePadding), "planes are not padded");
  }

  [[nodiscard]] uint8_t* plane(size_t index) const { return bytes.slice(index * stride, stride).data; }
};

struct Feature {
  uint32_t plane, bins, offset, categorical;

  [[nodiscard]] bool wide() const { return bins > kByteBins; }
  [[nodiscard]] size_t paddedBins() const { return roundUp(bins, 8); }
};

struct Member {
  uint32_t feature, group, commonBin, entryBegin, entryEnd;

  [[nodiscard]] bool alone() const { return commonBin >= kByteBins; }
};

struct Tiles {
  Span<uint8_t> bytes;
  size_t groups = 1;
  size_t width = 8;
  Indexes members;
  Span<const uint16_t> entries;

  template <class Read>
  void fields(Read read) {
    read("bytes", bytes), read("groups", groups), read("width", width);
    read("members", members), read("entries", entries);
    require(groups >= 1 && groups <= width && (width == 8 || width == 16 || width == 32), "bad tile shape");
  }

  [[nodiscard]] uint8_t* tile(size_t index, size_t rows) const {
    return bytes.slice(index * rows * width, rows * width).data;
  }
};

struct Histograms {
  Span<double> sums;
  Indexes features;
  size_t lanes = 2;
  size_t slotSize = 0;

  template <class Read>
  void fields(Read read) {
    read("sums", sums), read("features", features), read("lanes", lanes), read("slotSize", slotSize);
    require(lanes == 2 || lanes == 3, "a histogram has two or three lanes");
    for (const Feature& feature : features.records<const Feature>()) {
      require(feature.bins >= 1 && feature.bins <= 65536, "bad number of bins");
      require((feature.offset + feature.paddedBins()) * lanes <= slotSize, "a feature overruns its slot");
    }
  }

  [[nodiscard]] double* slot(size_t index) const { return sums.slice(index * slotSize, slotSize).data; }
};

enum RuleKind : uint32_t { kMissingLeft, kMissingRight, kSet };

struct Rule {
  uint32_t plane, wide, kind, operand, words;

  void check(const Planes& planes, Indexes sets) const {
    require(wide <= 1 && kind <= kSet && (plane + size_t{1} + wide) * planes.stride <= planes.bytes.size,
            "bad split rule");
    if (kind == kSet) {
      require(words >= kByteBins / 32 && size_t{operand} + words <= sets.size, "a set is out of range");
    } else {
      require(wide || operand < kByteBins, "a threshold is out of range");
    }
  }

  [[nodiscard]] uint32_t binOf(const Planes& planes, size_t row) const {
    const uint8_t* low = planes.bytes.data + plane * planes.stride + row;
    return wide ? *low | low[planes.stride] << 8 : *low;
  }

  [[nodiscard]] bool goesRight(uint32_t bin, const uint32_t* sets) const {
    // A bin past the set is as likely as not, so it must not cost a branch.
    if (kind == kSet)
      return !(sets[operand + std::min(bin / 32, words - 1)] >> bin % 32 & uint32_t{bin / 32 < words});
    // Subtracting one wraps the missing bin round to the top.
    return bin - kind >= operand + 1 - kind;
  }
};

// A child below the tree's number of splits is a split; from there on, the leaves follow.
struct Node {
  Rule rule;
  uint32_t left, right;

  [[nodiscard]] uint32_t child(uint32_t goesRight) const { return left + goesRight * (right - left); }
};

struct TreeRecord {
  uint32_t firstNode, splits, firstLeaf, output;
};

struct Forest {
  Indexes nodes;
  Indexes trees;
  Indexes sets;

  template <class Read>
  void fields(Read read) {
    read("nodes", nodes), read("trees", trees), read("sets", sets);
  }

  // A tree's splits, once every descent is known to end in a leaf.
  [[nodiscard]] Span<const Node> checkedNodes(const TreeRecord& tree) const {
    const auto own = nodes.records<const Node>().slice(tree.firstNode, tree.splits);
    for (size_t index = 0; index < own.size; ++index) {
      const Node& node = own[index];
      require(std::min(node.left, node.right) > index && std::max(node.left, node.right) <= 2 * own.size,
              "bad child");
    }
    return own;
  }
};

using Quantized = std::variant<Span<const int32_t>, Numbers>;

struct Column {
  uint32_t firstCode, bins, absentBin, categorical;

  [[nodiscard]] size_t endCode() const { return size_t{firstCode} + bins; }
};

struct Entries {
  Span<uint32_t> rows, codes;

  template <class Read>
  void fields(Read read) {
    read("rows", rows), read("codes", codes);
    require(rows.size == codes.size, "rows and codes differ in length");
  }
};

struct CodedRows {
  Indexes starts, codes;

  template <class Read>
  void fields(Read read) {
    read("starts", starts), read("codes", codes);
  }
};

struct SparseRows {
  Indexes starts, columns;
  Floats values;
  double absent = 0;

  template <class Read>
  void fields(Read read) {
    read("starts", starts), read("columns", columns), read("values", values), read("absent", absent);
  }
};

struct Gradients {
  Span<double> gradients;
  Span<double> hessians;

  template <class Read>
  void fields(Read read) {
    read("gradients", gradients), read("hessians", hessians);
    require(gradients.size == hessians.size, "gradients and hessians differ in length");
  }
};

struct Scales {
  double gradient = 0;
  double hessian = 0;

  template <class Read>
  void fields(Read read) {
    read("gradient", gradient), read("hessian", hessian);
  }
};

}  // namespace boostwood
