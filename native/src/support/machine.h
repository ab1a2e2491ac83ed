#pragma once

#include "support/span.h"

namespace boostwood {

// How many of baseline, AVX2 and AVX-512, in that order, this CPU can run.
size_t countInstructionSets();

// Asks for huge pages behind untouched memory. Returns the offset of its first whole cache line.
size_t prepareMemory(Span<uint8_t> bytes);

}  // namespace boostwood
