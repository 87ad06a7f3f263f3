// cocos2d's property lists, as XML or as JSON.
#include "core/effect/text.h"
#include "editor/import/designer.h"

namespace mote::import {
namespace {

DesignerFields fields_of(const xml::Element& dictionary) {
  DesignerFields fields;
  const std::vector<xml::Element>& children = dictionary.children;
  for (size_t i = 0; i + 1 < children.size(); ++i) {
    if (!children[i].is("key")) continue;
    const std::string key(trimmed(children[i].text()));
    const xml::Element& value = children[i + 1];
    fields[lowercase(key)] = {key, value.is("true") || value.is("false") ? value.name : value.text(),
                              value.line};
  }
  return fields;
}

}  // namespace

const xml::Element* find_plist_fields(const xml::Element& root) {
  const xml::Element* dictionary = root.is("plist") ? root.child("dict") : root.is("dict") ? &root : nullptr;
  if (dictionary == nullptr) return nullptr;
  const DesignerFields fields = fields_of(*dictionary);
  return fields.contains("maxparticles") && fields.contains("particlelifespan") ? dictionary : nullptr;
}

Emitter read_plist(const xml::Element& fields, const Source& source) {
  return read_designer(fields_of(fields), Runtime::kCocos, source);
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
