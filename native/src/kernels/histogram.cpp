#include <algorithm>
#include <memory>
#include <mutex>
#include <optional>
#include <vector>

#include "kernels/histogram_flush.h"
#include "kernels/histogram_rows.h"
#include "kernels/histogram_tasks.h"
#include "kernels/kernels.h"
#include "kernels/row_checks.h"
#include "support/thread_pool.h"

namespace boostwood {
namespace {

// One thread's accumulators. They are all zero between tasks.
template <class Cell>
class Builder {
  using Value = typename Cell::Value;

 public:
  static Builder& local() {
    thread_local const std::unique_ptr<Builder> builder(new Builder);
    return *builder;  // NOLINT(clang-analyzer-cplusplus.NewDelete): it takes thread_local for a local
  }

  // Adds the task's rows to the part's features in `slot`, or replaces them if `fresh`.
  void build(const Inputs& in, const typename Cell::Input* quantized, const Part& part, const Task& task,
             double* slot, bool fresh) {
    size_t begin = task.begin;
    do {
      const size_t count = std::min(kNarrowRows, task.end - begin);
      requireBelow(in.rows.data + begin, count, in.planes.rows);
      RowRun<Cell> run{nullptr, in.tiles.width, quantized, in.rows.data + begin, count, in.rows.size - begin};
      if (part.members.empty()) {
        addWideFeature(in.planes, in.features[part.first], run, slot, fresh);
      } else {
        run.tile = in.tiles.tile(part.first / in.tiles.groups, in.planes.rows) + part.first % in.tiles.groups;
        if (part.used == part.groups) {
          addTileRows(part.groups, run, cells_, &staged_);
        } else {
          addPickedRows(part.listUsed(), part.used, part.groups, run, cells_, &staged_);
        }
        flushTile(in, part, slot, fresh);
      }
      fresh = false;
      begin += count;
    } while (begin < task.end);
  }

 private:
  void addWideFeature(const Planes& planes, const Feature& feature, const RowRun<Cell>& run, double* slot,
                      bool fresh) {
    const uint8_t* low = planes.plane(feature.plane);
    const uint8_t* high = planes.plane(feature.plane + size_t{1});
    if (wide_.size() < feature.paddedBins()) wide_.resize(feature.paddedBins());
    for (size_t at = 0; at < run.count; ++at) {
      const size_t row = run.rows[at];
      const uint32_t bin = low[row] | high[row] << 8;
      wide_[std::min(bin, feature.bins - 1)] += Cell::read(run.quantized + row * 2);
    }
    flushCells<Cell>(wide_.data(), feature, slot, fresh);
  }

  void flushTile(const Inputs& in, const Part& part, double* slot, bool fresh) {
    Value total{};
    if (!std::all_of(part.members.begin(), part.members.end(), [](const Member& own) { return own.alone(); }))
      for (size_t code = 0; code < kByteBins; ++code) total += cells_[code];
    for (const Member& member : part.members) {
      const Feature& feature = in.features[member.feature];
      Value* group = cells_ + (member.group - part.first) * kGroupCells;
      flushCells<Cell>(member.alone() ? group : unpack(group, total, member, in.tiles), feature, slot, fresh);
      const bool groupEnds = &member + 1 == part.members.end() || (&member)[1].group != member.group;
      if (groupEnds && !member.alone()) std::fill_n(group, kByteBins, Value{});
    }
  }

  // Recovers one feature's bins from the codes of its group. Its common bin holds whatever is left.
  Value* unpack(const Value* group, Value total, const Member& member, const Tiles& tiles) {
    for (size_t at = member.entryBegin; at < member.entryEnd; ++at) {
      const Value value = group[tiles.entries[at] >> 8];
      unpacked_[tiles.entries[at] & 255] += value;
      total -= value;
    }
    unpacked_[member.commonBin] = total;
    return unpacked_;
  }

  alignas(64) Value cells_[2 * kPassGroups * kGroupCells] = {};
  Value unpacked_[kByteBins] = {};
  StagedRows<Cell> staged_;
  std::vector<Value> wide_;
};

void mergePart(const Inputs& in, const Part& part, size_t lanes, const double* source, double* target,
               bool fresh) {
  const auto merge = [&](const Feature& feature) {
    const size_t begin = feature.offset * lanes;
    const size_t end = begin + feature.paddedBins() * lanes;
    for (size_t at = begin; at < end; ++at) target[at] = fresh ? source[at] : target[at] + source[at];
  };
  if (part.members.empty()) merge(in.features[part.first]);
  for (const Member& member : part.members) merge(in.features[member.feature]);
}

struct alignas(64) Pending {
  std::optional<size_t> owner;
  std::vector<double> sums;
};

template <class Cell>
void accumulateWith(const Inputs& in, Span<const typename Cell::Input> quantized,
                    Span<const HistogramJob> jobs, const Histograms& histograms, bool fresh) {
  struct Owner {
    std::mutex mutex;
    bool written = false;
  };
  require(quantized.size >= 2 * in.planes.rows, "too few gradients");
  const std::vector<Part> parts = listParts(in, jobs, fresh);
  const std::vector<Task> tasks = listTasks(jobs, parts.size());
  std::vector<Owner> owners(jobs.size * parts.size());
  const auto slotOf = [&](size_t owner) { return histograms.slot(jobs[owner % jobs.size].slot); };

  // A thread adds up the pieces of one owner by itself, and hands them in when it moves on. The sums are
  // whole numbers, so the order in which they arrive does not matter.
  thread_local std::vector<Pending> pendingOfCaller;
  std::vector<Pending>& pending = pendingOfCaller;
  pending.resize(threadBudget());
  for (Pending& own : pending) own.owner.reset();
  const auto handIn = [&](const Pending& own) {
    if (!own.owner) return;
    Owner& owner = owners[*own.owner];
    const std::lock_guard<std::mutex> lock(owner.mutex);
    mergePart(in, parts[*own.owner / jobs.size], Cell::kLanes, own.sums.data(), slotOf(*own.owner),
              fresh && !owner.written);
    owner.written = true;
  };
  parallelFor(tasks.size(), [&](size_t index) {
    const Task& task = tasks[index];
    const Part& part = parts[task.owner / jobs.size];
    Builder<Cell>& builder = Builder<Cell>::local();
    if (!task.shared) return builder.build(in, quantized.data, part, task, slotOf(task.owner), fresh);
    Pending& own = pending[threadIndex()];
    const bool movesOn = own.owner != task.owner;
    if (movesOn) handIn(own);
    own.owner = task.owner;
    own.sums.resize(histograms.slotSize);
    builder.build(in, quantized.data, part, task, own.sums.data(), movesOn);
  });
  if (tasks.size() > owners.size())
    parallelFor(pending.size(), [&](size_t thread) { handIn(pending[thread]); });
}

}  // namespace

void accumulate(Planes planes, Tiles tiles, Quantized quantized, Indexes rows, Indexes jobs,
                Histograms histograms, bool fresh) {
  const Inputs in{planes, tiles, rows, histograms.features.records<const Feature>()};
  const auto nodes = jobs.records<const HistogramJob>();
  const bool counted = histograms.lanes == 3;
  if (const auto* narrow = std::get_if<Span<const int32_t>>(&quantized)) {
    (counted ? accumulateWith<CountedCell> : accumulateWith<PackedCell>)(in, *narrow, nodes, histograms,
                                                                         fresh);
  } else {
    (counted ? accumulateWith<WideCountedCell> : accumulateWith<WideCell>)(in, std::get<Numbers>(quantized),
                                                                           nodes, histograms, fresh);
  }
}

}  // namespace boostwood
