#include "editor/files/safe_write.h"

#include <fmt/format.h>

#include <cerrno>
#include <cstdio>
#include <deque>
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

/// New contents on disk beside their file. They are removed unless they take its place.
class Draft {
 public:
  Draft(const Path& path, std::string_view bytes) : report_(path_text(path)), target_(resolved(path)) {
    std::error_code ignored;
    // A link to a file that is not there yet is followed too.
    for (int links = 0; links < 40 && fs::is_symlink(target_, ignored); ++links)
      target_ = resolved(target_.parent_path() / fs::read_symlink(target_, ignored));
    const fs::file_status old = fs::status(target_, ignored);
    if (fs::exists(old) && !fs::is_regular_file(old)) fail("it is not an ordinary file");
    if (fs::exists(old) && (old.permissions() & fs::perms::owner_write) == fs::perms::none)
      fail("it is read-only");
    temporary_ = target_.parent_path() / fmt::format(".mote-{:08x}.tmp", std::random_device()());
    if (const std::error_code fault = write_new(temporary_, bytes)) {
      fs::remove(temporary_, ignored);
      fail(fault.message());
    }
    if (fs::exists(old)) fs::permissions(temporary_, old.permissions(), ignored);
  }

  Draft(const Draft&) = delete;
  Draft& operator=(const Draft&) = delete;

  ~Draft() {
    std::error_code gone;
    fs::remove(temporary_, gone);
  }

  void commit() const {
    std::error_code fault;
    fs::rename(temporary_, target_, fault);
    if (fault) fail(fault.message());
  }

 private:
  [[noreturn]] void fail(const std::string& cause) const {
    report_.fail(0, "cannot be written: " + lowercase(cause));
  }

  Report report_;
  Path target_;
  Path temporary_;
};

}  // namespace

void write_atomically(const Path& path, std::string_view bytes) { Draft(path, bytes).commit(); }

void write_atomically(const std::vector<std::pair<Path, std::string>>& files) {
  std::deque<Draft> drafts;
  for (const auto& [path, bytes] : files) drafts.emplace_back(path, bytes);
  for (const Draft& draft : drafts) draft.commit();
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
