// Comments and foreign elements stay with their item, whatever is done to the items.
#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <pugixml.hpp>

#include "core/effect/text.h"
#include "editor/document/edits.h"
#include "tests/support/random_effect.h"
#include "tests/support/user.h"

namespace mote::test {
namespace {

/// Each item bears a number of its own in one of its values, and so do the texts that belong to it.
class TaggedFile {
 public:
  explicit TaggedFile(bool tutorial) : tutorial_(tutorial) {
    std::string effects;
    for (int i = 0; i < 3; ++i)
      effects += "\n" + standalone() + "\n\n" + (tutorial ? tutorial_effect() : native_effect());
    text = tutorial
               ? "<config>\n<music/>\n<particleAtlas name=\"\">" + effects + "\n</particleAtlas>\n</config>\n"
               : "<mote version=\"1\"> " + standalone() + effects + "\n</mote>\n";
    if (pick_below(2) == 0) text = replaced(text, "\n", "\r\n");
    original_tags_ = last_tag_;
  }

  /// Gives a number of its own to each item that has no text, and to each copy. Those come after the
  /// original.
  void tag_new_items(Workspace& workspace) {
    std::set<int> seen;
    const auto is_new = [&](float tag) {
      return tag < kFirstTag || !seen.insert(static_cast<int>(tag)).second;
    };
    Document::State state = workspace.document().state();
    for (auto& shared : state) {
      Effect effect = *shared;
      const auto tag = [&](auto& number) {
        if (is_new(static_cast<float>(number)))
          number = static_cast<std::remove_reference_t<decltype(number)>>(++last_tag_);
      };
      tag(tutorial_ ? effect.emitters[0].emission.per_tick : effect.seed);
      for (Vortex& vortex : effect.vortices) tag(vortex.scale);
      for (Emitter& emitter : effect.emitters) {
        if (!tutorial_) tag(emitter.offset.x);
        for (Burst& burst : emitter.bursts) tag(burst.times);
      }
      shared = std::make_shared<const Effect>(effect);
    }
    workspace.rearrange("Tag", workspace.effect_index(), state);
  }

  /// As another parser reads the saved file.
  void check(const std::string& saved) const {
    RC_LOG() << saved;
    pugi::xml_document document;
    RC_ASSERT(document.load_string(saved.c_str(), pugi::parse_full).status == pugi::status_ok);
    size_t texts = 0;
    for (const pugi::xpath_node& item : document.select_nodes("//effect | //emitter | //vortex | //burst")) {
      const pugi::xml_node node = item.node();
      const std::string tag = tag_of(node);
      if (parse_number(tag) > original_tags_) continue;
      RC_ASSERT(std::string(node.previous_sibling().value()) == " above " + tag + ' ');
      RC_ASSERT(std::string(node.next_sibling().value()) == " after " + tag + ' ');
      RC_ASSERT(std::string(node.last_child().value()) == " inside " + tag + ' ');
      const bool has_sound = tutorial_ && node.attribute("type");
      if (has_sound) RC_ASSERT(std::string(node.child("sound").attribute("file").value()) == tag);
      texts += has_sound ? 4 : 3;
    }
    RC_ASSERT(document.select_nodes("//comment()[. = ' alone ']").size() == standalones_);
    RC_ASSERT(document.select_nodes("//comment() | //sound").size() == texts + standalones_);
  }

  std::string text;

 private:
  static constexpr int kFirstTag = 1000;

  static std::string tag_of(pugi::xml_node node) {
    for (const char* key : {"seed", "offset", "scale", "times"}) {
      if (const pugi::xml_attribute attribute = node.attribute(key))
        return std::string(split(attribute.value(), " ")[0]);
    }
    return node.child("emitNumber").attribute("value").value();
  }

  std::string standalone() {
    ++standalones_;
    return "<!-- alone -->";
  }

  /// `{0}` in the attributes or contents is the item's number.
  std::string item(const char* name, const std::string& attributes, const std::string& contents = "") {
    return fmt::format(
        fmt::runtime(fmt::format(
            "<!-- above {{0}} -->\n<{0} {1}>\n{2}<!-- inside {{0}} -->\n</{0}> <!-- after {{0}} -->\n", name,
            attributes, contents)),
        ++last_tag_);
  }

  std::string native_effect() {
    std::string contents;
    for (int i = 0; i < 2; ++i) {
      const std::string bursts = item("burst", "times='{0}'") + item("burst", "times='{0}'");
      contents += item("emitter", "name='e{0}' offset='{0} 0'", bursts);
      contents += item("vortex", "scale='{0}'");
    }
    return item("effect", "name='fx{0}' seed='{0}'", contents);
  }

  std::string tutorial_effect() {
    const std::string vortices = item("vortex", "scale='{0}'") + item("vortex", "scale='{0}'");
    return item("emitter", "type='fx{0}'",
                "<emitNumber value='{0}'/>\n<maxParticleLife value='9'/>\n<sound file='{0}'/>\n" + vortices);
  }

  bool tutorial_;
  int last_tag_ = kFirstTag;
  int original_tags_ = 0;
  size_t standalones_ = 0;
};

void edit_items_at_random(Workspace& workspace, bool tutorial) {
  workspace.choose_effect(pick_below(5));
  const std::array kinds{Part::kEffect, Part::kVortex, Part::kEmitter};
  const Part::Kind kind = kinds[pick_below(tutorial ? 2 : 3)];
  workspace.select({kind, static_cast<size_t>(pick_below(3))});
  // Names are few, so that one item often takes the name that another had.
  const std::string name = fmt::format("fx{}", 1001 + pick_below(12));
  switch (pick_below(8)) {
    case 0:
      if (!tutorial || workspace.effect()) add_part(workspace, kind);
      return;
    case 1:
      return delete_selection(workspace);
    case 2:
      return move_selection(workspace, pick_below(4));
    case 3:
      return paste(workspace, copy_selection(workspace));
    case 4:
      return duplicate_selection(workspace);
    case 5:
      return workspace.edit("Remove burst", [](Effect& effect) {
        if (!effect.emitters.empty() && !effect.emitters[0].bursts.empty())
          effect.emitters[0].bursts.erase(effect.emitters[0].bursts.begin());
      });
    default:
      return workspace.edit("Rename", [&](Effect& effect) {
        workspace.part().kind == Part::kEmitter ? rename_emitter(effect, workspace.part().index, name)
                                                : void(effect.name = name);
      });
  }
}

RC_GTEST_PROP(Identity, EveryCommentAndForeignElementStaysWithItsItem, ()) {
  const Scratch scratch;
  const bool tutorial = pick_below(2) == 1;
  TaggedFile file(tutorial);
  const Path path = scratch.write("fx.xml", file.text);
  std::optional<Workspace> workspace(std::in_place, kPresets, scratch / "profile");
  open_file(*workspace, path);
  std::vector<size_t> steps{0};
  for (int acts = 5 + pick_below(30); acts > 0; --acts) {
    const int act = acts == 1 ? 0 : pick_below(14);
    if (act < 3) {
      save(*workspace);
      RC_ASSERT(!workspace->document().is_modified());
      file.check(read_file(path));
    }
    if (act == 2 || act == 3) {
      // The editor ends, with or without unsaved work, and starts again.
      watch_files(*workspace);
      open_file(workspace.emplace(kPresets, scratch / "profile"), path);
      offer_recovery(*workspace);
      if (workspace->question) answer(*workspace, "Recover");
      steps = {workspace->document().position()};
    } else if (act == 4 || act == 5) {
      steps.resize(1 + pick_below(static_cast<int>(steps.size())));
      workspace->go_to_step(steps.back());
    } else if (act > 5) {
      edit_items_at_random(*workspace, tutorial);
      file.tag_new_items(*workspace);
      steps.push_back(workspace->document().position());
    }
  }
}

class Identities : public testing::Test {
 protected:
  std::string saved_after(const std::string& text, const std::function<void()>& edit) {
    open_file(workspace, scratch.write("fx.xml", text));
    edit();
    save(workspace);
    EXPECT_EQ(error_shown(workspace), "");
    return read_file(scratch / "fx.xml");
  }

  void rename(const char* name) {
    workspace.edit("Rename", [&](Effect& effect) { effect.name = name; });
  }

  static std::string tutorial(const std::vector<std::pair<const char*, const char*>>& types_and_sounds) {
    std::string text = "<particleAtlas name=\"\">\n";
    for (const auto& [type, sound] : types_and_sounds)
      text += fmt::format(
          "  <emitter type=\"{}\"><emitNumber value=\"1\"/><maxParticleLife value=\"9\"/><sound "
          "file=\"{}\"/></emitter>\n",
          type, sound);
    return text + "</particleAtlas>\n";
  }

  Scratch scratch;
  Workspace workspace{kPresets, {}};
};

TEST_F(Identities, TheSurvivorOfADeletionKeepsItsOwnTextUnderANewName) {
  const auto delete_first_and_rename_second = [&] {
    workspace.select({});
    delete_selection(workspace);
    rename("c");
  };
  EXPECT_EQ(saved_after(tutorial({{"a", "one"}, {"b", "two"}}), delete_first_and_rename_second),
            tutorial({{"c", "two"}}));
  EXPECT_EQ(saved_after(R"(<mote version="1">
  <!-- weather -->

  <!-- <effect name="old"/> -->
  <!-- about a -->
  <effect name="a"/> <!-- more about a,
                          at length -->
  <!-- about b -->
  <effect name="b"/>
</mote>)",
                        delete_first_and_rename_second),
            R"(<mote version="1">
  <!-- weather -->

  <!-- <effect name="old"/> -->
  <!-- about b -->
  <effect name="c"/>
</mote>)");
}

TEST_F(Identities, AnOverriddenDefinitionGoesWithItsEffect) {
  EXPECT_EQ(saved_after(tutorial({{"a", "one"}, {"b", "old"}, {"b", "two"}}),
                        [&] {
                          workspace.choose_effect(1);
                          workspace.select({});
                          rename("c");
                          move_selection(workspace, 0);
                        }),
            tutorial({{"c", "old"}, {"c", "two"}, {"a", "one"}}));
}

TEST_F(Identities, ASectionThatIsResetKeepsItsComment) {
  EXPECT_EQ(saved_after(emitter_file("<emission rate=\"5\"/> <!-- by eye -->\n<burst/>"),
                        [&] { set_rate(workspace, 0); }),
            emitter_file("<emission/> <!-- by eye -->\n<burst/>"));
}

TEST_F(Identities, APastedEmitterBringsItsParameterAndSubEmitters) {
  const Effects effects = read(saved_after(R"(<mote version="1">
      <effect name="a">
        <parameter name="unused"/><parameter name="heat" value="0.2"/>
        <emitter name="flame"><spawn emitter="spark"/><bind parameter="heat" property="emission.rate"/></emitter>
        <emitter name="spark"><spawn emitter="ash"/></emitter><emitter name="ash"/><emitter name="other"/>
      </effect>
      <effect name="b"><emitter name="spark"/></effect></mote>)",
                                           [&] {
                                             const std::string clipboard = copy_selection(workspace);
                                             workspace.choose_effect(1);
                                             paste(workspace, clipboard);
                                           }));
  EXPECT_EQ(workspace.document().steps().size(), 2);
  Effect wanted = effect_of(R"(<parameter name="heat" value="0.2"/><emitter name="spark"/>
      <emitter name="flame"><spawn emitter="spark_2"/><bind parameter="heat" property="emission.rate"/></emitter>
      <emitter name="spark_2"><spawn emitter="ash"/></emitter><emitter name="ash"/>)");
  wanted.name = "b";
  EXPECT_EQ(effects.at(1), wanted);
}

}  // namespace
}  // namespace mote::test
