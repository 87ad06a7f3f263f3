// The editor without its window: the open document, what is selected, and what the user is being asked.
#pragma once

#include "editor/document/document.h"
#include "editor/document/job.h"
#include "editor/document/recovery.h"
#include "editor/document/settings.h"
#include "editor/xml/tutorial_fit.h"

namespace mote {

/// What is selected within the current effect.
struct Part {
  enum Kind : uint8_t { kEffect, kEmitter, kVortex, kAttractor, kCollider };

  Kind kind = kEffect;
  size_t index = 0;

  bool operator==(const Part&) const = default;
};

/// Calls `visit` with the member of Effect that lists that kind of part, unless it is the effect itself.
template <class Visit>
void with_list(Part::Kind kind, Visit visit) {
  if (kind == Part::kEmitter) visit(&Effect::emitters);
  if (kind == Part::kVortex) visit(&Effect::vortices);
  if (kind == Part::kAttractor) visit(&Effect::attractors);
  if (kind == Part::kCollider) visit(&Effect::colliders);
}

using Action = std::function<void()>;

struct Question {
  struct Answer {
    std::string label;
    Action action{};
  };

  std::string title;
  std::string text;
  std::vector<Answer> answers;  ///< The first is the suggested one, and the last changes nothing.
  std::vector<std::string> details{};
};

struct FileRequest {
  enum Kind : uint8_t { kOpenEffects, kOpenImage, kSave, kFolder };

  Kind kind;
  std::string title;
  Path start;  ///< A folder, or a file to suggest.
  std::function<void(const Path&, size_t option)> then;
  std::vector<std::string_view> options{};  ///< Formats to choose among.
  size_t option = 0;
  std::vector<std::string_view> endings{};  ///< For each of them, what a name without an extension gets.
};

struct Notice {
  std::string text;
  bool is_error = false;

  bool operator==(const Notice&) const = default;
};

class Workspace {
 public:
  /// With an empty `profile_folder` nothing is remembered or backed up.
  Workspace(Path the_presets_folder, const Path& profile_folder);

  Document& document() { return document_; }
  const Document& document() const { return document_; }
  void replace_document(Document document);
  /// Counts changes of document and of its images, after which what was made from them is stale.
  uint64_t generation() const { return generation_; }
  void note_images_changed() { ++generation_; }

  /// Null if the document holds none.
  std::shared_ptr<const Effect> effect() const;
  size_t effect_index() const { return effect_index_; }
  /// Counts the times that another effect was chosen.
  uint64_t choices() const { return choices_; }
  Part part() const { return part_; }
  /// Selects its first emitter too.
  void choose_effect(size_t index);
  void select(Part part);

  /// Changes the current effect; a change that is not valid becomes a notice instead.
  void edit(const std::string& name, const std::function<void(Effect&)>& change);
  /// The same for the list of effects. Returns whether it went well.
  bool rearrange(const std::string& name, size_t focus, Document::State state);
  void go_to_step(size_t position);

  /// The schema that edits are held to, so that a tutorial file stays one that its game can read.
  std::optional<TutorialSchema> restriction() const;

  /// Runs the action, and turns a failure into a notice. Returns whether it went well.
  bool attempt(const Action& action);
  void tell(std::string text) { notice = Notice{std::move(text)}; }
  void save_settings(const std::function<void(Settings::Games&)>& relink = {});

  /// Whether the document is one of the presets that come with Mote, which are never overwritten.
  bool is_shipped() const;
  /// Whether Save can write the document where it came from.
  bool has_own_file() const;
  /// What a game knows the document as: its own file or, until it has one, a name that nothing else has.
  Path source() const;
  /// Where the document was exported to.
  std::optional<GameExport> game() const;
  /// A link is remembered only for a saved file.
  void link_game(const Path& source, const std::optional<GameExport>& game);

  /// Runs `work` on another thread, once the task before it is done. What it returns runs on this one.
  void start_task(std::string name, std::function<Action(const Progress&)> work);
  /// Takes up the task's result if it is done or, with `wait`, when it is.
  void finish_task(bool wait);

  const Path presets_folder;
  Settings settings;
  Recovery recovery;
  std::optional<Question> question;
  std::optional<FileRequest> file_request;
  std::optional<Notice> notice;
  std::optional<Job<Action>> task;
  std::string task_name;
  bool unrestricted = false;  ///< Lets a tutorial file outgrow its format.
  bool finished = false;
  std::filesystem::file_time_type seen_on_disk{};

 private:
  Path settings_file_;
  Document document_;
  Path unsaved_name_;
  std::optional<GameExport> unsaved_game_;
  uint64_t generation_ = 0;
  uint64_t choices_ = 0;
  size_t effect_index_ = 0;
  Part part_{Part::kEmitter, 0};
};

}  // namespace mote
