cmake_minimum_required(VERSION 3.16)
project(boostwood CXX)

set(CMAKE_CXX_STANDARD 17)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined")
find_package(Threads REQUIRED)

include_directories(src)
include_directories(SYSTEM ${CMAKE_JS_INC})
add_compile_definitions(NAPI_VERSION=8 NAPI_CPP_EXCEPTIONS NODE_API_SWALLOW_UNTHROWABLE_EXCEPTIONS)
# A fused multiply-add rounds once where JavaScript rounds twice, which would change the model.
add_compile_options(-ffp-contract=off -fno-trapping-math -fno-math-errno -Wall -Wextra -Wno-psabi)
if(SANITIZE)
  add_compile_options(-fsanitize=${SANITIZE} -fno-sanitize-recover=all -O1 -g1)
  add_link_options(-fsanitize=${SANITIZE})
endif()
if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
  # Pool threads outlive the worker that loaded the addon, so its code must stay mapped.
  add_link_options(-Wl,-z,nodelete)
endif()

file(GLOB portable_sources CONFIGURE_DEPENDS src/binding/*.cpp src/support/*.cpp)
file(GLOB kernel_sources CONFIGURE_DEPENDS src/kernels/*.cpp)
add_library(portable OBJECT ${portable_sources})

# One addon for each instruction set. In a single binary the linker could pick an AVX-512 copy of an
# inline function for every caller.
function(add_addon name)
  add_library(${name} SHARED ${kernel_sources} $<TARGET_OBJECTS:portable> ${CMAKE_JS_SRC})
  set_target_properties(${name} PROPERTIES PREFIX "" SUFFIX ".node")
  target_compile_options(${name} PRIVATE ${ARGN})
  target_link_libraries(${name} PRIVATE Threads::Threads ${CMAKE_JS_LIB})
endfunction()

add_addon(baseline)
if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
  set(avx2_flags -mavx2 -mbmi2 -mpopcnt)
  add_addon(avx2 ${avx2_flags})
  add_addon(avx512 ${avx2_flags} -mavx512f -mavx512bw -mavx512dq -mavx512vl -mprefer-vector-width=512)
endif()
