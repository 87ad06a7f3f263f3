// Editing and printing the tree.
#include "core/xml/tree.h"

#include <algorithm>

#include "core/effect/text.h"

namespace mote::xml {
namespace {

std::string escaped(std::string_view value, char quote) {
  std::string text;
  for (const char letter : value) {
    if (letter == '&') {
      text += "&amp;";
    } else if (letter == '<') {
      text += "&lt;";
    } else if (letter == quote) {
      text += quote == '"' ? "&quot;" : "&apos;";
    } else {
      text += letter;
    }
  }
  return text;
}

std::string indent_of(const Element& element) {
  const size_t newline = element.before.find_last_of("\r\n");
  if (newline == std::string::npos) return {};
  const std::string line = element.before.substr(newline + 1);
  return line.substr(0, line.find_first_not_of(" \t"));
}

void print(const Element& element, std::string& text) {
  text += element.before;
  if (!element.name.empty()) {
    text.append("<").append(element.name);
    for (const Attribute& attribute : element.attributes) {
      text.append(attribute.opening).append(attribute.written) += attribute.opening.back();
    }
    text.append(element.tag_space).append(element.closing_tag.empty() ? "/>" : ">");
  }
  for (const Element& child : element.children) print(child, text);
  text.append(element.inside_end).append(element.closing_tag).append(element.after);
}

template <class Items>
auto* find_named(Items& items, std::string_view name) {
  const auto found =
      std::ranges::find_if(items, [&](const auto& item) { return same_word(item.name, name); });
  return found == items.end() ? nullptr : &*found;
}

}  // namespace

const Attribute* Element::attribute(std::string_view key) const { return find_named(attributes, key); }
const Element* Element::child(std::string_view child_name) const { return find_named(children, child_name); }
Element* Element::child(std::string_view child_name) { return find_named(children, child_name); }
bool Element::is(std::string_view other_name) const { return same_word(name, other_name); }

void Element::set(std::string_view key, std::string_view value, const std::vector<std::string_view>& later) {
  Attribute* target = find_named(attributes, key);
  if (target == nullptr) {
    const auto place = std::ranges::find_if(
        attributes, [&](const Attribute& other) { return std::ranges::count(later, other.name) > 0; });
    target = &*attributes.emplace(place);
    target->name = key;
    target->opening = ' ' + target->name + "=\"";
  }
  target->value = value;
  target->written = escaped(value, target->opening.back());
}

void Element::unset(std::string_view key) {
  std::erase_if(attributes, [&](const Attribute& attribute) { return same_word(attribute.name, key); });
}

Element Element::make_child(std::string_view child_name, const Layout& layout) const {
  const std::string indent = children.empty() ? indent_of(*this) + layout.indent : indent_of(children.back());
  return {.name = std::string(child_name), .before = layout.newline + indent};
}

Element& Element::insert(size_t index, Element element, const Layout& layout) {
  if (closing_tag.empty()) {
    tag_space.clear();
    closing_tag = "</" + name + '>';
  }
  if (children.empty() && inside_end.empty()) inside_end = layout.newline + indent_of(*this);
  return *children.insert(children.begin() + static_cast<ptrdiff_t>(index), std::move(element));
}

void Element::remove(size_t index) {
  const Element& gone = children[index];
  std::string comments = gone.before + std::string(trimmed(gone.after));
  comments.erase(comments.find_last_not_of(" \t\r\n") + 1);
  (index + 1 < children.size() ? children[index + 1].before : inside_end).insert(0, comments);
  children.erase(children.begin() + static_cast<ptrdiff_t>(index));
}

std::string Document::bytes() const {
  std::string text;
  print(top, text);
  return encoding.encode(text);
}

}  // namespace mote::xml
