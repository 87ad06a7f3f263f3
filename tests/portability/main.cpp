// Checks the pinned hashes under each instruction set, with nothing but the runtime. It reads them from a
// folder whose name is not ASCII.
#include <hwy/targets.h>

#include <cinttypes>
#include <cstdio>

#include "tests/portability/pinned.h"

int main() try {
  using namespace mote::test;
  bool all_hold = true;
  for (int64_t left = hwy::SupportedTargets(); left != 0; left &= left - 1) {
    const int64_t target = left & -left;
    hwy::DisableTargets(target - 1);
    for (const Pinned& pinned : kPinned) {
      const uint64_t hash = journey_hash(std::string("fixturés/") + pinned.file);
      std::printf("%s, up to %s: %" PRIu64 " %s\n", pinned.file, hwy::TargetName(target), hash,
                  hash == pinned.hash ? "holds" : "DIFFERS");
      all_hold = all_hold && hash == pinned.hash;
    }
  }
  return all_hold ? 0 : 1;
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 1;
}
