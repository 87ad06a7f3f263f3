#include "editor/document/recovery.h"

#include <fmt/format.h>

#include <random>
#include <utility>

#include "editor/files/encodings.h"
#include "editor/files/relocate.h"
#include "editor/files/safe_write.h"
#include "editor/xml/write_effects.h"

#ifdef _WIN32
#include <share.h>
#else
#include <sys/file.h>
#endif

namespace mote {
namespace {

namespace fs = std::filesystem;
using Lock = Owned<std::FILE, std::fclose>;

Path lock_path(Path backup) { return backup.replace_extension(".lock"); }

/// The folder of its embedded images.
Path images_path(Path backup) { return backup.replace_extension(".images"); }

/// Null if another editor holds it. The system lets go when a process dies, however it dies.
Lock try_lock(const Path& backup) {
#ifdef _WIN32
  return Lock(_wfsopen(lock_path(backup).c_str(), L"a", _SH_DENYRW));
#else
  Lock lock(std::fopen(lock_path(backup).c_str(), "a"));
  return lock && flock(fileno(lock.get()), LOCK_EX | LOCK_NB) == 0 ? std::move(lock) : nullptr;
#endif
}

void remove_files(const Path& backup) {
  std::error_code ignored;
  fs::remove(backup, ignored);
  fs::remove_all(images_path(backup), ignored);
  fs::remove(lock_path(backup), ignored);
}

// A backup is the original's path, the image folder, a native file and the file as it would be saved, with a
// zero byte between them. Where the last is a native file, the third is empty. Version 1 has no last part.
Backup read_backup(const Path& file) {
  const std::string bytes = read_file(file, 3 * kMaxFileBytes);
  std::string_view rest = bytes;
  const auto take = [&] {
    const std::string_view part = rest.substr(0, rest.find('\0'));
    rest.remove_prefix(std::min(part.size() + 1, rest.size()));
    return part;
  };
  Backup backup{file, to_path(take()), to_path(take()), {}};
  const std::string_view native = take();
  Report report(path_text(file));
  backup.effects = read_effects(decode_declared(native.empty() ? rest : native, report), report).effects;
  backup.text = rest;
  backup.format = native.empty() ? Format::kNative : Format::kTutorial;
  return backup;
}

}  // namespace

Recovery::Recovery(const Path& folder) {
  if (!folder.empty()) file_ = folder / fmt::format("{:08x}.backup", std::random_device()());
}

void Recovery::keep(Document& document) try {
  if (!document.is_unsaved()) return drop();
  if (file_.empty() || kept_ == document.state()) return;
  fs::create_directories(images_path(file_));
  if (!lock_) lock_ = try_lock(file_);
  const Effects effects = document.effects();
  const bool is_tutorial = document.format() == Format::kTutorial;
  std::vector<FileChange> files = embedded_image_files(effects, document.images(), images_path(file_));
  files.push_back({file_, path_text(document.path()) + '\0' + path_text(document.images().folder()) + '\0' +
                              (is_tutorial ? write_effects(effects, Format::kNative) : "") + '\0' +
                              document.text_as(is_tutorial ? Format::kTutorial : Format::kNative)});
  write_atomically(files);
  kept_ = document.state();
} catch (const std::exception& error) {
  throw Error(std::string("Your unsaved work is not backed up; Mote keeps trying. ") + error.what());
}

void Recovery::drop() {
  if (!std::exchange(kept_, std::nullopt) && !lock_) return;
  lock_.reset();
  remove_files(file_);
}

std::optional<Backup> Recovery::find_abandoned() const {
  std::optional<Backup> newest;
  std::error_code missing;
  for (const fs::directory_entry& entry : fs::directory_iterator(file_.parent_path(), missing)) {
    const Path& path = entry.path();
    if (path.extension() != ".backup" || (newest && write_time(path) < write_time(newest->file)) ||
        !try_lock(path))
      continue;
    try {
      newest = read_backup(path);
    } catch (const Error&) {
      continue;  // A newer Mote may have written it, and may come back for it.
    }
  }
  return newest;
}

void Backup::restore_embedded(ImageStore& images) const {
  std::error_code missing;
  for (const fs::directory_entry& entry : fs::directory_iterator(images_path(file), missing)) {
    if (entry.path().extension() == ".png")
      images.embed(path_text(entry.path().filename()), decode_image(read_file(entry.path())));
  }
}

void Recovery::discard(const Backup& backup) { remove_files(backup.file); }

}  // namespace mote
