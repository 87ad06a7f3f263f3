// Checks the pinned hashes under each instruction set, with nothing but the runtime. Takes the fixtures'
// folder.
#include <hwy/targets.h>

#include <cinttypes>
#include <cstdio>

#include "tests/portability/pinned.h"

int main(int argc, char** argv) try {
  using namespace mote::test;
  bool all_hold = argc == 2;
  for (int64_t left = all_hold ? hwy::SupportedTargets() : 0; left != 0; left &= left - 1) {
    const int64_t target = left & -left;
    hwy::DisableTargets(target - 1);
    for (const Pinned& pinned : kPinned) {
      const uint64_t hash = journey_hash(std::string(argv[1]) + '/' + pinned.file);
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
