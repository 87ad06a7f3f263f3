#include "tests/support/allocations.h"

#include <cstdlib>
#include <new>

namespace {

thread_local size_t count = 0;

void* checked(void* memory) {
  ++count;
  if (memory == nullptr) throw std::bad_alloc();
  return memory;
}

}  // namespace

size_t mote::test::allocations() { return count; }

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
