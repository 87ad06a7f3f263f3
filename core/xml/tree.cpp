// Builds the tree. pugixml parses a copy of the text in place, so its names point at their offsets in the
// source, which give the line numbers.
#include "core/xml/tree.h"

#include <pugixml.hpp>

#include "core/effect/limits.h"
#include "core/xml/encoding.h"
#include "core/xml/screen.h"

namespace mote::xml {
namespace {

class Parser {
 public:
  Parser(const std::string& text, const Report& report) : text_(text), buffer_(text), report_(report) {}

  Element parse() {
    // A declaration is skipped: pugixml would alter the text to read it.
    constexpr unsigned kKeepAll = (pugi::parse_full & ~pugi::parse_declaration) | pugi::parse_fragment;
    // The terminator is passed too: a fragment's last character would be overwritten otherwise.
    const auto result =
        document_.load_buffer_inplace(buffer_.data(), buffer_.size() + 1, kKeepAll, pugi::encoding_utf8);
    if (!result) fail_to_parse(result);
    Element top;
    read_children(document_, top, 0);
    return top;
  }

 private:
  [[noreturn]] void fail_to_parse(const pugi::xml_parse_result& result) {
    const size_t offset = std::min(static_cast<size_t>(result.offset), text_.size());
    if (text_.compare(offset > 0 ? offset - 1 : 0, 7, "<<<<<<<") == 0) {
      report_.fail(line_at(offset), "a merge conflict starts here; resolve it first");
    }
    const bool cut_short = trimmed(std::string_view(text_).substr(offset)).size() <= 1;
    report_.fail(line_at(offset), "this is not well-formed XML: " + lowercase(result.description()) +
                                      (cut_short ? "; the file may be cut short, or a tag is not closed"
                                                 : "; check the tags and quotes up to here"));
  }

  /// Offsets must come in order.
  int line_at(size_t offset) {
    for (; counted_ < offset; ++counted_) {
      if (text_[counted_] == '\n' || (text_[counted_] == '\r' && text_[counted_ + 1] != '\n')) ++line_;
    }
    return line_;
  }

  size_t offset_of(const char* pointer) const { return static_cast<size_t>(pointer - buffer_.data()); }

  void read_children(pugi::xml_node node, Element& parent, int depth) {
    for (const pugi::xml_node child : node.children()) {
      if (child.type() == pugi::node_element) {
        parent.children.push_back(read_element(child, depth + 1));
        parent.text.clear();
      } else if (parent.text.empty()) {
        parent.text = child.text().get();
      }
    }
  }

  Element read_element(pugi::xml_node node, int depth) {
    const size_t offset = offset_of(node.name()) - 1;
    Element element{.name = node.name(), .line = line_at(offset), .offset = offset};
    if (depth > kMaxNesting) {
      report_.fail(element.line, "elements nest deeper than the limit of " + std::to_string(kMaxNesting));
    }
    for (const pugi::xml_attribute attribute : node.attributes())
      element.attributes.push_back(
          {attribute.name(), attribute.value(), line_at(offset_of(attribute.name()))});
    read_children(node, element, depth);
    return element;
  }

  const std::string& text_;
  std::string buffer_;
  const Report& report_;
  pugi::xml_document document_;
  size_t counted_ = 0;
  int line_ = 1;
};

}  // namespace

Document Document::parse(std::string_view bytes, const Report& report) {
  std::string text = to_utf8(bytes, report);
  if (text.find('\0') != std::string::npos) report.fail(1, "this is binary data, not an effect file");
  if (text.find('<') == std::string::npos) {
    report.fail(1, trimmed(text).empty() ? "the file is empty" : "this is not XML, so not an effect file");
  }
  screen(text, report);
  Element top = Parser(text, report).parse();
  return {std::move(top), std::move(text)};
}

}  // namespace mote::xml
