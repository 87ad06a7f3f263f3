#include "core/effect/limits.h"
#include "core/effect/parse_value.h"
#include "core/effect/text.h"
#include "core/effect/validate.h"
#include "core/xml/native.h"

namespace mote {
namespace {

using Names = std::vector<std::string_view>;

std::string advice(std::string_view word, const Names& known) {
  if (known.empty()) return "; remove it";
  const std::string_view nearest = nearest_word(word, known);
  return nearest.empty() ? "; it takes: " + joined(known, ", ")
                         : "; did you mean " + std::string(nearest) + '?';
}

class Reader {
 public:
  explicit Reader(Report& report) : report_(report) {}

  EffectFile read(const xml::Element& root) {
    check_version(root);
    for (const xml::Element& element : root.children) {
      if (!element.is("effect")) refuse_child(root, element, {"effect"});
      const Effect& effect = file_.effects.emplace_back(read_owner<Effect>(element));
      if (!file_.effect_lines.emplace(effect.name, element.line).second) {
        report_.fail(element.line, "two effects are named " + in_quotes(effect.name) + "; rename one");
      }
      try {
        check_references(effect);
      } catch (const EmitterError& error) {
        report_.fail(element.children[xml::slots_named(element, "emitter")[error.emitter]].line,
                     error.what());
      } catch (const Error& error) {
        report_.fail(element.line, error.what());
      }
    }
    return std::move(file_);
  }

 private:
  void check_version(const xml::Element& root) const {
    const xml::Attribute* version = root.attribute("version");
    const std::string_view text = version == nullptr ? "" : trimmed(version->value);
    const std::string current = std::to_string(kNativeVersion);
    if (text == current || text == current + ".0") return;
    if (text.empty() || text[0] < '1' || text[0] > '9') {
      report_.fail(root.line, "<mote> needs version=\"" + current + '"');
    }
    report_.fail(root.line, "the file is of format version " + in_quotes(text) +
                                ", but this Mote reads version " + current + "; use a newer Mote");
  }

  [[noreturn]] void refuse_child(const xml::Element& parent, const xml::Element& child,
                                 const Names& known) const {
    report_.fail(child.line,
                 '<' + parent.name + "> has no element <" + child.name + '>' + advice(child.name, known));
  }

  template <class Owner>
  void read_attributes(const xml::Element& element, const Section<Owner>& section, Owner& owner) {
    for (const xml::Attribute& attribute : element.attributes) {
      const auto property = std::ranges::find_if(section.properties, [&](const Property<Owner>& row) {
        return same_word(row.info.key, attribute.name);
      });
      if (property == section.properties.end()) {
        Names keys;
        for (const Property<Owner>& row : section.properties) keys.push_back(row.info.key);
        report_.fail(attribute.line, '<' + element.name + "> has no attribute " + attribute.name +
                                         advice(attribute.name, keys));
      }
      if (element.attribute(attribute.name) != &attribute) {
        report_.fail(attribute.line, '<' + element.name + "> has " + attribute.name + " twice; remove one");
      }
      try {
        property->set(owner, parse_value(attribute.value, property->get(owner), property->info));
      } catch (const Error& error) {
        report_.fail(attribute.line, '<' + element.name + "> " + attribute.name + ": " + error.what());
      }
      if (property->info.role == Role::kImage)
        file_.image_lines.emplace(trimmed(attribute.value), attribute.line);
    }
  }

  template <class Item>
  bool read_item(const xml::Element& element, std::vector<Item>& items, Names& known) {
    known.push_back(table<Item>().element);
    if (!element.is(known.back())) return false;
    items.push_back(read_owner<Item>(element));
    return true;
  }

  template <class Owner>
  Owner read_owner(const xml::Element& element) {
    const std::vector<Section<Owner>>& sections = table<Owner>().sections;
    Owner owner;
    read_attributes(element, sections.front(), owner);
    for (const xml::Element& child : element.children) {
      Names known;
      bool found = false;
      for_each_list<Owner>([&](auto list) { found = found || this->read_item(child, owner.*list, known); });
      for (size_t i = 1; i < sections.size() && !found; ++i) {
        known.push_back(sections[i].element);
        found = child.is(known.back());
        if (!found) continue;
        if (element.child(child.name) != &child) {
          report_.fail(child.line, '<' + element.name + "> has <" + child.name + "> twice; merge them");
        }
        if (!child.children.empty()) refuse_child(child, child.children[0], {});
        read_attributes(child, sections[i], owner);
      }
      if (!found) refuse_child(element, child, known);
    }
    return owner;
  }

  Report& report_;
  EffectFile file_;
};

}  // namespace

EffectFile read_native(const xml::Element& root, Report& report) { return Reader(report).read(root); }

}  // namespace mote
