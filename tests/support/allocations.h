#pragma once

#include <cstddef>

namespace mote::test {

/// How often this thread has called operator new.
size_t allocations();

/// Makes this thread's operator new throw once, after that many more calls. SIZE_MAX calls that off.
void fail_allocation(size_t after);

}  // namespace mote::test
