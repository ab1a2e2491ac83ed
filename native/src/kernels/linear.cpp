#include <algorithm>
#include <vector>

#include "kernels/kernels.h"
#include "kernels/row_checks.h"
#include "support/thread_pool.h"

namespace boostwood {
namespace {

constexpr size_t kRunValues = 4096;

struct TermRecord {
  uint32_t firstValue, count, firstRow;
};

// Calls `body(values, count, rowOf)` for a term, where `rowOf` is the identity if it has every row.
template <class Body>
void visitTerm(const Terms& terms, size_t index, size_t rowCount, const Body& body) {
  const TermRecord term = terms.table.records<const TermRecord>().slice(index, 1)[0];
  std::visit(
      [&](auto all) {
        const auto* values = all.slice(term.firstValue, term.count).data;
        if (term.count == rowCount) return body(values, term.count, [](size_t at) { return at; });
        const uint32_t* rows = terms.rows.slice(term.firstRow, term.count).data;
        requireBelow(rows, term.count, rowCount);
        body(values, term.count, [rows](size_t at) { return size_t{rows[at]}; });
      },
      terms.values);
}

struct Moments {
  double pull, first, second;
};

template <class T, class RowOf>
Moments sumRun(const T* values, size_t begin, size_t end, const RowOf rowOf, double origin,
               const Gradients& in) {
  using simd::Doubles;
  constexpr size_t kParts = 8 / simd::kDoubles;
  Doubles pull[kParts] = {}, first[kParts] = {}, second[kParts] = {};
  const auto addEight = [&](size_t at, size_t count) __attribute__((always_inline)) {
#pragma GCC unroll 4
    for (size_t part = 0; part < kParts; ++part, at += simd::kDoubles) {
      Doubles value{}, gradient{}, hessian{};
#pragma GCC unroll 8
      for (size_t lane = 0; lane < simd::kDoubles; ++lane) {
        if (part * simd::kDoubles + lane >= count) continue;
        value[lane] = values[at + lane];
        gradient[lane] = in.gradients[rowOf(at + lane)];
        hessian[lane] = in.hessians[rowOf(at + lane)];
      }
      value -= origin;
      pull[part] += gradient * value;
      first[part] += hessian * value;
      second[part] += hessian * value * value;
    }
  };
  for (; begin + 8 <= end; begin += 8) addEight(begin, 8);
  if (begin < end) addEight(begin, end - begin);
  const auto sum = [](const Doubles* parts) { return simd::total(simd::load<simd::Octet>(parts)); };
  return {sum(pull), sum(first), sum(second)};
}

// Runs are handed out several at a time, because one is too little to wake a thread for.
template <class Body>
void forEachRun(size_t count, const Body& body) {
  parallelRanges(count, 4 * kRunValues, [&](size_t begin, size_t end) {
    for (; begin < end; begin += kRunValues) body(begin, std::min(end, begin + kRunValues));
  });
}

}  // namespace

double sweepTerms(Terms terms, Gradients in, Sweep sweep, Span<double> weights) {
  double& shift = sweep.shift.slice(0, 1)[0];
  double bias = 0;
  std::vector<Moments> runs;
  for (size_t term = 0; term < weights.size; ++term) {
    visitTerm(terms, term, in.gradients.size, [&](const auto* values, size_t count, const auto rowOf) {
      const double origin = count > 0 && count == in.gradients.size ? values[0] : 0;
      runs.resize(divideUp(count, kRunValues));
      forEachRun(count, [&](size_t begin, size_t end) {
        runs[begin / kRunValues] = sumRun(values, begin, end, rowOf, origin, in);
      });
      Moments all{};
      for (const Moments& run : runs)
        all = {all.pull + run.pull, all.first + run.first, all.second + run.second};
      const double mean = all.first / sweep.hessian;
      const double hessian = all.second - mean * all.first;
      if (!(hessian > all.second * 1e-12)) return;
      const double gradient = all.pull + shift * all.first - mean * sweep.gradient;
      const double best = shrink(hessian * weights[term] - gradient, sweep.alpha) / (hessian + sweep.lambda);
      const double step = (best == 0 ? 1 : sweep.rate) * (best - weights[term]);
      if (step == 0) return;
      weights[term] += step;
      shift -= mean * step;
      bias -= (mean + origin) * step;
      forEachRun(count, [=](size_t begin, size_t end) {
        double* __restrict gradients = in.gradients.data;
        const double* __restrict hessians = in.hessians.data;
        for (size_t at = begin; at < end; ++at)
          gradients[rowOf(at)] += hessians[rowOf(at)] * ((values[at] - origin) * step);
      });
    });
  }
  return bias;
}

void addTerms(Terms terms, Numbers weights, Span<double> scores) {
  for (size_t term = 0; term < weights.size; ++term) {
    const double weight = weights[term];
    if (weight == 0) continue;
    visitTerm(terms, term, scores.size, [&](const auto* values, size_t count, const auto rowOf) {
      forEachRun(count, [=](size_t begin, size_t end) {
        double* __restrict own = scores.data;
        for (size_t at = begin; at < end; ++at) own[rowOf(at)] += values[at] * weight;
      });
    });
  }
}

}  // namespace boostwood
