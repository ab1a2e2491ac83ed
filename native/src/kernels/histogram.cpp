#include <memory>
#include <mutex>
#include <vector>

#include "kernels/histogram_rows.h"
#include "kernels/kernels.h"
#include "kernels/row_checks.h"
#include "support/thread_pool.h"

namespace boostwood {
namespace {

struct Job {
  uint32_t begin, end, slot;
};

// The features that one pass over the rows serves: a tile's, or one with two planes and no members.
struct Part {
  Span<const Member> members;
  size_t index;  // Of the tile, or of the feature.
  size_t groups;
};

struct Task {
  size_t begin, end;
  size_t owner;  // The job and part, numbered together.
  bool shared;   // Other tasks have the same owner.
};

struct Inputs {
  Planes planes;
  Tiles tiles;
  Indexes rows;
  Span<const Feature> features;
};

std::vector<Part> listParts(const Inputs& in) {
  std::vector<Part> parts;
  for (const Member& member : in.tiles.members.records<const Member>()) {
    require(member.feature < in.features.size && !in.features[member.feature].wide(), "bad tile member");
    require(member.entryBegin <= member.entryEnd && member.entryEnd <= in.tiles.entries.size, "bad entries");
    const size_t tile = member.group / in.tiles.groups;
    if (parts.empty() || parts.back().index != tile) parts.push_back({{&member, 0}, tile, 0});
    ++parts.back().members.size;
    parts.back().groups = std::max(parts.back().groups, member.group % in.tiles.groups + 1);
  }
  for (size_t feature = 0; feature < in.features.size; ++feature) {
    if (in.features[feature].wide()) parts.push_back({{}, feature, 0});
  }
  return parts;
}

// Cuts long nodes into pieces when there are too few whole ones to keep every thread busy.
std::vector<Task> listTasks(Span<const Job> jobs, size_t parts, size_t rows) {
  constexpr size_t kShortestPiece = 2048;
  size_t total = 0;
  for (const Job& job : jobs) {
    require(job.begin <= job.end && job.end <= rows, "a node's rows are out of range");
    total += (job.end - job.begin) * parts;
  }
  const size_t threads = threadBudget();
  const size_t piecesPerThread = std::clamp<size_t>(total / (threads * 4 * kNarrowRows), 1, 8);
  const size_t longest = std::max(kShortestPiece, divideUp(total, threads * piecesPerThread));
  std::vector<Task> tasks;
  for (size_t owner = 0; owner < jobs.size * parts; ++owner) {
    const Job& job = jobs[owner / parts];
    const size_t count = job.end - job.begin;
    const size_t pieces = threads == 1 ? 1 : std::max<size_t>(1, divideUp(count, longest));
    for (size_t piece = 0; piece < pieces; ++piece) {
      tasks.push_back(
          {job.begin + count * piece / pieces, job.begin + count * (piece + 1) / pieces, owner, pieces > 1});
    }
  }
  return tasks;
}

// One thread's accumulators. They are all zero between tasks.
template <class Cell>
class Builder {
  using Value = typename Cell::Value;

 public:
  static Builder& local() {
    thread_local const std::unique_ptr<Builder> builder(new Builder);
    return *builder;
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
        addWideFeature(in.planes, in.features[part.index], run, slot, fresh);
      } else {
        run.tile = in.tiles.tile(part.index, in.planes.rows);
        addTileRows(part.groups, run, cells_, &staged_);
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
    flush(wide_.data(), feature, slot, fresh);
    std::fill_n(wide_.data(), feature.paddedBins(), Value{});
  }

  void flushTile(const Inputs& in, const Part& part, double* slot, bool fresh) {
    Value total{};
    for (size_t code = 0; code < kByteBins; ++code) total += cells_[code];
    for (const Member& member : part.members) {
      const Feature& feature = in.features[member.feature];
      Value* group = cells_ + (member.group - part.index * in.tiles.groups) * kGroupCells;
      flush(member.alone() ? group : unpack(group, total, member, feature, in.tiles), feature, slot, fresh);
      const bool groupEnds = &member + 1 == part.members.end() || (&member)[1].group != member.group;
      if (groupEnds) std::fill_n(group, kByteBins, Value{});
    }
  }

  // Recovers one feature's bins from the codes of its group. Its common bin holds whatever is left.
  Value* unpack(const Value* group, Value total, const Member& member, const Feature& feature,
                const Tiles& tiles) {
    std::fill_n(unpacked_, feature.paddedBins(), Value{});
    for (size_t at = member.entryBegin; at < member.entryEnd; ++at) {
      const Value value = group[tiles.entries[at] >> 8];
      unpacked_[tiles.entries[at] & 255] += value;
      total -= value;
    }
    unpacked_[member.commonBin] = total;
    return unpacked_;
  }

  // Running sums are taken while the lanes are still packed, where one add serves them all.
  static void flush(Value* __restrict cells, const Feature& feature, double* slot, bool fresh) {
    const size_t bins = feature.paddedBins();
    Value running{};
    for (size_t first = 0; first < bins; first += 8) {
      for (size_t bin = first; bin < first + 8; ++bin) cells[bin] = running += cells[bin];
    }
    for (size_t lane = 0; lane < Cell::kLanes; ++lane) {
      double* __restrict sums = slot + feature.offset * Cell::kLanes + lane * bins;
      if (fresh) {
        for (size_t bin = 0; bin < bins; ++bin) sums[bin] = Cell::lane(cells[bin], lane);
      } else {
        for (size_t bin = 0; bin < bins; ++bin) sums[bin] += Cell::lane(cells[bin], lane);
      }
    }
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
  if (part.members.empty()) merge(in.features[part.index]);
  for (const Member& member : part.members) merge(in.features[member.feature]);
}

template <class Cell>
void accumulateWith(const Inputs& in, Span<const typename Cell::Input> quantized, Span<const Job> jobs,
                    const Histograms& histograms, bool fresh) {
  struct Owner {
    std::mutex mutex;
    bool written = false;
  };
  require(quantized.size >= 2 * in.planes.rows, "too few gradients");
  const std::vector<Part> parts = listParts(in);
  const std::vector<Task> tasks = listTasks(jobs, parts.size(), in.rows.size);
  std::vector<Owner> owners(jobs.size * parts.size());
  parallelFor(tasks.size(), [&](size_t index) {
    const Task& task = tasks[index];
    const Part& part = parts[task.owner % parts.size()];
    double* slot = histograms.slot(jobs[task.owner / parts.size()].slot);
    if (!task.shared) return Builder<Cell>::local().build(in, quantized.data, part, task, slot, fresh);

    // The sums are whole numbers, so the order in which pieces arrive does not matter.
    thread_local std::vector<double> piece;
    piece.resize(histograms.slotSize);
    Builder<Cell>::local().build(in, quantized.data, part, task, piece.data(), true);
    Owner& owner = owners[task.owner];
    const std::lock_guard<std::mutex> lock(owner.mutex);
    mergePart(in, part, Cell::kLanes, piece.data(), slot, fresh && !owner.written);
    owner.written = true;
  });
}

}  // namespace

void accumulate(Planes planes, Tiles tiles, Quantized quantized, Indexes rows, Indexes jobs,
                Histograms histograms, bool fresh) {
  const Inputs in{planes, tiles, rows, histograms.features.records<const Feature>()};
  const auto nodes = jobs.records<const Job>();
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
