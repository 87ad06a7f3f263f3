// Builds the tree. pugixml parses a copy of the text in place, so its names and values point at their
// offsets in the source; the bytes between them are kept as they stand.
#include <algorithm>
#include <pugixml.hpp>

#include "core/effect/limits.h"
#include "core/effect/text.h"
#include "core/xml/screen.h"
#include "core/xml/tree.h"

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
    top.inside_end = take(text_.size());
    split_off_comment(top, top.inside_end);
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

  std::string take(size_t end) {
    std::string piece = text_.substr(position_, end - position_);
    position_ = end;
    return piece;
  }

  /// Moves what stands on the last child's line out of `gap`, so that it stays with that child.
  static void split_off_comment(Element& parent, std::string& gap) {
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

  /// Returns an offset past the last child, from which the next `</` is the parent's.
  size_t read_children(pugi::xml_node node, Element& parent, int depth) {
    size_t end = position_;
    for (const pugi::xml_node child : node.children()) {
      if (child.type() == pugi::node_element) {
        std::string gap = take(offset_of(child.name()) - 1);
        split_off_comment(parent, gap);
        parent.children.push_back(read_element(child, depth + 1));
        parent.children.back().before = std::move(gap);
        end = position_;
      } else if (child.type() == pugi::node_comment) {
        end = text_.find("-->", text_.find("<!--", end) + 4);
      } else if (child.type() == pugi::node_cdata) {
        end = text_.find("]]>", end + 1);
      } else if (child.type() == pugi::node_pi) {
        end = text_.find("?>", offset_of(child.name()));
      }
    }
    return end;
  }

  Element read_element(pugi::xml_node node, int depth) {
    Element element{.name = node.name(), .line = line_at(position_)};
    if (depth > kMaxNesting) {
      report_.fail(element.line, "elements nest deeper than the limit of " + std::to_string(kMaxNesting));
    }
    position_ += 1 + element.name.size();
    for (const pugi::xml_attribute attribute : node.attributes()) {
      const int line = line_at(offset_of(attribute.name()));
      std::string opening = take(text_.find_first_of("\"'", position_) + 1);
      std::string written = take(text_.find(opening.back(), position_));
      ++position_;
      element.attributes.push_back(
          {attribute.name(), attribute.value(), line, std::move(opening), std::move(written)});
    }
    element.tag_space = take(text_.find_first_of("/>", position_));
    const bool closes_itself = text_[position_] == '/';
    position_ += closes_itself ? 2 : 1;
    if (closes_itself) return element;

    element.inside_end = take(text_.find("</", read_children(node, element, depth)));
    split_off_comment(element, element.inside_end);
    element.closing_tag = take(text_.find('>', position_) + 1);
    return element;
  }

  const std::string& text_;
  std::string buffer_;
  const Report& report_;
  pugi::xml_document document_;
  size_t position_ = 0;  ///< Everything before it is in the tree.
  size_t counted_ = 0;
  int line_ = 1;
};

Layout layout_of(const std::string& text) {
  Layout layout;
  const size_t first = text.find_first_of("\r\n");
  if (first != std::string::npos && text[first] == '\r')
    layout.newline = text[first + 1] == '\n' ? "\r\n" : "\r";
  if (text.find(layout.newline + '\t') != std::string::npos) layout.indent = "\t";
  return layout;
}

std::string decoded(std::string_view bytes, const Report& report) try {
  return Encoding::of(bytes).decode(bytes);
} catch (const Error& error) {
  report.fail(1, error.what());
}

}  // namespace

std::string plain_text(std::string_view bytes, const Report& report) {
  constexpr std::string_view kMark = "\xef\xbb\xbf";
  std::string text = decoded(bytes, report);
  return text.starts_with(kMark) ? text.substr(kMark.size()) : text;
}

std::string Element::text() const {
  pugi::xml_document fragment;
  fragment.load_buffer(inside_end.data(), inside_end.size(), pugi::parse_default | pugi::parse_fragment,
                       pugi::encoding_utf8);
  return fragment.text().get();
}

Document Document::parse(std::string_view bytes, const Report& report) {
  const std::string text = decoded(bytes, report);
  if (text.find('\0') != std::string::npos) report.fail(1, "this is binary data, not an effect file");
  if (text.find('<') == std::string::npos) {
    report.fail(1, trimmed(text).empty() ? "the file is empty" : "this is not XML, so not an effect file");
  }
  screen(text, report);
  return {Parser(text, report).parse(), layout_of(text), Encoding::of(bytes)};
}

}  // namespace mote::xml
