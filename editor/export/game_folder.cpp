#include "editor/export/game_folder.h"

#include <algorithm>

namespace mote {
namespace {

using Writes = std::vector<std::pair<std::string, std::string>>;

/// While files are being replaced the record vouches for their old and new contents, and knows the sources of
/// the old and new effects, so that a kill disowns nothing.
ExportRecord interim_record(ExportRecord interim, const ExportRecord& record, const Writes& writes) {
  for (const auto& [name, bytes] : writes) interim.files[name].push_back(fingerprint(bytes));
  std::set<std::string> known;
  for (const auto& [source, names] : interim.sources) known.insert(names.begin(), names.end());
  for (const auto& [source, names] : record.sources) {
    std::ranges::copy_if(names, std::back_inserter(interim.sources[source]),
                         [&](const std::string& name) { return !known.contains(name); });
  }
  interim.macros = record.macros;
  return interim;
}

/// The runtime's build takes every source file that it finds, so those that Mote no longer needs must go.
bool is_stale(const std::string& name, const Project& project) {
  return (name.starts_with("mote/") || name.starts_with("effects/")) &&
         name.find("..") == std::string::npos && !project.files.contains(name) &&
         !project.kept.contains(name);
}

}  // namespace

FolderUpdate update_folder(const Path& folder, std::string_view within, const Project& project,
                           const ExportRecord& old, ExportRecord record, ReplaceRule& rule) {
  const auto path_of = [&](const std::string& name) { return folder / to_path(name); };
  FolderUpdate update;
  Writes writes;
  for (const FolderContents* contents : {&project.starter, &project.files}) {
    for (const auto& [name, bytes] : *contents) {
      if (!name.starts_with(within)) continue;
      const FileChange change{path_of(name), bytes};
      if (contents == &project.starter && rule.standing(change) >= ReplaceRule::kSomeones) {
        update.left_alone.push_back(change.path);
        continue;
      }
      record.files[name] = {fingerprint(bytes)};
      if (rule.admit(change)) writes.emplace_back(name, bytes);
    }
  }
  rule.enforce();
  update.written = writes.size();
  std::stable_partition(writes.begin(), writes.end(),
                        [&](const auto& write) { return write.first != project.index; });
  writes.insert(writes.begin(), project.bridge.begin(), project.bridge.end());

  const Path record_path = folder / ExportRecord::kName;
  std::vector<FileChange> changes;
  if (!writes.empty()) changes.push_back({record_path, interim_record(old, record, writes).text()});
  NewFolders folders;
  for (auto& [name, bytes] : writes) {
    folders.make(path_of(name).parent_path());
    changes.push_back({path_of(name), std::move(bytes)});
  }
  for (const auto& [name, bytes] : project.bridge) {
    if (project.files.contains(name)) continue;
    changes.push_back({path_of(name), std::nullopt});
    record.files.erase(name);
  }
  for (const auto& [name, prints] : old.files) {
    if (!name.starts_with(within) || !is_stale(name, project) || record.files.erase(name) == 0) continue;
    if (FileChange removal{path_of(name), std::nullopt}; rule.admit(removal))
      changes.push_back(std::move(removal));
  }
  if (!changes.empty() || record != old) changes.push_back({record_path, record.text()});
  write_atomically(changes);
  return update;
}

}  // namespace mote
