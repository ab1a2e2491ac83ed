#include <algorithm>
#include <cmath>
#include <vector>

#include "kernels/column_runs.h"
#include "kernels/cut_tree.h"
#include "kernels/kernels.h"
#include "simd/lookup.h"
#include "simd/row_set.h"
#include "support/thread_pool.h"

namespace boostwood {
namespace {

using simd::RowSet;
constexpr size_t kRunRows = RowSet::kRows;

constexpr size_t kLeastValues = 32;

struct SieveColumn {
  uint32_t firstSet, sets, firstKey, levels;
};

struct SieveTree {
  uint32_t firstGate, splits, firstValue, output;

  [[nodiscard]] size_t labelBits() const {
    return splits == 0 ? 0 : 32 - static_cast<size_t>(__builtin_clz(splits));
  }
};

struct Gate {
  uint32_t set, first, middle, end;
};

struct SetPair {
  uint32_t set, missing;
};

// The sets of one run, and what is kept of their numbers.
struct Sets {
  RowSet* all;
  size_t mask;
};

// The scratch of one thread, which only grows.
RowSet* scratch(size_t count) {
  thread_local std::vector<RowSet> sets;
  if (sets.size() < count) sets.resize(count);
  return sets.data();
}

class Sifter {
 public:
  Sifter(const Sieve& sieve, Span<double> scores, size_t stride, size_t rows)
      : sieve_(sieve),
        trees_(sieve.trees.records<const SieveTree>()),
        gates_(sieve.gates.records<const Gate>()),
        scores_(scores),
        stride_(stride) {
    for (const SieveTree& tree : trees_) {
      require(tree.splits < 65536 && tree.output * stride + rows <= scores.size, "a tree is out of range");
      (void)gates_.slice(tree.firstGate, tree.splits);
      (void)sieve.values.slice(tree.firstValue, std::max(kLeastValues, size_t{1} << tree.labelBits()));
      bounds_ = std::max(bounds_, tree.splits + size_t{2});
    }
    uint32_t largest[4] = {};
    for (size_t at = 0; at < sieve.gates.size; at += 4) {
      for (size_t field = 0; field < 4; ++field)
        largest[field] = std::max(largest[field], sieve.gates[at + field]);
    }
    require(gates_.empty() ||
                (largest[0] < 2 * sieve.sets && std::max({largest[1], largest[2], largest[3]}) < bounds_),
            "a gate is out of range");
  }

  // Scores up to `kRunRows` rows, given a function that fills the columns' sets and says if a number is
  // missing.
  template <class Fill>
  void sift(size_t first, size_t count, const Fill& fill) const {
    RowSet* const all = scratch(2 * sieve_.sets + bounds_);
    // Where no number is missing, a set stands for its copy with the missing rows, and those are not made.
    const bool anyMissing = fill(all);
    const Sets sets{all, (anyMissing ? 2 : 1) * sieve_.sets - 1};
    unite(all);
    if (anyMissing) addMissing(all);
    for (size_t at = 0; at < trees_.size;) {
      const uint32_t output = trees_[at].output;
      double* const stored = scores_.data + output * stride_ + first;
      alignas(64) double scores[kRunRows];
      std::fill(std::copy_n(stored, count, scores), scores + roundUp(count, 16), 0);
      while (at < trees_.size && trees_[at].output == output)
        at += addNext(at, sets, roundUp(count, 16), scores);
      std::copy_n(scores, count, stored);
    }
  }

 private:
  static constexpr size_t kTogether = 8;

  void unite(RowSet* sets) const {
    const Indexes unions = sieve_.unions;
    const size_t limit = sieve_.sets;
    for (size_t at = 0; at < unions.size;) {
      const Indexes head = unions.slice(at, 2);
      RowSet joined = RowSet::none();
      for (const uint32_t member : unions.slice(at + 2, head[1])) {
        require(member < limit, "a set is out of range");
        joined = joined | sets[member];
      }
      require(head[0] < limit, "a set is out of range");
      at += size_t{2} + head[1];
      sets[head[0]] = joined;
    }
  }

  void addMissing(RowSet* sets) const {
    const size_t half = sieve_.sets;
    for (const auto [set, missing] : sieve_.withMissing.records<const SetPair>()) {
      require((set | missing) < half, "a set is out of range");
      sets[half + set] = sets[set] | sets[missing];
    }
  }

  // Writes `kBits` sets, which hold the bits of each row's label.
  template <size_t kBits>
  void findLabels(const SieveTree& tree, Sets sets, RowSet* bits) const {
    RowSet* const past = sets.all + 2 * sieve_.sets;
    const size_t splits = tree.splits;
    past[0] = RowSet::all();
    past[splits + 1] = RowSet::none();
    const Gate* const gates = gates_.data + tree.firstGate;
#pragma GCC unroll 4
    for (size_t at = 0; at < splits; ++at) {
      const Gate gate = gates[at];
      past[gate.middle] = sets.all[gate.set & sets.mask].choose(past[gate.first], past[gate.end]);
    }
    for (size_t bit = 0; bit < kBits; ++bit) {
      RowSet flips = RowSet::none();
      for (size_t leaf = size_t{1} << bit; leaf <= splits; leaf += size_t{2} << bit)
        flips = flips ^ past[leaf];
      bits[bit] = flips;
    }
  }

  // Adds one or more trees from `at` on, and says how many.
  size_t addNext(size_t at, Sets sets, size_t count, double* scores) const {
    const SieveTree* const next = &trees_[at];
    if constexpr (simd::kLooksUpInRegisters) {
      if (next->splits < 64) {
        RowSet bits[8];
        alignas(64) uint8_t labels[kRunRows];
        findLabels<8>(*next, sets, bits);
        simd::transposeBits(bits, labels);
        const auto add = next->splits < kLeastValues ? simd::addEntries<kLeastValues> : simd::addEntries<64>;
        add(sieve_.values.data + next->firstValue, labels, count, scores);
        return 1;
      }
    }
    const auto alike = [&](const SieveTree& tree) {
      return tree.splits < 256 && tree.output == next->output;
    };
    if (at + kTogether > trees_.size || !std::all_of(next, next + kTogether, alike)) {
      addAny(*next, sets, count, scores);
      return 1;
    }
    addSmall(next, sets, count, scores);
    return kTogether;
  }

  // Adds several trees between one load and store of a score, still in their order.
  void addSmall(const SieveTree* trees, Sets sets, size_t count, double* __restrict scores) const {
    alignas(64) uint8_t labels[kTogether][kRunRows];
    const double* values[kTogether];
    for (size_t tree = 0; tree < kTogether; ++tree) {
      RowSet bits[8];
      findLabels<8>(trees[tree], sets, bits);
      simd::transposeBits(bits, labels[tree]);
      values[tree] = sieve_.values.data + trees[tree].firstValue;
    }
#pragma GCC unroll 2
    for (size_t row = 0; row < count; ++row) {
      double score = scores[row];
#pragma GCC unroll 8
      for (size_t tree = 0; tree < kTogether; ++tree) score += values[tree][labels[tree][row]];
      scores[row] = score;
      // Vectorised, this loop spends more on putting lanes together than it saves.
      asm volatile("");
    }
  }

  void addAny(const SieveTree& tree, Sets sets, size_t count, double* __restrict scores) const {
    RowSet bits[16];
    alignas(64) uint8_t labels[2][kRunRows];
    findLabels<16>(tree, sets, bits);
    simd::transposeBits(bits, labels[0]);
    simd::transposeBits(bits + 8, labels[1]);
    const double* const values = sieve_.values.data + tree.firstValue;
    for (size_t row = 0; row < count; ++row) scores[row] += values[labels[0][row] | labels[1][row] << 8];
  }

  const Sieve& sieve_;
  Span<const SieveTree> trees_;
  Span<const Gate> gates_;
  Span<double> scores_;
  size_t stride_;
  size_t bounds_ = 0;
};

// Given the bits of each row's number, which is below `count`, makes each set the rows whose number is at
// least its own.
void listAtLeast(const RowSet* bits, size_t count, RowSet* sets) {
  sets[0] = RowSet::all();
  for (size_t known = 1; known < count; known *= 2) {
    const RowSet high = *bits++;
    for (size_t set = 0; set < known; ++set) {
      const RowSet low = sets[set];
      if (set + known < count) sets[set + known] = low & high;
      sets[set] = low | high;
    }
  }
}

// Deals the rows of one column into its sets.
template <class T>
class ColumnDealer {
 public:
  ColumnDealer(const SieveColumn& column, const Sieve& sieve)
      : column_(column),
        cuts_(column.levels > 0 ? Numbers{} : sieve.cuts.slice(column.firstKey, column.sets - size_t{2})),
        codes_(column.levels > 0 ? sieve.codes.slice(column.firstKey, column.levels) : Indexes{}) {
    require(column.sets >= 2 && size_t{column.firstSet} + column.sets <= sieve.sets,
            "a column's sets are out of range");
  }

  // Says whether a number is missing.
  bool deal(const T* values, size_t count, RowSet* all) const {
    uint32_t places[kRunRows];
    if (codes_.empty()) {
      cuts_.search(values, count, places);
      std::fill(places + count, places + kRunRows, 1);
      dealBins(places, all + column_.firstSet);
      return !all[column_.firstSet].empty();
    }
    for (size_t row = 0; row < count; ++row) {
      const T level = values[row];
      places[row] =
          level >= 0 && level < static_cast<T>(codes_.size) ? codes_[static_cast<size_t>(level)] : 0;
      require(places[row] < column_.sets, "a level's set is out of range");
    }
    std::fill_n(all + column_.firstSet, column_.sets, RowSet::none());
    simd::deal(places, count, all + column_.firstSet);
    return false;
  }

 private:
  // Makes set 0 the missing rows, and each other the rows whose bin is at least its number.
  void dealBins(const uint32_t* bins, RowSet* sets) const {
    const size_t count = column_.sets;
    RowSet bits[16];
    for (size_t upper = 0; upper <= size_t{count > kByteBins}; ++upper) {
      alignas(64) uint8_t bytes[kRunRows];
      for (size_t row = 0; row < kRunRows; ++row) bytes[row] = static_cast<uint8_t>(bins[row] >> 8 * upper);
      simd::transposeBits(bytes, bits + 8 * upper);
    }
    // A bin reaches a number if its upper digits are greater, or are equal and its last digit reaches that
    // number's.
    RowSet last[16];
    listAtLeast(bits, 16, last);
    const size_t uppers = divideUp(count, 16);
    listAtLeast(bits + 4, uppers, sets);
    RowSet greater = RowSet::none();
    for (size_t upper = uppers; upper-- > 0;) {
      const RowSet reached = sets[upper];
      for (size_t digit = 0; digit < std::min<size_t>(16, count - 16 * upper); ++digit)
        sets[16 * upper + digit] = last[digit].choose(reached, greater);
      greater = reached;
    }
    sets[0] = sets[0] ^ sets[1];
  }

  SieveColumn column_;
  CutTree<T> cuts_;
  Indexes codes_;
};

template <class T>
void siftTyped(const Block& block, Span<const T> values, const Sieve& sieve, const Sifter& sifter) {
  std::vector<ColumnDealer<T>> dealers;
  dealers.reserve(block.starts.size);
  for (const SieveColumn& column : sieve.columns.records<const SieveColumn>().slice(0, block.starts.size))
    dealers.emplace_back(column, sieve);
  parallelRanges(block.rows, kRunRows, [&](size_t begin, size_t end) {
    sifter.sift(begin, end - begin, [&](RowSet* sets) {
      bool anyMissing = false;
      forEachColumn<kRunRows>(block, values, begin, end - begin, [&](size_t index, const T* column) {
        anyMissing |= dealers[index].deal(column, end - begin, sets);
      });
      return anyMissing;
    });
  });
}

}  // namespace

void siftBlock(Block block, Sieve sieve, Span<double> scores, size_t stride) {
  const Sifter sifter(sieve, scores, stride, block.rows);
  std::visit([&](auto values) { siftTyped(block, values, sieve, sifter); }, block.values);
}

}  // namespace boostwood
