// cocos2d's property lists, as XML, binary or JSON.
#include "core/effect/text.h"
#include "editor/import/binary_plist.h"

namespace mote::import {
namespace {

DesignerFields fields_of(const xml::Element& dictionary) {
  DesignerFields fields;
  const std::vector<xml::Element>& children = dictionary.children;
  for (size_t i = 0; i + 1 < children.size(); ++i) {
    if (!children[i].is("key")) continue;
    const std::string key(trimmed(children[i].text));
    const xml::Element& value = children[i + 1];
    fields[lowercase(key)] = {key, value.is("true") || value.is("false") ? value.name : value.text,
                              value.line};
  }
  return fields;
}

Emitter read_fields(const DesignerFields& fields, int line, const Source& source) {
  if (!fields.contains("maxparticles") || !fields.contains("particlelifespan")) {
    source.report.refuse(line,
                         "this property list holds no effect: it lacks maxParticles or particleLifespan, "
                         "as those of sprite sheets and fonts do");
  }
  return read_designer(fields, Runtime::kCocos, source);
}

}  // namespace

bool is_plist(const xml::Element& root) {
  return root.is("plist") || (root.is("dict") && fields_of(root).contains("maxparticles"));
}

Emitter read_plist(const xml::Element& root, const Source& source) {
  const xml::Element* dictionary = root.is("plist") ? root.child("dict") : &root;
  return read_fields(dictionary == nullptr ? DesignerFields{} : fields_of(*dictionary), root.line, source);
}

bool is_binary_plist(std::string_view bytes) { return bytes.starts_with("bplist0"); }

Emitter read_binary_plist(std::string_view bytes, const Source& source) {
  return read_fields(binary_plist_fields(bytes, source.report), 0, source);
}

bool is_plist(const Json& root) { return root["maxParticles"] && root["particleLifespan"]; }

Emitter read_plist(const Json& root, const Source& source) {
  DesignerFields fields;
  for (const auto& [key, value] : root.members()) {
    if (!value.is_object() && !value.is_array()) fields[lowercase(key)] = {key, value.text()};
  }
  return read_designer(fields, Runtime::kCocos, source);
}

}  // namespace mote::import
