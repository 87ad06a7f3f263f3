#pragma once

#include <memory>

#include "mote/mote.h"

namespace mote {

/// Lends oneTBB's threads to worlds, which it must outlive.
class Threads {
 public:
  /// 0 takes one for each core.
  explicit Threads(int count);
  ~Threads();

  void lend_to(mote_world_options& options) const;

 private:
  struct Arena;
  std::unique_ptr<Arena> arena_;
};

}  // namespace mote
