// The forms that a property list comes in.
#include "core/effect/limits.h"
#include "editor/import/import.h"
#include "tests/support/support.h"

namespace mote::test {
namespace {

const Path kPlistFolder = kFixtures / "import";

std::string plist_number(uint64_t number, int size = 4) {
  std::string bytes;
  for (int i = size; i-- > 0;) bytes += static_cast<char>(number >> 8 * i);
  return bytes;
}

/// `kind` is the high half of its first byte.
std::string plist_object(int kind, size_t length, const std::string& contents) {
  return plist_number(kind << 4 | 15, 1) + '\x12' + plist_number(length) + contents;
}
std::string plist_string(const std::string& text) { return plist_object(5, text.size(), text); }

std::string plist_array(size_t length, size_t item) {
  std::string references;
  for (size_t i = 0; i < length; ++i) references += plist_number(item);
  return plist_object(10, length, references);
}

/// The first object is the top one.
std::string binary_plist_of(const std::vector<std::string>& objects) {
  std::string bytes = "bplist00";
  std::string offsets;
  for (const std::string& object : objects) {
    offsets += plist_number(bytes.size());
    bytes += object;
  }
  return bytes + offsets + plist_number(0x0404, 8) + plist_number(objects.size(), 8) + plist_number(0, 8) +
         plist_number(bytes.size(), 8);
}

/// Three fields, the last of them `key`, whose value is object 6, the first of the `others`.
std::string binary_effect(const std::string& key, const std::vector<std::string>& others) {
  std::string references;
  for (int object = 1; object <= 6; ++object) references += plist_number(object);
  std::vector<std::string> objects{plist_object(13, 3, references),
                                   plist_string("maxParticles"),
                                   plist_string("particleLifespan"),
                                   plist_string(key),
                                   "\x10\x64",
                                   plist_string("2")};
  objects.insert(objects.end(), others.begin(), others.end());
  return binary_plist_of(objects);
}

OpenedFile open_plist(const std::string& bytes) { return open_bytes(kPlistFolder / "gravity.plist", bytes); }

TEST(Plist, TheBinaryFormGivesTheSameEffect) {
  const OpenedFile binary = open_plist(read_file(kPlistFolder / "binary.plist"));
  EXPECT_EQ(binary.format, Format::kPlist);
  EXPECT_THAT(binary.warnings, IsEmpty());
  EXPECT_TRUE(binary.contents.effects == open_effects(kPlistFolder / "gravity.plist").contents.effects);
}

TEST(Plist, EveryKindOfBinaryValueIsRead) {
  const auto emitter = [](const std::string& key, const std::string& value) {
    return open_plist(binary_effect(key, {value})).contents.effects.at(0).emitters.at(0);
  };
  EXPECT_EQ(emitter("speed", '\x13' + plist_number(-40, 8)).speed.start, Range(-40));
  EXPECT_EQ(emitter("speed", '\x22' + plist_number(std::bit_cast<uint32_t>(0.35f))).speed.start,
            Range(0.35f));
  EXPECT_EQ(emitter("rotationIsDir", "\x09").rotation.face, Facing::kLaunch);
  std::string wide_name;
  for (const char letter : std::string("tall.png")) wide_name += {'\0', letter};
  EXPECT_EQ(emitter("textureFileName", plist_object(6, 8, wide_name)).sprite.image, "tall.png");
  const std::string png = read_file(kPlistFolder / "tall.png");
  EXPECT_THAT(emitter("textureImageData", plist_object(4, png.size(), png)).sprite.image,
              testing::StartsWith("texture-"));
  EXPECT_THAT(error_of([&] { emitter("speed", '\x22' + plist_number(0x7fc00000)); }),
              HasSubstr("speed: \"nan\" is not a number"));
}

TEST(Plist, ABinaryOneOfAnotherKindIsNoEffect) {
  EXPECT_THROW(open_plist(binary_plist_of({plist_object(13, 0, "")})), NotAnEffect);
  EXPECT_THROW(open_plist(binary_plist_of({plist_array(2, 1), "\x09"})), NotAnEffect);
}

TEST(Plist, ABinaryOneCutShortAnywhereSaysSo) {
  const std::string whole = read_file(kPlistFolder / "binary.plist");
  for (size_t size = 8; size < whole.size(); ++size)
    EXPECT_THAT(error_of([&] { open_plist(whole.substr(0, size)); }), HasSubstr("cut short")) << size;
}

TEST(Plist, ABinaryOneIsHeldToTheLimitsWithEveryReferenceCounted) {
  const auto error = [](const std::vector<std::string>& objects) {
    return error_of([&] { open_plist(binary_effect("metaData", objects)); });
  };
  // Each array holds the next `width` times.
  const auto nested = [](size_t depth, size_t width) {
    std::vector<std::string> objects(depth + 1, "\x09");
    for (size_t i = 0; i < depth; ++i) objects[i] = plist_array(width, 7 + i);
    return objects;
  };
  EXPECT_EQ(error(nested(kMaxNesting - 2, 1)), "");
  EXPECT_THAT(error(nested(kMaxNesting - 1, 1)), HasSubstr("nest deeper than the limit of 256"));
  EXPECT_THAT(error({plist_array(1, 6)}), HasSubstr("nest deeper"));
  EXPECT_EQ(error(nested(10, 2)), "");
  EXPECT_THAT(error(nested(60, 2)), HasSubstr("more values than the limit of 2000000"));
  EXPECT_THAT(error({plist_array(700, 7), plist_string(std::string(100'000, 'a'))}),
              HasSubstr("limit of 64 MiB"));
  EXPECT_THAT(error({plist_array(1, 99)}), HasSubstr("damaged"));
}

TEST(Plist, AFewStrayLettersMayComeBeforeTheDeclaration) {
  const std::string clean = read_file(kPlistFolder / "gravity.plist");
  for (const char* stray : {"s", "qq\n", " 1 ", "\xc3\xaf\xc2\xbb\xc2\xbf", "\xef\xbb\xbfww"})
    EXPECT_TRUE(open_plist(stray + clean).contents.effects == open_plist(clean).contents.effects) << stray;
  EXPECT_THROW(open_plist(std::string(200, 'a') + clean), NotAnEffect);
}

}  // namespace
}  // namespace mote::test
