#pragma once

// Reads JavaScript values into the types that kernels take.

#include <napi.h>

#include <cmath>
#include <type_traits>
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

template <class Struct>
void readArgument(napi_env env, napi_value object, Struct& out) {
  out.fields([&](const char* name, auto& field) {
    napi_value value = nullptr;
    require(napi_get_named_property(env, object, name, &value) == napi_ok, "expected an object");
    readArgument(env, value, field);
  });
}

}  // namespace boostwood
