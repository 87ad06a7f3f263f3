#pragma once

#include "core/world/library.h"

namespace mote {

using SharedEffects = std::vector<std::shared_ptr<const Effect>>;

/// Throws Error if the step from `before` to `after` takes a file past a limit of the whole file, so that it
/// could not be saved, opened or played. Its time follows the size of the change unless the file grows.
/// `write` gives the file as it would be saved, and `text_size` is that of the text that it starts from.
void check_file_limits(const SharedEffects& before, const SharedEffects& after, ImageStore& images,
                       size_t text_size, const std::function<std::string()>& write);

}  // namespace mote
