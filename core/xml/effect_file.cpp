#include "core/xml/effect_file.h"

#include "core/effect/text.h"
#include "core/xml/encoding.h"
#include "core/xml/native.h"
#include "core/xml/tutorial.h"

namespace mote {

EffectFile read_effects(std::string_view bytes, Report& report) try {
  return read_effects(xml::Document::parse(bytes, report), report);
} catch (const Error& error) {
  // Comments may be in any encoding, so the lack of one matters only where reading has failed.
  const std::string encoding = xml::foreign_encoding(bytes);
  if (encoding.empty() || is_utf8(bytes)) throw;
  throw Error(std::string(error.what()) + ". The runtime lacks the file's encoding, " + encoding +
              "; an export is in UTF-8");
}

EffectFile read_effects(const xml::Document& document, Report& report) {
  EffectFile file;
  if (const xml::Element* root = document.top.child("mote")) {
    file = read_native(*root, report);
  } else if (const xml::Element* holder = find_tutorial_holder(document.top)) {
    file = read_tutorial(*holder, report).file;
  } else {
    const std::vector<xml::Element>& roots = document.top.children;
    report.refuse(
        roots.empty() ? 1 : roots[0].line,
        (roots.empty() ? "this XML" : "this <" + roots[0].name + "> document") +
            " holds no effects; expected <mote>, or <emitter type=\"...\"> elements of the tutorial's kind");
  }
  return file;
}

}  // namespace mote
