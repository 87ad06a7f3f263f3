// Owning pointers for the C API. Pass `.get()` to its functions.
#pragma once

#include <memory>
#include <stdexcept>
#include <string>

#include "mote/mote.h"

namespace mote {

template <auto Destroy>
struct Destroyer {
  template <class Type>
  void operator()(Type* owned) const {
    Destroy(owned);
  }
};

/// Owns what a `create` function returns, such as `Owned<mote_sdl_painter, mote_sdl_destroy>`.
template <class Type, auto Destroy>
using Owned = std::unique_ptr<Type, Destroyer<Destroy>>;

using LibraryPtr = Owned<mote_library, mote_library_free>;
using WorldPtr = Owned<mote_world, mote_world_destroy>;

/// Throws std::runtime_error with the file, line and cause.
inline LibraryPtr load_library(const std::string& path) {
  mote_error error;
  LibraryPtr library(mote_library_load(path.c_str(), &error));
  if (!library) throw std::runtime_error(error.message);
  return library;
}

inline WorldPtr create_world(const LibraryPtr& library,
                             const mote_world_options& options = mote_default_world_options()) {
  return WorldPtr(mote_world_create(library.get(), &options));
}

}  // namespace mote
