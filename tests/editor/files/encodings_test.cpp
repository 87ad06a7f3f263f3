#include "editor/import/import.h"
#include "mote/mote.hpp"
#include "tests/support/user.h"

namespace mote::test {
namespace {

struct Sample {
  const char* encoding;
  const char* bytes;
  const char* text;
};

std::ostream& operator<<(std::ostream& out, const Sample& sample) { return out << sample.encoding; }

std::string file_with(std::string_view encoding, std::string_view name, std::string_view comment = "") {
  return fmt::format(R"(<?xml version="1.0" encoding="{0}"?>
<mote version="1"><!--{2}-->
<effect name="{1}"><emitter name="e"><sprite image="art\{1}.png"/></emitter></effect>
</mote>)",
                     encoding, name, comment);
}

class DeclaredEncoding : public testing::TestWithParam<Sample> {
 protected:
  DeclaredEncoding() { scratch.write(fmt::format("art/{}.png", GetParam().text), plain_png({9, 9, 9})); }

  Scratch scratch;
  const std::string bytes = file_with(GetParam().encoding, GetParam().bytes, GetParam().bytes);
  const Path file = scratch.write("fx.xml", bytes);
};

TEST_P(DeclaredEncoding, IsReadAndWhatGoesToAGameIsUtf8) {
  const Outcome outcome = shell(scratch.path, "mote export fx.xml -o game && mote convert fx.xml -o out.xml");
  EXPECT_EQ(outcome.err, "");
  EXPECT_EQ(load_file(scratch / "game/effects/game.mote.xml").contents.effects.at(0).name, GetParam().text);
  EXPECT_EQ(read_file(scratch / "out.xml"), file_with("UTF-8", GetParam().text, GetParam().text));
}

TEST_P(DeclaredEncoding, IsKeptBySaving) {
  Workspace workspace(kPresets, {});
  open_file(workspace, file);
  workspace.edit("Rename", [](Effect& effect) { effect.name += "🔥"; });
  save(workspace);
  EXPECT_EQ(read_file(file), replaced(bytes, "\"><emitter", "&#128293;\"><emitter"));
}

TEST_P(DeclaredEncoding, IsNamedByTheRuntimeUnlessOnlyCommentsNeedIt) {
  mote_error error;
  EXPECT_EQ(LibraryPtr(mote_library_load(path_text(file).c_str(), &error)), nullptr);
  EXPECT_THAT(error.message, HasSubstr(std::string("lacks the file's encoding, ") + GetParam().encoding));
  EXPECT_EQ(read(file_with(GetParam().encoding, "plain", GetParam().bytes)).size(), 1);
}

TEST_P(DeclaredEncoding, GivesWayWhereTheFileHasBeenSavedAgainAsUtf8) {
  EXPECT_EQ(open_bytes(file, file_with(GetParam().encoding, GetParam().text)).contents.effects.at(0).name,
            GetParam().text);
}

TEST_P(DeclaredEncoding, IsAskedForWhereItIsLeftOut) {
  EXPECT_THAT(error_of([&] { open_bytes("fx.xml", bytes.substr(bytes.find('\n'))); }),
              HasSubstr("fx.xml:3: <effect> name: the text is not UTF-8"));
}

// The second letter of the Japanese ends in the byte of a backslash.
INSTANTIATE_TEST_SUITE_P(Samples, DeclaredEncoding,
                         testing::Values(Sample{"windows-1252", "\x9cil \xe9", "œil é"},
                                         Sample{"Shift_JIS", "\x89\xce\x83\x5c", "火ソ"},
                                         Sample{"windows-1251", "\xe4\xfb\xec", "дым"}));

}  // namespace
}  // namespace mote::test
