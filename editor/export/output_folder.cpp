#include "editor/export/output_folder.h"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "core/effect/error.h"
#include "core/effect/text.h"
#include "editor/document/safe_write.h"

namespace mote {
namespace {

namespace fs = std::filesystem;

constexpr const char* kRecordName = ".mote-export.json";

/// FNV-1a, blind to the line ends of text, which version control may change.
std::string fingerprint(std::string_view bytes) {
  const bool is_text = bytes.find('\0') == std::string_view::npos;
  uint64_t hash = 14695981039346656037u;
  for (const char byte : bytes) {
    if (byte != '\r' || !is_text) hash = (hash ^ static_cast<uint8_t>(byte)) * 1099511628211u;
  }
  return fmt::format("{:016x}", hash);
}

nlohmann::json read_record(const Path& path) {
  const auto record =
      fs::is_regular_file(path) ? nlohmann::json::parse(read_file(path), nullptr, false) : nlohmann::json();
  return record.is_object() ? record : nlohmann::json::object();
}

}  // namespace

FolderUpdate update_folder(const Path& folder, const FolderContents& contents,
                           const std::vector<Path>& inputs) try {
  const nlohmann::json old_record = read_record(folder / kRecordName);
  nlohmann::json record = old_record;
  FolderUpdate update;
  std::vector<const FolderContents::value_type*> to_write;
  for (const auto& file : contents) {
    const auto& [name, bytes] = file;
    const Path path = folder / to_path(name);
    const std::string wanted = fingerprint(bytes);
    const std::string present = fs::exists(path) ? fingerprint(read_file(path)) : "";
    const bool is_ours = present.empty() || old_record.value(name, nlohmann::json()) == present;
    if (present != wanted) refuse_to_overwrite(path, inputs);
    if (present == wanted || is_ours) {
      record[name] = wanted;
      if (present != wanted) to_write.push_back(&file);
    } else {
      update.kept.push_back(path);
    }
  }

  for (const auto* file : to_write) {
    const Path path = folder / to_path(file->first);
    fs::create_directories(path.parent_path());
    write_atomically(path, file->second);
  }
  // The runtime's build takes every source file that it finds, so one that Mote has dropped must go.
  for (const auto& [name, written] : old_record.items()) {
    if (contents.contains(name)) continue;
    const Path path = folder / to_path(name);
    const bool in_runtime = name.starts_with("mote/") && name.find("..") == std::string::npos;
    if (!in_runtime || !fs::is_regular_file(path) || written != fingerprint(read_file(path))) continue;
    fs::remove(path);
    record.erase(name);
  }
  if (record != old_record) write_atomically(folder / kRecordName, record.dump(2) + '\n');
  update.written = to_write.size();
  return update;
} catch (const fs::filesystem_error& error) {
  Report(path_text(error.path1())).fail(0, "cannot be written: " + lowercase(error.code().message()));
}

}  // namespace mote
