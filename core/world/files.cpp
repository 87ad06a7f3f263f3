#include "core/world/files.h"

#include <algorithm>
#include <fstream>

#include "core/effect/error.h"
#include "core/effect/limits.h"
#include "core/effect/text.h"

namespace mote {
namespace {

namespace fs = std::filesystem;

/// The file at `relative` below `folder`, in whatever letter case it has there.
Path find_in_any_case(Path folder, const Path& relative) {
  std::error_code fault;
  for (const Path& part : relative) {
    Path next = folder / part;
    if (!fs::exists(next, fault)) {
      fs::directory_iterator entry(folder, fault);
      while (entry != fs::end(entry) && !same_word(path_text(entry->path().filename()), path_text(part))) {
        entry.increment(fault);
      }
      if (entry == fs::end(entry)) return {};
      next = entry->path();
    }
    folder = next;
  }
  return fs::is_regular_file(folder, fault) ? folder : Path();
}

}  // namespace

void check_file_size(const std::string& name, uintmax_t size) {
  if (size <= kMaxFileBytes) return;
  throw OverLimit(name + ": the file is larger than the limit of " + std::to_string(kMaxFileBytes >> 20) +
                  " MiB");
}

std::string read_file(const Path& path) {
  const Report report(path_text(path));
  std::error_code fault;
  if (fs::is_directory(path, fault)) report.fail(0, "this is a folder; name a file");
  const uintmax_t size = fs::file_size(path, fault);
  if (fault) report.fail(0, "cannot be read: " + lowercase(fault.message()));
  check_file_size(path_text(path), size);
  std::string bytes(static_cast<size_t>(size), '\0');
  if (!std::ifstream(path, std::ios::binary).read(bytes.data(), std::ssize(bytes))) {
    report.fail(0, "cannot be read; check its permissions");
  }
  return bytes;
}

Path find_image(const Path& folder, std::string name) {
  std::ranges::replace(name, '\\', '/');
  const Path relative = to_path(name);
  std::error_code fault;
  const Path home = fs::weakly_canonical(fs::absolute(folder / ".", fault), fault);
  // A bare name could match some unrelated file up there; a name with folders hardly will.
  const int folders_above = relative.has_parent_path() && !name.starts_with("..") ? 3 : 0;
  Path base = home;
  for (int level = 0; level <= folders_above; ++level, base /= "..") {
    if (const Path found = find_in_any_case(base, relative); !found.empty()) return found.lexically_normal();
  }
  const Path beside = find_in_any_case(home, relative.filename());
  return beside.empty() ? find_in_any_case(home, relative.filename() += ".png") : beside;
}

}  // namespace mote
