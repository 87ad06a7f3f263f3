#include "tests/support/allocations.h"

#include <cstdint>
#include <cstdlib>
#include <new>

namespace {

thread_local size_t count = 0;
thread_local size_t doomed = SIZE_MAX;

void* checked(void* memory) {
  if (count++ != doomed && memory != nullptr) return memory;
  std::free(memory);
  throw std::bad_alloc();
}

}  // namespace

size_t mote::test::allocations() { return count; }
void mote::test::fail_allocation(size_t after) { doomed = after == SIZE_MAX ? after : count + after; }

void* operator new(size_t size) { return checked(std::malloc(size + (size == 0 ? 1 : 0))); }
void* operator new(size_t size, const std::nothrow_t&) noexcept {
  ++count;
  return std::malloc(size);
}
void* operator new(size_t size, std::align_val_t step) {
  return checked(std::aligned_alloc(static_cast<size_t>(step), size));
}
void operator delete(void* memory) noexcept { std::free(memory); }
void operator delete(void* memory, size_t) noexcept { std::free(memory); }
void operator delete(void* memory, std::align_val_t) noexcept { std::free(memory); }
void operator delete(void* memory, size_t, std::align_val_t) noexcept { std::free(memory); }
