// An open effect file: its effects, where it lives, and every step of its history.
#pragma once

#include <functional>

#include "core/world/library.h"
#include "editor/files/any_image.h"

namespace mote {

class Document {
 public:
  /// Effects are shared between steps and never change, so a step costs only what it altered.
  using State = std::vector<std::shared_ptr<const Effect>>;

  struct Step {
    std::string name;
    State state;
    size_t focus = 0;  ///< The effect that it concerns.
    /// The file as it was last opened or saved at this step, if it was. Saving goes on from the latest
    /// such text, so undoing an edit also brings back the spelling and comments that it displaced.
    std::shared_ptr<const std::string> text{};
  };

  /// An unnamed file with one effect, whose image paths are those of `images`.
  explicit Document(Effect effect, ImageStore images = images_in());
  explicit Document(LoadedFile file);

  const Path& path() const { return path_; }
  Format format() const { return format_; }
  ImageStore& images() { return images_; }
  const std::vector<std::string>& warnings() const { return warnings_; }

  const State& state() const { return steps_[position_].state; }
  size_t size() const { return state().size(); }
  const Effect& operator[](size_t index) const { return *state()[index]; }
  Effects effects() const;
  bool is_modified() const { return modified_; }

  /// Changes one effect. Edits make one step until end_gesture(). Throws Error, and changes nothing,
  /// if the result is not valid.
  void edit(const std::string& name, size_t index, const std::function<void(Effect&)>& change);
  /// Changes the list of effects, in the same way.
  void rearrange(const std::string& name, size_t focus, State state);
  /// A gesture that ends where it began leaves no step.
  void end_gesture();

  const std::vector<Step>& steps() const { return steps_; }
  /// The step in force. Step 0 is the file as it was opened.
  size_t position() const { return position_; }
  bool can_undo() const { return position_ > 0; }
  bool can_redo() const { return position_ + 1 < steps_.size(); }
  void go_to(size_t position);

  /// What a file of that format could not hold.
  std::vector<std::string> losses(Format format) const;
  /// Whether something else has written the file since it was opened or saved.
  bool changed_on_disk() const;
  /// Takes up what the file holds now, as a step that can be undone.
  void reload(LoadedFile file);
  /// Writes the file, which is then the document's own, and beside it any embedded images. Never replaces the
  /// file that it was imported from, or an image. Throws Error, and then nothing has changed.
  void save_as(const Path& path, Format format);

 private:
  void note_change();
  std::string_view latest_text() const;

  Path path_;
  Format format_ = Format::kNative;
  Path original_;  ///< The file that it was imported from, if it was.
  std::string saved_bytes_;
  State saved_;
  ImageStore images_;
  std::vector<std::string> warnings_;
  std::vector<Step> steps_;
  std::vector<Step> undone_;  ///< What redo offered when the current gesture began.
  size_t position_ = 0;
  bool in_gesture_ = false;
  bool modified_ = false;
};

/// `name`, with a number added if an effect has it already.
std::string unused_name(const Document::State& state, const std::string& name);

}  // namespace mote
