// A bake as files.
#pragma once

#include "editor/bake/bake.h"
#include "editor/files/replace.h"

namespace mote {

/// Browsers stretch the delays of a faster GIF, so one of a faster bake leaves frames out.
inline constexpr int kFastestGif = 50;

enum class BakeFormat : uint8_t { kSheet, kNumbered, kGif, kWebp };

/// By the name: `.gif`, `.webp`, a `.png` with a run of # for the frame's number, or any other `.png`.
/// Throws Error for anything else.
BakeFormat bake_format(const Path& output);

/// The frames in reading order, in the columns that sheet_columns() gives.
Image sheet_image(const Baked& baked);

std::string encode_gif(const Baked& baked, const Progress& progress);
std::string encode_webp(const Baked& baked, const Progress& progress);

/// Every file bears Mote's mark. Pictures left from a longer bake of the same numbered name are removed.
/// Throws Error or NeedsConsent, and then nothing has changed.
void write_bake(const Baked& baked, const Path& output, const Consent& consent,
                const Progress& progress = {});

}  // namespace mote
