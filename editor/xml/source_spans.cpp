// Builds the source tree, by dividing a parsed document's text among its elements.
#include "editor/xml/source_tree.h"

namespace mote::xml {
namespace {

/// The text must be well-formed, as that of a Document is.
class Divider {
 public:
  explicit Divider(const std::string& text) : text_(text) {}

  SourceElement divide(const Element& parsed_top) {
    SourceElement top;
    take_children(parsed_top, top);
    top.inside_end = take(text_.size());
    split_off_comment(top, top.inside_end);
    return top;
  }

 private:
  std::string take(size_t end) {
    std::string piece = text_.substr(position_, end - position_);
    position_ = end;
    return piece;
  }

  /// Moves what stands on the last child's line out of `gap`, so that it stays with that child.
  static void split_off_comment(SourceElement& parent, std::string& gap) {
    size_t end = gap.find_first_of("\r\n");
    // A comment that begins on the line may go on below it.
    for (size_t at = gap.find("<!--"); at < end; at = gap.find("<!--", at)) {
      at = gap.find("-->", at + 4);
      end = gap.find_first_of("\r\n", at);
    }
    if (parent.children.empty() || end == std::string::npos) return;
    const std::string_view rest = trimmed(std::string_view(gap).substr(0, end));
    if (!rest.empty() && !rest.ends_with("-->")) return;
    parent.children.back().after = gap.substr(0, end);
    gap.erase(0, end);
  }

  /// The offset of the next `</` that is not in a comment, a CDATA section or a processing instruction.
  size_t next_closing_tag() const {
    for (size_t at = text_.find('<', position_);; at = text_.find('<', at)) {
      const std::string_view tag = std::string_view(text_).substr(at);
      if (tag.starts_with("</")) return at;
      at = tag.starts_with("<!--") ? text_.find("-->", at + 4)
                                   : text_.find(tag.starts_with("<?") ? "?>" : "]]>", at + 2);
    }
  }

  void take_children(const Element& parsed, SourceElement& parent) {
    parent.children.reserve(parsed.children.size());
    for (const Element& child : parsed.children) {
      std::string gap = take(child.offset);
      split_off_comment(parent, gap);
      parent.children.push_back(take_element(child));
      parent.children.back().before = std::move(gap);
    }
  }

  SourceElement take_element(const Element& parsed) {
    SourceElement element{.name = parsed.name};
    position_ += 1 + element.name.size();
    element.attributes.reserve(parsed.attributes.size());
    for (const Attribute& attribute : parsed.attributes) {
      std::string opening = take(text_.find_first_of("\"'", position_) + 1);
      std::string written = take(text_.find(opening.back(), position_));
      ++position_;
      element.attributes.push_back({attribute.name, attribute.value, std::move(opening), std::move(written)});
    }
    element.tag_space = take(text_.find_first_of("/>", position_));
    const bool closes_itself = text_[position_] == '/';
    position_ += closes_itself ? 2 : 1;
    if (closes_itself) return element;

    take_children(parsed, element);
    element.inside_end = take(next_closing_tag());
    split_off_comment(element, element.inside_end);
    element.closing_tag = take(text_.find('>', position_) + 1);
    return element;
  }

  const std::string& text_;
  size_t position_ = 0;  ///< Everything before it is in the tree.
};

Layout layout_of(const std::string& text) {
  Layout layout;
  const size_t first = text.find_first_of("\r\n");
  if (first != std::string::npos && text[first] == '\r')
    layout.newline = text[first + 1] == '\n' ? "\r\n" : "\r";
  if (text.find(layout.newline + '\t') != std::string::npos) layout.indent = "\t";
  return layout;
}

}  // namespace

SourceDocument SourceDocument::of(const Document& parsed, const Encoding& encoding) {
  return {Divider(parsed.text).divide(parsed.top), layout_of(parsed.text), encoding};
}

}  // namespace mote::xml
