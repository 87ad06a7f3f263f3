#include "editor/export/record.h"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "core/effect/error.h"
#include "editor/files/mark.h"

namespace mote {
namespace {

constexpr int kVersion = 2;

}  // namespace

ExportRecord ExportRecord::read(const Path& folder) {
  const Path path = folder / kName;
  const Report report(path_text(path));
  ExportRecord record;
  if (std::error_code missing; !std::filesystem::exists(path, missing)) return record;
  try {
    const auto json = nlohmann::json::parse(read_file(path));
    // Version 1 is the list of files alone, most with a single fingerprint.
    if (!json.contains("version")) {
      for (const auto& [name, prints] : json.items())
        (prints.is_array() ? prints : nlohmann::json::array({prints})).get_to(record.files[name]);
      return record;
    }
    if (json.at("version").get<int>() > kVersion)
      report.fail(0, "a newer Mote exported this game; use that one");
    json.at("files").get_to(record.files);
    json.at("sources").get_to(record.sources);
    json.at("macros").get_to(record.macros);
  } catch (const nlohmann::json::exception&) {
    report.fail(
        0, "this record of the game's exports is damaged; restore it, or delete it and export with --force");
  }
  return record;
}

std::string ExportRecord::text() const {
  const nlohmann::json json{
      {"version", kVersion}, {"files", files}, {"sources", sources}, {"macros", macros}};
  return json.dump(2, ' ', false, nlohmann::json::error_handler_t::replace) + '\n';
}

bool ExportRecord::vouches(const std::string& name, std::string_view bytes) const {
  const auto prints = files.find(name);
  return prints != files.end() && std::ranges::count(prints->second, fingerprint(bytes)) > 0;
}

}  // namespace mote
