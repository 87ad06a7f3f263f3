#include "tests/support/faults.h"

#include <fcntl.h>
#include <unistd.h>

#include <atomic>
#include <cerrno>
#include <csignal>
#include <cstdio>

namespace mote::test {
namespace {

std::atomic<int> calls_left = -1;
Fault coming = Fault::kOnce;

bool strikes() {
  if (calls_left < 0 || calls_left-- > 0) return false;
  if (coming == Fault::kKill) std::raise(SIGKILL);
  if (coming == Fault::kFromThenOn) calls_left = 0;
  errno = EIO;
  return true;
}

}  // namespace

void fail_file_operation(int after, Fault fault) {
  coming = fault;
  calls_left = after;
}

}  // namespace mote::test

// The program's own definitions take the place of the C library's. No test outlives the machine, so none
// needs to wait for the disk.
extern "C" int fsync(int) { return mote::test::strikes() ? -1 : 0; }

extern "C" int rename(const char* from, const char* to) noexcept {
  return mote::test::strikes() ? -1 : renameat(AT_FDCWD, from, AT_FDCWD, to);
}
