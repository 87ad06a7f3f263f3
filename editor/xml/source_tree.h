// An XML tree that remembers every byte of its source, so that an edit changes only what it must.
// Names are matched without regard to letter case.
#pragma once

#include "core/xml/encoding.h"
#include "core/xml/tree.h"

namespace mote::xml {

struct SourceAttribute {
  std::string name;
  std::string value;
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
struct SourceElement {
  std::string name;
  std::vector<SourceAttribute> attributes{};
  std::vector<SourceElement> children{};

  std::string before{};       ///< Space and comments above it.
  std::string tag_space{};    ///< Space between the last attribute and the end of the start tag.
  std::string inside_end{};   ///< Space and comments after the last child.
  std::string closing_tag{};  ///< Empty if the start tag closes itself.
  std::string after{};        ///< A comment that follows on its last line.
  size_t mark = 0;            ///< For a writer to recognise it by, once it has moved.

  const SourceAttribute* attribute(std::string_view key) const { return find_named(attributes, key); }
  SourceElement* child(std::string_view child_name) { return find_named(children, child_name); }
  bool is(std::string_view other_name) const { return same_word(name, other_name); }
  /// Its names and values as they now are, for a reader.
  Element plain() const;

  /// Changes or adds an attribute. A new one goes before the first of `later` that is present.
  void set(std::string_view key, std::string_view value, const std::vector<std::string_view>& later = {});
  void unset(std::string_view key);

  /// A new element, indented to be one of this element's children.
  SourceElement make_child(std::string_view child_name, const Layout& layout) const;
  SourceElement& insert(size_t index, SourceElement element, const Layout& layout);
  void insert(size_t index, std::vector<SourceElement> elements, const Layout& layout);
  /// Removes a child and its own comments.
  void remove(size_t index);
  /// Takes a child and its own comments out, to be inserted elsewhere. What is left must be removed.
  SourceElement lift(size_t index, const Layout& layout);
  /// Swaps what stands above the two, but for their own comments.
  void swap_places_text(SourceElement& other);
  bool has_comments() const;
};

struct SourceDocument {
  SourceElement top;  ///< Nameless; its children are the elements at the top level.
  Layout layout;
  Encoding encoding;

  /// Has the same elements and attributes as `parsed`, in the same order.
  static SourceDocument of(const Document& parsed, const Encoding& encoding);
  std::string bytes() const;
};

}  // namespace mote::xml
