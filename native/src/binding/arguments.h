#pragma once

// Reads JavaScript values into the types that kernels take.

#include <napi.h>

#include <cmath>
#include <string>
#include <type_traits>
#include <utility>
#include <variant>

#include "support/span.h"

namespace boostwood {

template <class T>
constexpr napi_typedarray_type arrayType() {
  if constexpr (std::is_same_v<T, uint8_t>) return napi_uint8_array;
  if constexpr (std::is_same_v<T, uint16_t>) return napi_uint16_array;
  if constexpr (std::is_same_v<T, int16_t>) return napi_int16_array;
  if constexpr (std::is_same_v<T, uint32_t>) return napi_uint32_array;
  if constexpr (std::is_same_v<T, int32_t>) return napi_int32_array;
  if constexpr (std::is_same_v<T, float>) return napi_float32_array;
  return napi_float64_array;
}

template <class T>
bool tryRead(napi_env env, napi_value value, Span<T>& out) {
  napi_typedarray_type type{};
  void* data = nullptr;
  if (napi_get_typedarray_info(env, value, &type, &out.size, &data, nullptr, nullptr) != napi_ok)
    return false;
  out.data = static_cast<T*>(data);
  return type == arrayType<std::remove_const_t<T>>();
}

template <class T>
void readArgument(napi_env env, napi_value value, Span<T>& out) {
  require(tryRead(env, value, out), "expected another kind of typed array");
}

template <class First, class Second>
void readArgument(napi_env env, napi_value value, std::variant<First, Second>& out) {
  if (!tryRead(env, value, out.template emplace<First>()))
    readArgument(env, value, out.template emplace<Second>());
}

inline void readArgument(napi_env env, napi_value value, double& out) {
  require(napi_get_value_double(env, value, &out) == napi_ok, "expected a number");
}

inline void readArgument(napi_env env, napi_value value, bool& out) {
  require(napi_get_value_bool(env, value, &out) == napi_ok, "expected a boolean");
}

// Counts stay below 2^32, so that the product of two cannot overflow in a bounds check.
inline void readArgument(napi_env env, napi_value value, size_t& out) {
  double number = 0;
  readArgument(env, value, number);
  require(number >= 0 && number <= UINT32_MAX && number == std::floor(number), "expected a 32-bit count");
  out = static_cast<size_t>(number);
}

// Appends the name of each field that it is shown.
struct FieldLister {
  std::string& names;

  template <class Field>
  void operator()(const char* name, Field& /*field*/) const {
    names.append(name).push_back(' ');
  }
};

// A struct with `fields` arrives as one argument for each, since asking V8 for a property by its name is
// slow.
template <class T, class = void>
inline constexpr bool kHasFields = false;
template <class T>
inline constexpr bool kHasFields<T, decltype(std::declval<T&>().fields(std::declval<FieldLister>()))> = true;

// Reads a kernel's argument from those of the call, starting at `next`.
template <class T>
void readNext(const Napi::CallbackInfo& info, size_t& next, T& out) {
  if constexpr (kHasFields<T>) {
    out.fields([&](const char* /*name*/, auto& field) { readNext(info, next, field); });
  } else {
    readArgument(info.Env(), info[next++], out);
  }
}

// Appends the names of an argument's fields, if it has any, and then a comma.
template <class T>
void listFields(std::string& names) {
  if constexpr (kHasFields<T>) T{}.fields(FieldLister{names});
  names.push_back(',');
}

}  // namespace boostwood
