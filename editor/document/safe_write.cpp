#include "editor/document/safe_write.h"

#include <fmt/format.h>

#include <cerrno>
#include <cstdio>
#include <random>

#include "core/effect/error.h"
#include "core/effect/text.h"

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

namespace mote {
namespace {

namespace fs = std::filesystem;

#ifdef _WIN32
std::FILE* create_new(const Path& path) { return _wfopen(path.c_str(), L"wbx"); }
bool reach_disk(std::FILE* file) { return _commit(_fileno(file)) == 0; }
#else
std::FILE* create_new(const Path& path) { return std::fopen(path.c_str(), "wbx"); }
bool reach_disk(std::FILE* file) { return fsync(fileno(file)) == 0; }
#endif

std::error_code write_new(const Path& path, std::string_view bytes) {
  const auto last_error = [] { return std::error_code(errno, std::generic_category()); };
  std::FILE* file = create_new(path);
  if (file == nullptr) return last_error();
  std::error_code fault;
  if (std::fwrite(bytes.data(), 1, bytes.size(), file) != bytes.size() || std::fflush(file) != 0 ||
      !reach_disk(file)) {
    fault = last_error();
  }
  if (std::fclose(file) != 0 && !fault) fault = last_error();
  return fault;
}

}  // namespace

void write_atomically(const Path& path, std::string_view bytes) {
  const Report report(path_text(path));
  const Path target = resolved(path);
  std::error_code ignored;
  const fs::file_status old = fs::status(target, ignored);
  if (fs::exists(old) && !fs::is_regular_file(old))
    report.fail(0, "cannot be written: it is not an ordinary file");
  if (fs::exists(old) && (old.permissions() & fs::perms::owner_write) == fs::perms::none) {
    report.fail(0, "cannot be written: it is read-only");
  }
  const Path temporary = target.parent_path() / fmt::format(".mote-{:08x}.tmp", std::random_device()());
  std::error_code fault = write_new(temporary, bytes);
  if (!fault && fs::exists(old)) fs::permissions(temporary, old.permissions(), ignored);
  if (!fault) fs::rename(temporary, target, fault);
  if (!fault) return;
  fs::remove(temporary, ignored);
  report.fail(0, "cannot be written: " + lowercase(fault.message()));
}

void refuse_to_overwrite(const Path& output, const std::vector<Path>& inputs) {
  for (const Path& input : inputs) {
    if (same_file(output, input))
      Report(path_text(output)).fail(0, "is one of the inputs and would be lost; choose another name");
  }
}

bool same_file(const Path& a, const Path& b) {
  std::error_code missing;
  return fs::equivalent(a, b, missing);
}

Path resolved(const Path& path) {
  std::error_code fault;
  const Path absolute = fs::absolute(path.empty() ? "." : path, fault);
  const Path canonical = fs::weakly_canonical(absolute, fault);
  return fault ? absolute : canonical;
}

}  // namespace mote
