#include "editor/bake/bake_files.h"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "core/effect/text.h"
#include "editor/files/png.h"

namespace mote {
namespace {

using Json = nlohmann::ordered_json;

constexpr const char* kApp = "Mote";

int columns_of(const Baked& baked) {
  return sheet_columns(static_cast<int>(baked.frames.size()), baked.frames[0].width, baked.frames[0].height);
}

Rect cell_of(const Baked& baked, size_t frame, int columns) {
  const Image& image = baked.frames[frame];
  return {static_cast<int>(frame) % columns * image.width, static_cast<int>(frame) / columns * image.height,
          image.width, image.height};
}

/// The layout that Aseprite and TexturePacker write.
std::string sheet_json(const Baked& baked, const Path& output, const Image& sheet) {
  Json frames = Json::array();
  for (size_t i = 0; i < baked.frames.size(); ++i) {
    const Rect cell = cell_of(baked, i, sheet.width / baked.frames[i].width);
    frames.push_back({{"filename", fmt::format("{} {}", path_text(output.stem()), i)},
                      {"frame", {{"x", cell.x}, {"y", cell.y}, {"w", cell.width}, {"h", cell.height}}},
                      {"rotated", false},
                      {"trimmed", false},
                      {"spriteSourceSize", {{"x", 0}, {"y", 0}, {"w", cell.width}, {"h", cell.height}}},
                      {"sourceSize", {{"w", cell.width}, {"h", cell.height}}},
                      {"duration", baked.duration(i, 1000)}});
  }
  const Json meta{{"app", kApp},
                  {"image", path_text(output.filename())},
                  {"format", "RGBA8888"},
                  {"size", {{"w", sheet.width}, {"h", sheet.height}}},
                  {"scale", number_text(baked.scale)},
                  {"origin", {{"x", baked.origin.x}, {"y", baked.origin.y}}},
                  {"blend", baked.additive ? "add" : "alpha"},
                  {"loop", baked.loops},
                  {"mark", blank_mark()}};
  std::string text =
      Json{{"frames", frames}, {"meta", meta}}.dump(1, ' ', false, Json::error_handler_t::replace) + '\n';
  seal(text);
  return text;
}

Path numbered(const Path& pattern, size_t frame) {
  std::string name = path_text(pattern.filename());
  const size_t first = name.find('#');
  const size_t digits = name.find_first_not_of('#', first) - first;
  return pattern.parent_path() / to_path(name.replace(first, digits, fmt::format("{:0{}}", frame, digits)));
}

}  // namespace

BakeFormat bake_format(const Path& output) {
  const std::string extension = lowercase(path_text(output.extension()));
  if (extension == ".gif") return BakeFormat::kGif;
  if (extension == ".webp") return BakeFormat::kWebp;
  if (extension != ".png") throw Error(in_quotes(path_text(output)) + " should end in .png, .gif or .webp");
  return path_text(output.filename()).find('#') == std::string::npos ? BakeFormat::kSheet
                                                                     : BakeFormat::kNumbered;
}

Image sheet_image(const Baked& baked) {
  const int columns = columns_of(baked);
  const Rect last = cell_of(baked, baked.frames.size() - 1, columns);
  Image sheet(columns * last.width, last.y + last.height);
  for (size_t i = 0; i < baked.frames.size(); ++i) {
    const Rect cell = cell_of(baked, i, columns);
    for (int y = 0; y < cell.height; ++y)
      std::copy_n(baked.frames[i].pixel(0, y), 4 * cell.width, sheet.pixel(cell.x, cell.y + y));
  }
  return sheet;
}

void write_bake(const Baked& baked, const Path& output, const Consent& consent, const Progress& progress) {
  std::vector<FileChange> files;
  const BakeFormat format = bake_format(output);
  if (format == BakeFormat::kGif) files.push_back({output, encode_gif(baked, progress)});
  if (format == BakeFormat::kWebp) files.push_back({output, encode_webp(baked, progress)});
  if (format == BakeFormat::kSheet) {
    const Image sheet = sheet_image(baked);
    files = {{output, encode_marked_png(sheet)},
             {Path(output).replace_extension(".json"), sheet_json(baked, output, sheet)}};
  }
  const std::string series = path_text(output.filename());
  const ReplaceRule same_series(
      consent, [&](const Path&, std::string_view bytes) { return is_of_series(bytes, series); });
  for (size_t i = 0; format == BakeFormat::kNumbered && i < kMaxBakedFrames; ++i) {
    if (i < baked.frames.size()) {
      report(progress, i, baked.frames.size());
      files.push_back({numbered(output, i), encode_marked_png(baked.frames[i], series)});
    } else if (FileChange stale{numbered(output, i), std::nullopt};
               same_series.standing(stale) == ReplaceRule::kFree) {
      files.push_back(std::move(stale));
    }
  }
  report(progress, 1, 1);
  ReplaceRule(consent).write(std::move(files));
}

}  // namespace mote
