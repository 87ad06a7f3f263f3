#include "core/world/files.h"

#include <fstream>

#include "core/effect/error.h"
#include "core/effect/text.h"

namespace mote {

namespace fs = std::filesystem;

void check_file_size(const std::string& name, uintmax_t size, size_t limit) {
  if (size <= limit) return;
  throw OverLimit(name + ": the file is larger than the limit of " + std::to_string(limit >> 20) + " MiB");
}

std::string read_file(const Path& path, size_t limit) {
  const Report report(path_text(path));
  std::error_code fault;
  if (fs::is_directory(path, fault)) report.fail(0, "this is a folder; name a file");
  const uintmax_t size = fs::file_size(path, fault);
  if (fault) report.fail(0, "cannot be read: " + lowercase(fault.message()));
  check_file_size(path_text(path), size, limit);
  std::string bytes(static_cast<size_t>(size), '\0');
  if (!std::ifstream(path, std::ios::binary).read(bytes.data(), std::ssize(bytes))) {
    report.fail(0, "cannot be read; check its permissions");
  }
  return bytes;
}

Path resolved(const Path& path) {
  constexpr int kMostLinks = 40;
  std::error_code fault;
  Path real = fs::absolute(path.empty() ? "." : path, fault);
  for (int links = 0; links < kMostLinks; ++links) {
    if (Path canonical = fs::weakly_canonical(real, fault); !fault) real = std::move(canonical);
    if (!fs::is_symlink(real, fault)) break;
    real = real.parent_path() / fs::read_symlink(real, fault);
  }
  return real;
}

}  // namespace mote
