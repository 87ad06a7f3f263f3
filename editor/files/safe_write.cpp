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

[[noreturn]] void fail_to_write(const Path& path, const std::string& cause) {
  Report(path_text(path)).fail(0, "cannot be written: " + lowercase(cause));
}

/// A name beside a file, at which nothing is left in the end.
struct Temporary {
  explicit Temporary(const Path& beside)
      : path(beside.parent_path() / fmt::format(".mote-{:08x}.tmp", std::random_device()())) {}
  Temporary(const Temporary&) = delete;
  Temporary& operator=(const Temporary&) = delete;

  ~Temporary() {
    std::error_code gone;
    fs::remove(path, gone);
  }

  Path path;
};

/// A change that is on disk beside its file, ready to be made.
class Draft {
 public:
  Draft(const Path& path, std::optional<std::string_view> bytes)
      : named_(path), target_(bytes ? resolved(path) : path), removes_(!bytes) {
    if (removes_) return;
    std::error_code ignored;
    const fs::file_status old = fs::status(target_, ignored);
    if (fs::exists(old) && !fs::is_regular_file(old)) fail_to_write(named_, "it is not an ordinary file");
    if (fs::exists(old) && (old.permissions() & fs::perms::owner_write) == fs::perms::none)
      fail_to_write(named_, "it is read-only");
    check(write_new(new_.path, *bytes));
    if (fs::exists(old)) fs::permissions(new_.path, old.permissions(), ignored);
  }

  void commit(bool may_be_undone) {
    std::error_code fault;
    existed_ = fs::exists(target_, fault);
    if (existed_ && may_be_undone && !removes_) {
      fs::create_hard_link(target_, old_.path, fault);
      if (fault) fs::copy_file(target_, old_.path, fault);  // FAT has no links.
      check(fault);
    }
    removes_ ? fs::rename(target_, old_.path, fault) : fs::rename(new_.path, target_, fault);
    check(fault);
  }

  /// Returns whether it could.
  bool undo() const {
    std::error_code fault;
    existed_ ? fs::rename(old_.path, target_, fault) : void(fs::remove(target_, fault));
    return !fault;
  }

 private:
  void check(std::error_code fault) const {
    if (fault) fail_to_write(named_, fault.message());
  }

  Path named_;
  Path target_;
  bool removes_;
  bool existed_ = false;
  Temporary new_{target_};
  Temporary old_{target_};
};

}  // namespace

void write_atomically(const Path& path, std::string_view bytes) { Draft(path, bytes).commit(false); }

void write_atomically(const std::vector<FileChange>& changes) {
  std::deque<Draft> drafts;
  for (const auto& [path, bytes] : changes) drafts.emplace_back(path, bytes);
  size_t made = 0;
  try {
    for (; made < drafts.size(); ++made) drafts[made].commit(made + 1 < drafts.size());
  } catch (...) {
    // Where undoing fails too, it stops: each state on the way is one that a kill could leave.
    while (made > 0 && drafts[made - 1].undo()) --made;
    throw;
  }
}

NewFolders::~NewFolders() {
  std::error_code not_empty;
  for (size_t i = made_.size(); i-- > 0;) fs::remove(made_[i], not_empty);
}

void NewFolders::make(const Path& folder) {
  std::error_code fault;
  if (folder.empty() || fs::is_directory(folder, fault)) return;
  if (folder.has_relative_path()) make(folder.parent_path());
  if (fs::create_directory(folder, fault)) made_.push_back(folder);
  if (fault) fail_to_write(folder, fault.message());
}

bool same_file(const Path& a, const Path& b) {
  std::error_code missing;
  return fs::equivalent(a, b, missing);
}

}  // namespace mote
