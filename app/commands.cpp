// What the commands share.
#include "app/commands.h"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "core/effect/text.h"

namespace mote {

void print_warnings(const std::vector<std::string>& warnings) {
  for (const std::string& warning : warnings) fmt::print(stderr, "{} (warning)\n", warning);
}

OpenedFile load_and_warn(const std::string& path, const Arguments& arguments) {
  OpenedFile file = open_effects(to_path(path), arguments.import);
  print_warnings(file.warnings);
  return file;
}

size_t chosen_effect(const LoadedFile& file, const Arguments& arguments) {
  const Effects& effects = file.contents.effects;
  const Report report(path_text(file.path));
  if (effects.empty()) report.fail(0, "the file holds no effects");
  const int index = arguments.effect ? index_of(effects, *arguments.effect) : 0;
  if (index >= 0) return static_cast<size_t>(index);
  constexpr size_t kMostListed = 60;
  std::vector<std::string_view> names;
  for (size_t i = 0; i < std::min(effects.size(), kMostListed); ++i) names.emplace_back(effects[i].name);
  if (effects.size() > kMostListed) names.emplace_back("...");
  report.fail(
      0, "there is no effect named " + in_quotes(*arguments.effect) + "; it has: " + joined(names, ", "));
}

mote_world_options world_options(const Arguments& arguments, const Threads& threads) {
  mote_world_options options = mote_default_world_options();
  options.max_particles = arguments.max_particles;
  threads.lend_to(options);
  return options;
}

Stage::Stage(const Arguments& arguments, int default_threads)
    : file(load_and_warn(arguments.files.at(0), arguments)),
      threads(arguments.threads.value_or(default_threads)),
      solo(file.contents.effects[chosen_effect(file, arguments)], file.images,
           world_options(arguments, threads)) {
  if (arguments.seed) solo.instance().controls().seed = *arguments.seed;
}

void Stage::warn_of_budget() const {
  const Environment& world = solo.world.environment();
  if (world.budget.dropped == 0) return;
  fmt::print(
      stderr,
      "{}: {} births were dropped at the limit of {} live particles; --max-particles raises it (warning)\n",
      path_text(file.path), world.budget.dropped, world.budget.limit);
}

std::string json_text(const std::string& text) {
  return nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

}  // namespace mote
