#pragma once

// Derives a kernel's two JavaScript forms from its C++ signature. Both take the number of threads and
// then the kernel's arguments.

#include <napi.h>

#include <exception>
#include <string>
#include <tuple>
#include <utility>
#include <vector>

#include "binding/arguments.h"
#include "support/thread_pool.h"

namespace boostwood {

// A kernel with its arguments read, which can run on any thread.
template <class Result, class... Arguments>
class Call {
 public:
  Call(Result (*kernel)(Arguments...), const Napi::CallbackInfo& info) : kernel_(kernel) {
    size_t index = 0;
    readNext(info, index, threads_);
    std::apply([&](auto&... each) { (readNext(info, index, each), ...); }, arguments_);
  }

  void run() {
    setThreadBudget(threads_);
    if constexpr (std::is_void_v<Result>) {
      std::apply(kernel_, arguments_);
    } else {
      result_ = static_cast<double>(std::apply(kernel_, arguments_));
    }
  }

  [[nodiscard]] Napi::Value result(Napi::Env env) const {
    return std::is_void_v<Result> ? env.Undefined() : Napi::Number::New(env, result_);
  }

 private:
  Result (*kernel_)(Arguments...);
  std::tuple<Arguments...> arguments_;
  size_t threads_ = 1;
  double result_ = 0;
};

template <class Job>
class BackgroundCall : public Napi::AsyncWorker {
 public:
  BackgroundCall(Job job, const Napi::CallbackInfo& info)
      : Napi::AsyncWorker(info.Env(), "boostwood"), job_(std::move(job)), deferred_(info.Env()) {
    for (size_t index = 0; index < info.Length(); ++index) {
      if (info[index].IsObject()) keptAlive_.push_back(Napi::Persistent(info[index].As<Napi::Object>()));
    }
  }

  Napi::Value start() {
    Queue();
    return deferred_.Promise();
  }

 private:
  void Execute() override { job_.run(); }
  void OnOK() override { deferred_.Resolve(job_.result(Env())); }
  void OnError(const Napi::Error& error) override { deferred_.Reject(error.Value()); }

  Job job_;
  Napi::Promise::Deferred deferred_;
  std::vector<Napi::ObjectReference> keptAlive_;
};

// Adds `kernel` to the addon's `blocking` and `background` objects, and its arguments' fields to `fields`.
template <class Result, class... Arguments>
void exportKernel(Napi::Object exports, const char* name, Result (*kernel)(Arguments...)) {
  using Job = Call<Result, Arguments...>;
  std::string fields;
  (listFields<Arguments>(fields), ...);
  exports.Get("fields").As<Napi::Object>().Set(name, fields);
  const auto add = [&](const char* form, auto start) {
    const auto function = [=](const Napi::CallbackInfo& info) -> Napi::Value {
      try {
        return start(Job(kernel, info), info);
      } catch (const std::exception& error) {
        throw Napi::Error::New(info.Env(), std::string(name) + ": " + error.what());
      }
    };
    exports.Get(form).As<Napi::Object>().Set(name, Napi::Function::New(exports.Env(), function, name));
  };
  add("blocking", [](Job job, const Napi::CallbackInfo& info) {
    job.run();
    return job.result(info.Env());
  });
  add("background",
      [](Job job, const Napi::CallbackInfo& info) { return (new BackgroundCall<Job>(job, info))->start(); });
}

}  // namespace boostwood
