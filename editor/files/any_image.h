// The editor reads more kinds of image than the runtime. An export turns them all into PNG.
#pragma once

#include "core/world/images.h"

namespace mote {

/// What decode_image() does, and JPEG, TIFF, WebP and GIF, whatever their names say. Of an animation it takes
/// the first frame.
Image decode_any_image(std::string_view bytes, size_t most_bytes);

inline ImageStore images_in(const Path& folder = {}) { return ImageStore(folder, {}, decode_any_image); }

}  // namespace mote
