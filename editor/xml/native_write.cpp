#include "editor/xml/native_write.h"

#include "editor/effect/value_text.h"
#include "editor/xml/list_patch.h"

namespace mote {
namespace {

template <class Owner>
void patch_attributes(xml::SourceElement& element, const Section<Owner>& section, const Owner* old,
                      const Owner& now) {
  std::vector<std::string_view> later;
  for (auto row = section.properties.rbegin(); row != section.properties.rend(); ++row) {
    const Value value = row->get(now);
    if (old == nullptr || row->get(*old) != value) {
      if (value == row->default_value() && row->info.role != Role::kName) {
        element.unset(row->info.key);
      } else {
        element.set(row->info.key, value_text(value, row->info), later);
      }
    }
    later.push_back(row->info.key);
  }
}

template <class Owner>
void patch_owner(xml::SourceElement& element, const Owner* old, const Owner& now, const xml::Layout& layout);

/// Returns the index just past the list's elements, or `place` if there are none.
template <class Item>
size_t patch_items(xml::SourceElement& parent, size_t place, const std::vector<Item>& old,
                   const std::vector<Item>& now, const xml::Layout& layout) {
  const std::string_view name = table<Item>().element;
  xml::patch_list(parent, name, xml::slots_named(parent, name), place, old, now, layout,
                  [&](xml::SourceElement& element, const Item* was, const Item& item) {
                    patch_owner(element, was, item, layout);
                  });
  return now.empty() ? std::min(place, parent.children.size()) : xml::slots_named(parent, name).back() + 1;
}

/// Returns the index just past the section's element, or `place` if it has none.
template <class Owner>
size_t patch_section(xml::SourceElement& parent, size_t place, const Section<Owner>& section,
                     const Owner* old, const Owner& now, const xml::Layout& layout) {
  xml::SourceElement* element = parent.child(section.element);
  if (element == nullptr) {
    xml::SourceElement fresh = parent.make_child(section.element, layout);
    patch_attributes(fresh, section, old, now);
    if (fresh.attributes.empty()) return place;
    parent.insert(place, std::move(fresh), layout);
    return place + 1;
  }
  const auto index = static_cast<size_t>(element - parent.children.data());
  const bool had_attributes = !element->attributes.empty();
  patch_attributes(*element, section, old, now);
  if (!had_attributes || !element->attributes.empty() || !element->closing_tag.empty() ||
      element->has_comments())
    return index + 1;
  parent.remove(index);
  return index;
}

template <class Owner>
void patch_owner(xml::SourceElement& element, const Owner* old, const Owner& now, const xml::Layout& layout) {
  static const Owner nothing;
  const std::vector<Section<Owner>>& sections = table<Owner>().sections;
  patch_attributes(element, sections.front(), old, now);
  size_t place = 0;
  for (size_t i = 1; i < sections.size(); ++i)
    place = patch_section(element, place, sections[i], old, now, layout);
  for_each_list<Owner>([&](auto list) {
    place = patch_items(element, place, (old == nullptr ? nothing : *old).*list, now.*list, layout);
  });
}

}  // namespace

void patch_native(xml::SourceElement& root, const Effects& old, const Effects& effects,
                  const xml::Layout& layout) {
  patch_items(root, root.children.size(), old, effects, layout);
}

}  // namespace mote
