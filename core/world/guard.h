// Keeps exceptions from crossing the C API.
#pragma once

#include <cstdio>
#include <exception>

#include "mote/mote.h"

namespace mote {

/// What `work` returns, or `failed` if it throws, with the cause in `error` unless that is null.
template <class Result, class Work>
Result guarded(Result failed, Work work, mote_error* error = nullptr) noexcept {
  try {
    return work();
  } catch (const std::exception& fault) {
    if (error != nullptr) std::snprintf(error->message, sizeof error->message, "%s", fault.what());
    return failed;
  }
}

}  // namespace mote
