#include "editor/xml/write_effects.h"

#include "core/xml/native.h"
#include "editor/effect/uids.h"
#include "editor/xml/native_write.h"
#include "editor/xml/tutorial_write.h"

namespace mote {
namespace {

/// The element that stands in `source` where `wanted` does in `parsed`, or null.
xml::SourceElement* counterpart(const xml::Element& wanted, const xml::Element& parsed,
                                xml::SourceElement& source) {
  if (&parsed == &wanted) return &source;
  for (size_t i = 0; i < parsed.children.size(); ++i) {
    if (xml::SourceElement* found = counterpart(wanted, parsed.children[i], source.children[i])) return found;
  }
  return nullptr;
}

}  // namespace

std::string write_effects(const Effects& effects, Format format, std::string_view original,
                          const Effects& held) {
  const bool native = format == Format::kNative;
  if (original.empty()) original = native ? kEmptyNativeFile : kEmptyTutorialFile;
  Report unheard("original");
  const xml::Document parsed = xml::Document::parse(original, unheard);
  xml::SourceDocument source = xml::SourceDocument::of(parsed, xml::Encoding::of(original));
  if (native) {
    Effects old = read_native(*parsed.top.child("mote"), unheard).effects;
    copy_uids(held, old);
    patch_native(*source.top.child("mote"), old, effects, source.layout);
  } else {
    const xml::Element& holder = *find_tutorial_holder(parsed.top);
    TutorialContents old = read_tutorial(holder, unheard);
    copy_uids(held, old.file.effects);
    patch_tutorial(*counterpart(holder, parsed.top, source.top), old, effects, source.layout);
  }
  return source.bytes();
}

}  // namespace mote
