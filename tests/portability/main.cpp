// Checks the pins under each instruction set, with nothing but the runtime. It reads them from a folder whose
// name is not ASCII. The last word of each line is a hash of `mote_hash`, for `run` to compare.
#include <hwy/targets.h>

#include <cinttypes>
#include <cstdio>

#include "tests/pins/scenes.h"

int main() try {
  using namespace mote;
  const Path pins = to_path("pinnéd");
  bool all_hold = true;
  for (int64_t left = hwy::SupportedTargets(); left != 0; left &= left - 1) {
    const int64_t target = left & -left;
    hwy::DisableTargets(target - 1);
    const test::PinnedResults results = test::play_pinned_effects(pins / "effects");
    const bool holds = results.table == read_file(pins / "pins.tsv");
    std::printf("up to %s: the pins %s; mote_hash %016" PRIx64 "\n", hwy::TargetName(target),
                holds ? "hold" : "DIFFER", results.state_hash);
    all_hold = all_hold && holds;
  }
  return all_hold ? 0 : 1;
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 1;
}
