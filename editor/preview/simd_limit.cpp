#include "editor/preview/simd_limit.h"

#include <hwy/targets.h>

#include <cstdlib>
#include <map>

#include "core/effect/error.h"
#include "core/effect/text.h"

namespace mote {

void limit_simd() {
  const char* setting = std::getenv("MOTE_SIMD");
  if (setting == nullptr || *setting == '\0') return;
  // Highway numbers its targets from the widest, so each limit turns off all lower bits.
  const std::map<std::string, int64_t> too_wide{
      {"scalar", HWY_EMU128 - 1}, {"sse4", HWY_SSE4 - 1}, {"avx2", HWY_AVX2 - 1}, {"avx512", 0}};
  const auto found = too_wide.find(lowercase(trimmed(setting)));
  if (found == too_wide.end()) throw Error("MOTE_SIMD: use scalar, sse4, avx2 or avx512");
  hwy::DisableTargets(found->second);
}

}  // namespace mote
