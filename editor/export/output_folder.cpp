#include "editor/export/output_folder.h"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "core/effect/error.h"
#include "core/effect/text.h"
#include "core/sim/random.h"
#include "editor/files/safe_write.h"

namespace mote {
namespace {

namespace fs = std::filesystem;

constexpr const char* kRecordName = ".mote-export.json";

/// Blind to the line ends of text, which version control may change.
std::string fingerprint(std::string bytes) {
  if (bytes.find('\0') == std::string::npos) std::erase(bytes, '\r');
  Hasher hasher;
  hasher.add_bytes(bytes);
  return fmt::format("{:016x}", hasher.value());
}

bool vouches(const nlohmann::json& record, const std::string& name, const std::string& print) {
  // One value reads as a list of itself.
  const auto entry = record.find(name);
  return entry != record.end() && std::find(entry->begin(), entry->end(), print) != entry->end();
}

nlohmann::json read_record(const Path& path) {
  const auto record =
      fs::is_regular_file(path) ? nlohmann::json::parse(read_file(path), nullptr, false) : nlohmann::json();
  return record.is_object() ? record : nlohmann::json::object();
}

}  // namespace

FolderUpdate update_folder(const Path& folder, std::string_view within, const FolderContents& contents,
                           const std::vector<Path>& inputs) try {
  const nlohmann::json old_record = read_record(folder / kRecordName);
  nlohmann::json record = old_record;
  FolderUpdate update;
  // While files are being replaced the record vouches for both contents, so that a kill disowns none.
  nlohmann::json interim = old_record;
  std::vector<std::pair<Path, std::string>> to_write{{folder / kRecordName, ""}};
  for (const auto& [name, bytes] : contents) {
    if (!name.starts_with(within)) continue;
    const Path path = folder / to_path(name);
    const std::string wanted = fingerprint(bytes);
    const std::string present = fs::exists(path) ? fingerprint(read_file(path)) : "";
    const bool is_ours = present.empty() || vouches(old_record, name, present);
    if (present != wanted) refuse_to_overwrite(path, inputs);
    if (present == wanted || is_ours) {
      record[name] = wanted;
      if (present == wanted) continue;
      interim[name] = nlohmann::json::array({present, wanted});
      fs::create_directories(path.parent_path());
      to_write.emplace_back(path, bytes);
    } else {
      update.kept.push_back(path);
    }
  }

  to_write[0].second = interim.dump(2) + '\n';
  update.written = to_write.size() - 1;
  if (update.written > 0) write_atomically(to_write);
  // What Mote wrote and no longer needs goes: the runtime's build takes every source file that it finds.
  for (const auto& entry : old_record.items()) {
    const std::string& name = entry.key();
    if (contents.contains(name) || !name.starts_with(within)) continue;
    const Path path = folder / to_path(name);
    const bool is_derived =
        (name.starts_with("mote/") || name.starts_with("effects/")) && name.find("..") == std::string::npos;
    const bool is_input =
        std::ranges::any_of(inputs, [&](const Path& input) { return same_file(input, path); });
    if (!is_derived || is_input || !fs::is_regular_file(path) ||
        !vouches(old_record, name, fingerprint(read_file(path))))
      continue;
    fs::remove(path);
    record.erase(name);
  }
  if (record != interim) write_atomically(folder / kRecordName, record.dump(2) + '\n');
  return update;
} catch (const fs::filesystem_error& error) {
  Report(path_text(error.path1())).fail(0, "cannot be written: " + lowercase(error.code().message()));
}

}  // namespace mote
