// docs/properties.md comes from the property table. Run with MOTE_WRITE_DOCS=1 to write it again.
#include "core/effect/text.h"
#include "editor/effect/value_text.h"
#include "editor/files/safe_write.h"
#include "tests/support/support.h"

namespace mote::test {
namespace {

std::string accepted(const Value& value, const PropertyInfo& info) {
  constexpr std::array<const char*, std::variant_size_v<Value>> kKinds{
      "true, false", "whole number", "number", "",         "range",  "range",     "x y",
      "groups",      "text",         "curve",  "gradient", "points", "rectangles"};
  if (!info.choices.empty()) return joined(split(info.choices, " "), ", ");
  const std::string kind = kKinds[value.index()];
  return info.valid.max == 0
             ? kind
             : fmt::format("{}, {} to {}", kind, number_text(info.valid.min), number_text(info.valid.max));
}

template <class Owner>
void describe(std::string& page) {
  const Table<Owner>& rows = table<Owner>();
  page += fmt::format("\n## `<{}>`\n\n{}\n", rows.element, rows.help);
  for (const Section<Owner>& section : rows.sections) {
    if (!section.element.empty()) page += fmt::format("\n### `<{}>`\n", section.element);
    page += "\n| Attribute | Takes | Unit | Default | Meaning |\n|---|---|---|---|---|\n";
    for (const Property<Owner>& property : section.properties) {
      const PropertyInfo& info = property.info;
      const Value standard = property.default_value();
      page += fmt::format("| `{}`{} | {} | {} | {} | {} |\n", info.key, info.bindable ? " †" : "",
                          accepted(standard, info), info.unit, value_text(standard, info), info.help);
    }
  }
  for_each_list<Owner>(
      [&](auto list) { describe<typename std::remove_cvref_t<decltype(Owner{}.*list)>::value_type>(page); });
}

TEST(ReferencePage, IsWhatThePropertyTableSays) {
  std::string page =
      "# Properties\n\nEvery element and attribute of [the native format](format.md), which says how values "
      "are spelt.\n"
      "† marks what a `<bind>` can multiply. This page is written from the property table by\n"
      "`MOTE_WRITE_DOCS=1 tests/run -R ReferencePage`.\n";
  describe<Effect>(page);
  const Path file = kSource / "docs/properties.md";
  if (std::getenv("MOTE_WRITE_DOCS") != nullptr) write_atomically(file, page);
  EXPECT_EQ(read_file(file), page);
}

TEST(Presets, OpenWithoutWarningsAndAreAllInTheGallery) {
  const std::string gallery = read_file(kSource / "docs/presets.md");
  for (const Path& path : preset_files()) {
    const LoadedFile file = load_file(path);
    EXPECT_THAT(file.warnings, IsEmpty());
    for (const Effect& effect : file.contents.effects)
      EXPECT_THAT(gallery, HasSubstr('`' + effect.name + '`'));
  }
}

}  // namespace
}  // namespace mote::test
