// How slow work tells how far it has come, and is cancelled.
#pragma once

#include <functional>

#include "core/effect/error.h"

namespace mote {

/// Told the fraction that is done, from any thread. Returning false cancels, which throws Cancelled.
using Progress = std::function<bool(float)>;

class Cancelled : public Error {
 public:
  Cancelled() : Error("cancelled") {}
};

inline void report(const Progress& progress, size_t done, size_t total) {
  if (progress && !progress(static_cast<float>(done) / static_cast<float>(total))) throw Cancelled();
}

/// The progress of one of `total` equal parts of the work.
inline Progress part_of(const Progress& progress, size_t part, size_t total) {
  if (!progress) return {};
  return [=](float done) { return progress((static_cast<float>(part) + done) / static_cast<float>(total)); };
}

}  // namespace mote
