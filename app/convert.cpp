#include <fmt/format.h>

#include <set>

#include "app/commands.h"
#include "core/effect/text.h"
#include "editor/document/document.h"
#include "editor/files/names.h"
#include "editor/files/relocate.h"
#include "editor/files/safe_write.h"

namespace mote {
namespace {

namespace fs = std::filesystem;

void convert(OpenedFile file, const Path& output, const Arguments& arguments) {
  const std::string input = path_text(file.path);
  const Consent consent{files_used(file), arguments.force};
  Effects relinked = file.contents.effects;
  for (Effect& effect : relinked) relink_found_images(effect, file.images);
  const bool has_guesses = relinked != file.contents.effects;
  if (arguments.relink) file.contents.effects = std::move(relinked);
  Document document(std::move(file));
  const std::vector<std::string> losses = document.losses(arguments.format);
  for (const std::string& loss : losses)
    fmt::print(stderr, "{}: {}{}\n", input, loss, arguments.allow_loss ? " (warning)" : "");
  if (!losses.empty() && !arguments.allow_loss) {
    Report(input).fail(
        0, fmt::format("the {} format cannot hold what is listed above; --allow-loss converts anyway",
                       format_name(arguments.format)));
  }
  document.save_as(output, arguments.format, consent);
  if (has_guesses && !arguments.relink)
    print_warnings(
        {path_text(output) +
         ": its image paths still state where no image is; --relink writes where they were found"});
}

struct Input {
  Path path;
  Path subfolder{};  ///< Where it lies within the folder that was named.
  bool was_named = true;
};

std::vector<Input> inputs_of(const std::vector<std::string>& names) {
  std::vector<Input> inputs;
  for (const std::string& name : names) {
    const Path path = to_path(name);
    std::error_code missing;
    if (!fs::is_directory(path, missing)) {
      inputs.push_back({path});
      continue;
    }
    const ptrdiff_t first = std::ssize(inputs);
    for (fs::recursive_directory_iterator entry(path, fs::directory_options::skip_permission_denied);
         entry != end(entry); ++entry) {
      if (path_text(entry->path().filename()).starts_with('.')) {
        entry.disable_recursion_pending();
      } else if (entry->is_regular_file(missing)) {
        inputs.push_back({entry->path(), entry->path().lexically_relative(path).parent_path(), false});
      }
    }
    std::sort(inputs.begin() + first, inputs.end(),
              [](const Input& a, const Input& b) { return a.path < b.path; });
  }
  return inputs;
}

/// Converts into a folder, under the inputs' own names.
class Batch {
 public:
  Batch(const std::vector<Input>& inputs, const Arguments& arguments) : arguments_(arguments) {
    for (const Input& input : inputs) inputs_.insert(key(input.path));
  }

  void take(const Input& input) {
    try {
      OpenedFile file = load_and_warn(path_text(input.path), arguments_);
      const bool warned = !file.warnings.empty();
      const Path output = output_for(input);
      if (inputs_.contains(key(output)))
        Report(path_text(output)).fail(0, "is one of the inputs and would be lost; choose another folder");
      NewFolders folders;
      folders.make(output.parent_path());
      convert(std::move(file), output, arguments_);
      fmt::print("{} -> {}\n", path_text(input.path), path_text(output));
      ++converted_;
      warned_ += warned ? 1 : 0;
    } catch (const Error& error) {
      // A folder holds images and much else.
      const bool skipped = !input.was_named && dynamic_cast<const NotAnEffect*>(&error) != nullptr;
      if (!skipped) fmt::print(stderr, "{}\n", error.what());
      ++(skipped ? skipped_ : failed_);
    }
  }

  int sum_up() const {
    fmt::print("{} converted ({} with warnings), {} failed, {} skipped as not effects\n", converted_, warned_,
               failed_, skipped_);
    return failed_ == 0 && converted_ > 0 ? 0 : 1;
  }

 private:
  /// Letter case is left out, since many file systems ignore it.
  static std::string key(const Path& path) { return lowercase(path_text(resolved(path))); }

  Path output_for(const Input& input) {
    Path stem = input.path.stem();
    if (same_word(path_text(stem.extension()), ".mote")) stem = stem.stem();
    const auto named = [&](const std::string& name) {
      return to_path(arguments_.output) / input.subfolder /
             to_path(name + (arguments_.format == Format::kNative ? ".mote.xml" : ".xml"));
    };
    Path output = named(first_unused(
        path_text(stem), [&](const std::string& name) { return outputs_.contains(key(named(name))); }));
    outputs_.insert(key(output));
    return output;
  }

  const Arguments& arguments_;
  std::set<std::string> inputs_;
  std::set<std::string> outputs_;
  int converted_ = 0;
  int warned_ = 0;
  int failed_ = 0;
  int skipped_ = 0;
};

}  // namespace

int run_convert(const Arguments& arguments) {
  const Path output = to_path(arguments.output);
  const std::vector<Input> inputs = inputs_of(arguments.files);
  std::error_code missing;
  if (arguments.files.size() == 1 && inputs.size() == 1 && inputs[0].was_named && output.has_filename() &&
      !fs::is_directory(output, missing)) {
    convert(load_and_warn(arguments.files[0], arguments), output, arguments);
    return 0;
  }
  if (fs::is_regular_file(output, missing))
    Report(arguments.output).fail(0, "is a file; several effect files need a folder");
  Batch batch(inputs, arguments);
  for (const Input& input : inputs) batch.take(input);
  return batch.sum_up();
}

}  // namespace mote
