#pragma once

#include <algorithm>
#include <cstddef>

#include "support/span.h"

namespace boostwood {

// How many threads the kernel running on this thread may use, itself included.
size_t threadBudget();
void setThreadBudget(size_t threads);

// Inside a task, which of those threads this is.
size_t threadIndex();

// Calls `run(context, task)` for every task, and rethrows the first exception.
void runTasks(size_t tasks, void (*run)(const void*, size_t), const void* context);

// Calls `body(task)` for each task in [0, tasks), in no fixed order.
template <class Body>
void parallelFor(size_t tasks, const Body& body) {
  runTasks(
      tasks, [](const void* context, size_t task) { (*static_cast<const Body*>(context))(task); }, &body);
}

// Calls `body(begin, end)` for each run of `step` items.
template <class Body>
void parallelRanges(size_t items, size_t step, const Body& body) {
  parallelFor(divideUp(items, step),
              [&](size_t task) { body(task * step, std::min(items, (task + 1) * step)); });
}

// A run of rows that is worth a task even when each row costs about a nanosecond.
constexpr size_t kRowsPerTask = 4096;

}  // namespace boostwood
