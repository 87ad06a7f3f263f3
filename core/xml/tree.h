// An XML tree that remembers every byte of its source, so that an edit changes only what it must.
// Names are matched without regard to letter case.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/effect/error.h"
#include "core/xml/encoding.h"

namespace mote::xml {

struct Attribute {
  std::string name;
  std::string value;
  int line = 0;
  std::string opening;  ///< As written, from the space before the name to the opening quote.
  std::string written;  ///< The value as written, with its escapes.
};

/// How a document lays out its lines, for the elements that are added to it.
struct Layout {
  std::string newline = "\n";
  std::string indent = "  ";
};

/// An element's own comments are those inside it, after it on its last line, and straight above it. One that
/// has a blank line below it, or is an element commented out, belongs to its place and never moves or goes.
struct Element {
  std::string name;
  int line = 0;
  std::vector<Attribute> attributes{};
  std::vector<Element> children{};

  std::string before{};       ///< Space and comments above it.
  std::string tag_space{};    ///< Space between the last attribute and the end of the start tag.
  std::string inside_end{};   ///< Space and comments after the last child.
  std::string closing_tag{};  ///< Empty if the start tag closes itself.
  std::string after{};        ///< A comment that follows on its last line.

  const Attribute* attribute(std::string_view key) const;
  const Element* child(std::string_view child_name) const;
  Element* child(std::string_view child_name);
  bool is(std::string_view other_name) const;
  /// What an element without children holds.
  std::string text() const;

  /// Changes or adds an attribute. A new one goes before the first of `later` that is present.
  void set(std::string_view key, std::string_view value, const std::vector<std::string_view>& later = {});
  void unset(std::string_view key);

  /// A new element, indented to be one of this element's children.
  Element make_child(std::string_view child_name, const Layout& layout) const;
  Element& insert(size_t index, Element element, const Layout& layout);
  void insert(size_t index, std::vector<Element> elements, const Layout& layout);
  /// Removes a child and its own comments.
  void remove(size_t index);
  /// Takes a child and its own comments out, to be inserted elsewhere. What is left must be removed.
  Element lift(size_t index, const Layout& layout);
  /// Swaps what stands above the two, but for their own comments.
  void swap_places_text(Element& other);
  bool has_comments() const;
};

/// Any text file as UTF-8, without a byte-order mark.
std::string plain_text(std::string_view bytes, const Report& report);

struct Document {
  Element top;  ///< Nameless; its children are the elements at the top level.
  Layout layout;
  Encoding encoding;

  /// Fails through `report` with the line of the first fault.
  static Document parse(std::string_view bytes, const Report& report);
  std::string bytes() const;
};

}  // namespace mote::xml
