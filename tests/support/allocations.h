#pragma once

#include <cstddef>

namespace mote::test {

/// How often this thread has called operator new.
size_t allocations();

}  // namespace mote::test
