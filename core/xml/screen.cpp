#include "core/xml/screen.h"

#include <algorithm>

#include "core/effect/limits.h"
#include "core/effect/text.h"

namespace mote::xml {

void screen(std::string_view text, const Report& report) {
  size_t at = 0;
  const auto check = [&](size_t count, size_t limit, const char* fault) {
    if (count > limit)
      report.fail(line_at(text, at), std::string(fault) + " than the limit of " + std::to_string(limit));
  };
  const auto skip_to = [&](std::string_view end) { at = std::min(text.find(end, at + 1), text.size()); };
  size_t depth = 0;
  size_t emitters = 0;
  size_t parts = 0;
  const auto count_part = [&] { check(++parts, kMaxFileParts, "the file has more tags and attributes"); };
  while ((at = text.find('<', at)) != std::string_view::npos) {
    const std::string_view tag = text.substr(at + 1);
    if (tag.starts_with('/')) {
      depth -= depth > 0 ? 1 : 0;
      ++at;
      continue;
    }
    count_part();
    if (tag.starts_with('!') || tag.starts_with('?')) {
      skip_to(tag.starts_with("!--") ? "-->" : tag.starts_with("![CDATA[") ? "]]>" : ">");
      continue;
    }
    constexpr std::string_view kEmitter = "emitter";
    if (same_word(tag.substr(0, kEmitter.size()), kEmitter) &&
        tag.substr(kEmitter.size(), 1).find_first_of(" \t\r\n/>") == 0)
      check(++emitters, kMaxEmitters, "the file has more emitters");
    for (; at < text.size() && text[at] != '>'; at += at < text.size() ? 1 : 0) {
      if (text[at] != '"' && text[at] != '\'') continue;
      count_part();
      skip_to(text.substr(at, 1));
    }
    check(depth + 1, kMaxNesting, "elements nest deeper");
    depth += text[at - 1] == '/' ? 0 : 1;
  }
}

}  // namespace mote::xml
