// An open effect file: its effects, where it lives, and every step of its history.
#pragma once

#include <functional>

#include "editor/document/file_limits.h"
#include "editor/files/any_image.h"
#include "editor/files/replace.h"
#include "editor/import/import.h"

namespace mote {

class Document {
 public:
  /// Effects are shared between steps and never change, so a step costs only what it altered.
  using State = SharedEffects;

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
  explicit Document(OpenedFile file);

  const Path& path() const { return path_; }
  Format format() const { return format_; }
  ImageStore& images() { return images_; }
  const std::vector<std::string>& warnings() const { return warnings_; }

  const State& state() const { return steps_[position_].state; }
  size_t size() const { return state().size(); }
  const Effect& operator[](size_t index) const { return *state()[index]; }
  Effects effects() const;
  /// Whether it differs from the file as that was opened or saved.
  bool is_modified() const { return modified_; }
  /// Whether closing it would lose anything: edits, or a file that is gone or no longer opens.
  bool is_unsaved() const { return modified_ || file_is_lost_; }
  void note_file_lost(bool lost) { file_is_lost_ = lost; }

  /// Changes one effect. Edits make one step until end_gesture(). Throws Error, and changes nothing,
  /// if the result is not valid or is past a limit.
  void edit(const std::string& name, size_t index, const std::function<void(Effect&)>& change);
  /// Changes the list of effects, in the same way. An item with no uid is new.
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
  void reload(OpenedFile file);
  /// Brings back unsaved work as a step. `text` is the file as it would have been saved in `format`, if that
  /// is known.
  void recover(Effects effects, Format format, std::string text);
  /// What saving in a format would write, but for changes of image paths.
  std::string text_as(Format format) const { return written(effects(), format); }
  /// Writes the file, which is then the document's own, and beside it any embedded images. The file that it
  /// was imported from, and its images, count as inputs. Throws Error or NeedsConsent, and then nothing has
  /// changed.
  void save_as(const Path& path, Format format, Consent consent = {});

 private:
  void note_change();
  State with_uids(Effects effects);
  void push_step(const std::string& name, size_t focus, State state);
  /// The latest text at or before the step in force, and the effects that it holds.
  std::pair<std::string_view, const State*> latest_text() const;
  std::string written(const Effects& effects, Format format, bool as_utf8 = false) const;
  std::vector<Step> steps_relocated(const Path& folder);

  uint32_t last_uid_ = 0;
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
  bool file_is_lost_ = false;
};

/// `name`, with a number added if an effect has it already.
std::string unused_name(const Document::State& state, const std::string& name);

}  // namespace mote
