#include "kernels/kernels.h"
#include "support/thread_pool.h"

namespace boostwood {
namespace {

// Calls `body(plane, width, length)` for each plane that is packed, with the bytes that it then takes.
template <class Body>
void eachPacked(const Planes& planes, Span<const uint8_t> bits, const Body& body) {
  require(planes.stride % 8 == 0, "planes are not padded");
  parallelFor(bits.size, [&](size_t plane) {
    const size_t width = bits[plane];
    require(width == 1 || width == 2 || width == 4 || width == 8, "bad number of bits");
    if (width < 8) body(planes.plane(plane), width, planes.stride * width / 8);
  });
}

}  // namespace

void packPlanes(Planes planes, Span<const uint8_t> bits) {
  eachPacked(planes, bits, [](uint8_t* packed, size_t width, size_t length) {
    for (size_t part = 1; part * width < 8; ++part) {
      const uint8_t* const rows = packed + part * length;
      for (size_t at = 0; at < length; ++at) packed[at] |= static_cast<uint8_t>(rows[at] << (part * width));
    }
  });
}

void unpackPlanes(Planes planes, Span<const uint8_t> bits) {
  eachPacked(planes, bits, [](uint8_t* packed, size_t width, size_t length) {
    const auto mask = static_cast<uint8_t>((1U << width) - 1);
    for (size_t part = 8 / width - 1; part > 0; --part) {
      uint8_t* const rows = packed + part * length;
      for (size_t at = 0; at < length; ++at) rows[at] = packed[at] >> (part * width) & mask;
    }
    for (size_t at = 0; at < length; ++at) packed[at] &= mask;
  });
}

}  // namespace boostwood
