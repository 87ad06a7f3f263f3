#pragma once

namespace mote {

/// Holds the whole process to the instruction set that MOTE_SIMD names. Throws Error if it names none.
void limit_simd();

}  // namespace mote
