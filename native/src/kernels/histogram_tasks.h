#pragma once

// Divides the building of histograms between threads.

#include <algorithm>
#include <array>
#include <vector>

#include "kernels/histogram_cells.h"
#include "support/thread_pool.h"

namespace boostwood {

struct HistogramJob {
  uint32_t begin, end, slot;
};

struct Inputs {
  Planes planes;
  Tiles tiles;
  Indexes rows;
  Span<const Feature> features;
};

// The features that one pass over the rows serves: some groups of a tile, or one wide feature.
struct Part {
  Span<const Member> members;  // Empty for a wide feature.
  size_t first;                // The first group, or the wide feature.
  size_t groups;
  size_t used;  // The groups that have members. A tree that draws its features leaves gaps.

  // Each of those, counted from the first.
  [[nodiscard]] std::array<uint8_t, 32> listUsed() const {
    std::array<uint8_t, 32> listed{};
    size_t count = 0;
    for (const Member& member : members) {
      if (count == 0 || listed[count - 1] != member.group - first)
        listed[count++] = static_cast<uint8_t>(member.group - first);
    }
    return listed;
  }
};

struct Task {
  size_t begin, end;
  size_t owner;  // The part and the job, numbered together.
  bool shared;   // Other tasks have the same owner.
};

// With fewer tiles than threads, short nodes are shared by features rather than by rows. Each thread then
// reads every row, but no sums have to cross between cores. That counts for less when a page adds to the sums
// of earlier ones.
inline size_t groupsPerPart(const Inputs& in, Span<const HistogramJob> jobs, bool fresh) {
  const size_t shortRows = fresh ? 12000 : 1000;
  constexpr size_t kFewestGroups = 5;
  size_t rows = 0;
  for (const HistogramJob& job : jobs) rows += in.rows.slice(job.begin, job.end - job.begin).size;
  const size_t tiles = in.tiles.bytes.size / std::max<size_t>(1, in.planes.rows * in.tiles.width);
  const bool halve =
      tiles < threadBudget() && rows < shortRows * jobs.size && in.tiles.groups >= 2 * kFewestGroups;
  return halve ? divideUp(in.tiles.groups, 2) : in.tiles.groups;
}

inline std::vector<Part> listParts(const Inputs& in, Span<const HistogramJob> jobs, bool fresh) {
  const size_t step = groupsPerPart(in, jobs, fresh);
  std::vector<Part> parts;
  size_t end = 0;
  for (const Member& member : in.tiles.members.records<const Member>()) {
    require(member.feature < in.features.size && !in.features[member.feature].wide(), "bad tile member");
    require(member.entryBegin <= member.entryEnd && member.entryEnd <= in.tiles.entries.size, "bad entries");
    if (member.group >= end) {
      parts.push_back({{&member, 0}, member.group, 0, 0});
      end = std::min(member.group + step, roundUp(member.group + size_t{1}, in.tiles.groups));
    }
    Part& part = parts.back();
    require(member.group + size_t{1} >= part.first + std::max<size_t>(1, part.groups),
            "members are out of order");
    ++part.members.size;
    part.used += member.group - part.first >= part.groups;
    part.groups = member.group + 1 - part.first;
  }
  for (size_t feature = 0; feature < in.features.size; ++feature) {
    if (in.features[feature].wide()) parts.push_back({{}, feature, 0, 0});
  }
  return parts;
}

// Tasks go part by part, as those of the split search do, so a feature's sums tend to stay on one core.
// Long nodes are cut into pieces when there are too few whole ones to keep every thread busy.
inline std::vector<Task> listTasks(Span<const HistogramJob> jobs, size_t parts) {
  constexpr size_t kShortestPiece = 2048;
  size_t total = 0;
  for (const HistogramJob& job : jobs) total += (job.end - job.begin) * parts;
  const size_t threads = threadBudget();
  const size_t fine = std::max(2 * kNarrowRows, total / (16 * threads));
  const size_t longest = std::clamp(divideUp(total, threads), kShortestPiece, fine);
  std::vector<Task> tasks;
  for (size_t owner = 0; owner < jobs.size * parts; ++owner) {
    const HistogramJob& job = jobs[owner % jobs.size];
    const size_t count = job.end - job.begin;
    const size_t pieces = threads == 1 ? 1 : std::max<size_t>(1, divideUp(count, longest));
    for (size_t piece = 0; piece < pieces; ++piece) {
      const auto edge = [&](size_t index) { return job.begin + count * index / pieces; };
      tasks.push_back({edge(piece), edge(piece + 1), owner, pieces > 1});
    }
  }
  return tasks;
}

}  // namespace boostwood
