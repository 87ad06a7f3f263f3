// What an effect would lose in being fitted to something that holds less, as sentences.
#pragma once

#include "core/effect/text.h"
#include "editor/effect/value_text.h"

namespace mote {

template <class Owner>
void list_differences(const Owner& owner, const Owner& fitted, std::vector<std::string>& found);

template <class Item>
void list_differences(const std::vector<Item>& items, const std::vector<Item>& fitted,
                      std::vector<std::string>& found) {
  for (size_t i = 0; i < std::min(items.size(), fitted.size()); ++i)
    list_differences(items[i], fitted[i], found);
  if (items.size() > fitted.size()) {
    found.push_back(std::to_string(items.size() - fitted.size()) + " <" + std::string(table<Item>().element) +
                    "> would be dropped");
  }
}

template <class Owner>
void list_differences(const Owner& owner, const Owner& fitted, std::vector<std::string>& found) {
  for (const Section<Owner>& section : table<Owner>().sections) {
    for (const Property<Owner>& property : section.properties) {
      if (property.get(owner) == property.get(fitted)) continue;
      found.push_back(section.path(property) + ' ' +
                      in_quotes(value_text(property.get(owner), property.info)) + " would become " +
                      in_quotes(value_text(property.get(fitted), property.info)));
    }
  }
  for_each_list<Owner>([&](auto list) { list_differences(owner.*list, fitted.*list, found); });
}

}  // namespace mote
