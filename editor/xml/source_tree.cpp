// Editing and printing the tree.
#include "editor/xml/source_tree.h"

#include <algorithm>

#include "core/effect/text.h"
#include "editor/files/encodings.h"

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

std::string indent_of(const SourceElement& element) {
  const size_t newline = element.before.find_last_of("\r\n");
  if (newline == std::string::npos) return {};
  const std::string line = element.before.substr(newline + 1);
  return line.substr(0, line.find_first_not_of(" \t"));
}

constexpr std::string_view kSpace = " \t\r\n";

bool has_newline(std::string_view text) { return text.find_first_of("\r\n") != std::string_view::npos; }

/// How much of the text above an element belongs to the place. The rest is the element's own comments.
size_t place_text_size(std::string_view before) {
  const auto past = [&](std::string_view end, size_t from) {
    return std::min(before.find(end, from), before.size() - end.size()) + end.size();
  };
  size_t own = before.size();
  for (size_t at = 0, end = 0; at < before.size(); at = end) {
    const std::string_view rest = before.substr(at);
    bool is_own = false;
    if (rest.starts_with("<!--")) {
      end = past("-->", at + 4);
      is_own = !trimmed(rest.substr(4)).starts_with('<');
      own = std::min(own, at);
    } else if (kSpace.find(rest[0]) != std::string_view::npos) {
      end = std::min(before.find_first_not_of(kSpace, at), before.size());
      const std::string_view space = before.substr(at, end - at);
      const auto lines = std::max(std::ranges::count(space, '\n'), std::ranges::count(space, '\r'));
      // What ends the first line follows the parent's start tag.
      is_own = lines < (has_newline(before.substr(0, at)) ? 2 : 1);
    } else {
      end = rest.starts_with("<![CDATA[") ? past("]]>", at) : at + 1;
    }
    if (!is_own) own = before.size();
  }
  return own;
}

/// Leaves the element its own comments.
std::string take_place_text(SourceElement& element) {
  std::string place = element.before.substr(0, place_text_size(element.before));
  element.before.erase(0, place.size());
  return place;
}

void print(const SourceElement& element, std::string& text) {
  text += element.before;
  if (!element.name.empty()) {
    text.append("<").append(element.name);
    for (const SourceAttribute& attribute : element.attributes) {
      text.append(attribute.opening).append(attribute.written) += attribute.opening.back();
    }
    text.append(element.tag_space).append(element.closing_tag.empty() ? "/>" : ">");
  }
  for (const SourceElement& child : element.children) print(child, text);
  text.append(element.inside_end).append(element.closing_tag).append(element.after);
}

}  // namespace

Element SourceElement::plain() const {
  Element element{.name = name};
  for (const SourceAttribute& source : attributes) element.attributes.push_back({source.name, source.value});
  for (const SourceElement& source : children) element.children.push_back(source.plain());
  return element;
}

void SourceElement::set(std::string_view key, std::string_view value,
                        const std::vector<std::string_view>& later) {
  SourceAttribute* target = find_named(attributes, key);
  if (target == nullptr) {
    const auto place = std::ranges::find_if(
        attributes, [&](const SourceAttribute& other) { return std::ranges::count(later, other.name) > 0; });
    target = &*attributes.emplace(place);
    target->name = key;
    target->opening = ' ' + target->name + "=\"";
  }
  target->value = value;
  target->written = escaped(value, target->opening.back());
}

void SourceElement::unset(std::string_view key) {
  std::erase_if(attributes, [&](const SourceAttribute& attribute) { return same_word(attribute.name, key); });
}

SourceElement SourceElement::make_child(std::string_view child_name, const Layout& layout) const {
  const std::string indent = children.empty() ? indent_of(*this) + layout.indent : indent_of(children.back());
  return {.name = std::string(child_name), .before = layout.newline + indent};
}

SourceElement& SourceElement::insert(size_t index, SourceElement element, const Layout& layout) {
  std::vector<SourceElement> one;
  one.push_back(std::move(element));
  insert(index, std::move(one), layout);
  return children[index];
}

void SourceElement::insert(size_t index, std::vector<SourceElement> elements, const Layout& layout) {
  if (elements.empty()) return;
  if (closing_tag.empty()) {
    tag_space.clear();
    closing_tag = "</" + name + '>';
  }
  if (children.empty() && inside_end.empty()) inside_end = layout.newline + indent_of(*this);
  // A comment at the end of a line must stay at the end of one, or it would be the next element's.
  std::string& next = index < children.size() ? children[index].before : inside_end;
  if (!elements.back().after.empty() && !has_newline(next.substr(0, next.find_first_not_of(kSpace))))
    next.insert(0, layout.newline + indent_of(elements.back()));
  children.insert(children.begin() + static_cast<ptrdiff_t>(index), std::make_move_iterator(elements.begin()),
                  std::make_move_iterator(elements.end()));
}

void SourceElement::remove(size_t index) {
  std::string place = take_place_text(children[index]);
  const bool is_last = index + 1 == children.size();
  std::string& next = is_last ? inside_end : children[index + 1].before;
  const size_t space = std::min(next.find_first_not_of(kSpace), next.size());
  const bool starts_line = has_newline(next.substr(0, space));
  if (is_last && starts_line) {
    next.insert(0, place.erase(place.find_last_not_of(kSpace) + 1));
  } else if (!starts_line || !trimmed(place).empty() || index == 0) {
    next.replace(0, space, place);
  }
  children.erase(children.begin() + static_cast<ptrdiff_t>(index));
}

SourceElement SourceElement::lift(size_t index, const Layout& layout) {
  const std::string new_line = layout.newline + indent_of(children[index]);
  SourceElement lifted = std::move(children[index]);
  children[index] = {.name = lifted.name, .before = take_place_text(lifted)};
  const std::string& place = children[index].before;
  lifted.before.insert(0, trimmed(place).empty() && has_newline(place) ? place : new_line);
  return lifted;
}

void SourceElement::swap_places_text(SourceElement& other) {
  const std::string place = take_place_text(*this);
  std::string other_place = take_place_text(other);
  // Its comments would otherwise follow whatever is on the line before.
  if (has_newline(before) && !has_newline(other_place)) other_place += place;
  before.insert(0, other_place);
  other.before.insert(0, place);
}

bool SourceElement::has_comments() const {
  return place_text_size(before) < before.size() || !trimmed(after).empty();
}

std::string SourceDocument::bytes() const {
  std::string text;
  print(top, text);
  return from_utf8(text, encoding);
}

}  // namespace mote::xml
