// Particle Designer's and Starling's XML: a child of the root for each field.
#include "core/effect/text.h"
#include "editor/import/designer.h"

namespace mote::import {

Emitter read_pex(const xml::Element& root, const Source& source) {
  DesignerFields fields;
  for (const xml::Element& element : root.children) {
    for (const xml::Attribute& attribute : element.attributes) {
      std::string key = lowercase(element.name + (same_word(attribute.name, "value") ? "" : attribute.name));
      if (key == "texturename") key = "texturefilename";
      if (key == "texturedata") key = "textureimagedata";
      fields.emplace(key,
                     DesignerField{element.name + ' ' + attribute.name, attribute.value, attribute.line});
    }
  }
  return read_designer(fields, Runtime::kStarling, source);
}

}  // namespace mote::import
