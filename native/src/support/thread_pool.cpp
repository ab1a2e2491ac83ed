#include "support/thread_pool.h"

#include <array>
#include <atomic>
#include <chrono>
#include <condition_variable>
#include <exception>
#include <mutex>
#include <system_error>
#include <thread>

namespace boostwood {
namespace {

constexpr size_t kMaxThreads = 256;
// Longer than the TypeScript between two kernels takes, so workers stay awake through a fit.
constexpr std::chrono::microseconds kSpinTime{300};

thread_local size_t budget = 1;
thread_local size_t workerIndex = 0;

// Waits a moment. Now and then it offers the core, in case the awaited thread has none.
void relax(size_t attempt) {
  if (attempt % 64 == 63) std::this_thread::yield();
#if defined(__x86_64__)
  __builtin_ia32_pause();
#endif
}

// Each thread starts on a share of its own, so that successive kernels find the same rows in the same
// core's cache, and then helps with the other shares.
struct alignas(64) Share {
  std::atomic<size_t> next{0};
  size_t end = 0;
};

class Pool {
 public:
  // Returns false, having done nothing, when another kernel is using the pool.
  bool tryRun(size_t threads, size_t tasks, void (*run)(const void*, size_t), const void* context) {
    const std::unique_lock<std::mutex> turn(turn_, std::try_to_lock);
    if (!turn) return false;
    wanted_.store(budget, std::memory_order_relaxed);
    threads_ = hire(threads - 1) + 1;
    run_ = run;
    context_ = context;
    failure_ = nullptr;
    for (size_t thread = 0; thread < threads_; ++thread) {
      shares_[thread].next.store(tasks * thread / threads_, std::memory_order_relaxed);
      shares_[thread].end = tasks * (thread + 1) / threads_;
    }
    openJob_ = ++jobs_;
    if (sleepers_ > 0) {
      const std::lock_guard<std::mutex> lock(mutex_);
      wake_.notify_all();
    }
    drain(0);
    // Only workers that have entered the job are awaited; one that wakes late finds it closed.
    openJob_ = 0;
    for (size_t attempt = 0; inside_ > 0; ++attempt) relax(attempt);
    if (failure_) std::rethrow_exception(failure_);
    return true;
  }

 private:
  size_t hire(size_t wanted) {
    try {
      for (; workers_ < wanted; ++workers_) std::thread(&Pool::serve, this, workers_ + 1).detach();
    } catch (const std::system_error&) {
      return workers_;  // The process is at its thread limit. Results do not depend on the count.
    }
    return wanted;
  }

  void drain(size_t thread) {
    try {
      for (size_t step = 0; step < threads_; ++step) {
        Share& share = shares_[(thread + step) % threads_];
        for (size_t task = share.next++; task < share.end; task = share.next++) run_(context_, task);
      }
    } catch (...) {
      const std::lock_guard<std::mutex> lock(mutex_);
      if (!failure_) failure_ = std::current_exception();
    }
  }

  uint64_t awaitJob(uint64_t previous, bool spin) {
    uint64_t job = 0;
    const auto arrived = [&] {
      job = openJob_;
      return job != 0 && job != previous;
    };
    const auto deadline = std::chrono::steady_clock::now() + kSpinTime;
    for (size_t attempt = 1; spin; ++attempt) {
      if (arrived()) return job;
      relax(attempt);
      spin = attempt % 64 != 0 || std::chrono::steady_clock::now() < deadline;
    }
    std::unique_lock<std::mutex> lock(mutex_);
    ++sleepers_;
    // Any wake-up returns, even one for a job that has closed: the next is likely to follow at once.
    if (!arrived()) wake_.wait(lock);
    --sleepers_;
    return openJob_;
  }

  [[noreturn]] void serve(size_t thread) {
    workerIndex = thread;
    for (uint64_t job = 0;;) {
      job = awaitJob(job, thread < wanted_);
      ++inside_;
      if (job != 0 && openJob_ == job && thread < threads_) drain(thread);
      --inside_;
    }
  }

  std::mutex turn_;
  std::mutex mutex_;
  std::condition_variable wake_;
  std::array<Share, kMaxThreads> shares_;
  alignas(64) std::atomic<uint64_t> openJob_{0};
  std::atomic<size_t> wanted_{0};
  std::atomic<size_t> sleepers_{0};
  alignas(64) std::atomic<size_t> inside_{0};
  alignas(64) uint64_t jobs_ = 0;
  size_t workers_ = 0;
  size_t threads_ = 0;
  void (*run_)(const void*, size_t) = nullptr;
  const void* context_ = nullptr;
  std::exception_ptr failure_;
};

}  // namespace

size_t threadIndex() { return workerIndex; }
size_t threadBudget() { return budget; }
void setThreadBudget(size_t threads) { budget = std::clamp<size_t>(threads, 1, kMaxThreads); }

void runTasks(size_t tasks, void (*run)(const void*, size_t), const void* context) {
  // Never destroyed: its threads are still waiting on it when the process exits.
  static Pool* const pool = new Pool;
  const size_t threads = std::min(budget, tasks);
  if (threads > 1 && pool->tryRun(threads, tasks, run, context)) return;
  for (size_t task = 0; task < tasks; ++task) run(context, task);
}

}  // namespace boostwood
