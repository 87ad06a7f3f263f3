#include "editor/export/export.h"

#include "core/effect/text.h"
#include "editor/export/atlas.h"
#include "editor/export/roster.h"
#include "editor/files/folder_lock.h"
#include "editor/files/relocate.h"

namespace mote {
namespace {

std::unique_ptr<Game> open_game(const Path& folder, std::optional<Target> wanted) {
  std::error_code missing;
  const bool is_sdl2 = std::filesystem::exists(folder / kSdl2Index, missing);
  const bool is_love = std::filesystem::exists(folder / kLoveIndex, missing);
  const Target target = wanted.value_or(is_love && !is_sdl2 ? Target::kLove : Target::kSdl2);
  if (is_sdl2 != is_love && is_love != (target == Target::kLove)) {
    Report(path_text(folder))
        .fail(0, std::string("this game is for ") + (is_love ? "LÖVE" : "SDL2") +
                     ", and its effects would be lost; choose that target or another folder");
  }
  return target == Target::kLove ? love_game(folder) : sdl2_game(folder);
}

}  // namespace

void Export::add(Effects effects, ImageStore images, const Path& source, const Path& former) {
  const Report report(path_text(source.filename()));
  std::ranges::copy(files_used(source, effects, images), std::back_inserter(inputs_));
  for (Effect& effect : effects) {
    if (const auto [earlier, is_new] = effect_sources_.emplace(effect.name, source); !is_new)
      report.fail(0, "effect " + in_quotes(effect.name) + " is in " + path_text(earlier->second) +
                         " too; rename one");
    drop_unused_images(effect);
    for_each_image(effect, [&](const std::string& name) {
      const std::string fault = images.get(name)->fault;
      if (fault.empty()) return;
      report.fail(0, "not exported, because image " + in_quotes(name) + " of " + in_quotes(effect.name) +
                         " would be a soft dot in the game: " + fault);
    });
  }
  sources_.push_back({source, former, std::move(effects), std::move(images)});
}

void Export::remove(const Path& source, std::string effect) {
  removals_.emplace_back(source, std::move(effect));
}

Export::Result Export::write(const Path& folder, const ExportOptions& options, const Progress& progress) {
  NewFolders folders;
  folders.make(folder);
  const FolderLock lock(folder);
  const ExportRecord old = ExportRecord::read(folder);
  const std::unique_ptr<Game> game = open_game(folder, options.target);
  Roster roster(folder, game->effect_names(), old);
  ReplaceRule rule({inputs_, options.force}, [&](const Path& path, std::string_view bytes) {
    return old.vouches(path_text(path.lexically_relative(folder)), bytes);
  });

  for (const auto& [source, effect] : removals_) roster.remove(source, effect);
  // All let go first, so that an effect may move from one source to another.
  for (const Source& source : sources_) {
    if (!source.former.empty()) roster.rename(source.former, source.path);
    if (options.refresh && !roster.may_know(source.path)) return {{}, {}, {}, true};
    roster.release(source.path);
  }
  for (Source& source : sources_) roster.put(source.path, source.effects, source.images, rule);

  ExportRecord record = old;
  record.sources = roster.sources();
  Project project = game->project(roster.effects(), record, options.world, progress);
  const std::string_view within = options.refresh || sources_.empty() ? "effects/" : "";
  return {update_folder(folder, within, project, old, std::move(record), rule), std::move(project.losses),
          roster.unclaimed()};
}

}  // namespace mote
