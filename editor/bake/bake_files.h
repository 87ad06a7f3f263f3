// A bake as files.
#pragma once

#include "editor/bake/bake.h"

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

/// Throws Error, before anything is written, if a file would replace one of `inputs`, or if a sheet's
/// JSON would replace one that Mote did not write.
void write_bake(const Baked& baked, const Path& output, const std::vector<Path>& inputs,
                const Progress& progress = {});

}  // namespace mote
