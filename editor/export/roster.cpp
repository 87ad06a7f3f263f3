#include "editor/export/roster.h"

#include "core/effect/text.h"

namespace mote {

Roster::Roster(const Path& folder, const std::vector<std::string>& effect_names, const ExportRecord& record)
    : folder_(resolved(folder)) {
  std::map<std::string_view, std::string> source_of;
  for (const auto& [key, names] : record.sources) {
    keys_.insert(key);
    for (const std::string& name : names) source_of[name] = key;
  }
  for (const std::string& name : effect_names) entries_.push_back({{name}, source_of[name]});
}

std::string Roster::key_of(const Path& source) const {
  // From the game, so that both can be moved, or checked out elsewhere, together.
  if (!source.is_absolute()) return '(' + path_text(source) + ')';
  std::string key = path_text(source.lexically_proximate(folder_));
  if (keys_.contains(key)) return key;
  const auto spelt_otherwise = std::ranges::find_if(keys_, [&](const std::string& known) {
    return same_word(known, key) && same_file(folder_ / to_path(known), source);
  });
  return spelt_otherwise == keys_.end() ? key : *spelt_otherwise;
}

bool Roster::has_moved(const std::string& key, const Path& source) const {
  std::error_code missing;
  return to_path(key).filename() == source.filename() &&
         !std::filesystem::exists(folder_ / to_path(key), missing);
}

bool Roster::may_know(const Path& source) const {
  return keys_.contains(key_of(source)) || !unclaimed().empty();
}

void Roster::remove(const Path& source, const std::string& effect) {
  const std::string key = key_of(source);
  const bool is_source = keys_.erase(key) > 0;
  const auto goes = [&](const Entry& entry) {
    return is_source ? entry.source == key : entry.effect.name == effect;
  };
  if (std::erase_if(entries_, goes) > 0 || is_source) return;
  Report(path_text(folder_))
      .fail(0, in_quotes(effect.empty() ? path_text(source) : effect) +
                   " is neither a source nor an effect of this game" +
                   (keys_.empty() ? "" : "; from its folder, its sources are: " + joined(keys_, ", ")));
}

void Roster::rename(const Path& former, const Path& source) {
  const std::string old_key = key_of(former);
  if (keys_.erase(old_key) == 0) return;
  const std::string key = *keys_.insert(key_of(source)).first;
  for (Entry& entry : entries_) entry.source = entry.source == old_key ? key : entry.source;
}

void Roster::release(const Path& source) {
  const std::string key = key_of(source);
  for (Entry& entry : entries_) entry.is_released = entry.is_released || entry.source == key;
}

void Roster::put(const Path& source, const Effects& effects, ImageStore& images, ReplaceRule& rule) {
  const std::string key = *keys_.insert(key_of(source)).first;
  std::set<std::string_view> names;
  std::vector<Entry> fresh;
  for (const Effect& effect : effects) {
    names.insert(effect.name);
    fresh.push_back({{effect.name, &effect, &images}, key});
  }
  const auto is_replaced = [&](const Entry& entry) {
    return entry.source == key || names.contains(entry.effect.name);
  };
  std::set<std::string> losers;
  for (const Entry& entry : entries_) {
    if (!is_replaced(entry) || entry.is_released || entry.source.empty()) continue;
    losers.insert(entry.source);
    if (has_moved(entry.source, source)) continue;
    rule.note_loss(path_text(source.filename()) + ": the game has an effect " + in_quotes(entry.effect.name) +
                   " from " + entry.source + ", which would be lost; rename one");
  }
  const ptrdiff_t place = std::ranges::find_if(entries_, is_replaced) - entries_.begin();
  std::erase_if(entries_, is_replaced);
  entries_.insert(entries_.begin() + place, fresh.begin(), fresh.end());
  for (const std::string& loser : losers) {
    if (std::ranges::count(entries_, loser, &Entry::source) == 0) keys_.erase(loser);
  }
}

std::vector<GameEffect> Roster::effects() const {
  std::vector<GameEffect> effects;
  effects.reserve(entries_.size());
  for (const Entry& entry : entries_) effects.push_back(entry.effect);
  return effects;
}

std::vector<std::string> Roster::unclaimed() const {
  std::vector<std::string> names;
  for (const Entry& entry : entries_) {
    if (entry.source.empty()) names.push_back(entry.effect.name);
  }
  return names;
}

std::map<std::string, std::vector<std::string>> Roster::sources() const {
  std::map<std::string, std::vector<std::string>> sources;
  for (const std::string& key : keys_) sources[key];
  for (const Entry& entry : entries_) {
    if (!entry.source.empty()) sources[entry.source].push_back(entry.effect.name);
  }
  return sources;
}

}  // namespace mote
