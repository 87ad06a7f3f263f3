#include "editor/ui/panels/inspector.h"

#include "core/effect/text.h"
#include "editor/document/edits.h"
#include "editor/document/file_actions.h"
#include "editor/ui/panels/outline.h"
#include "editor/ui/panels/property_row.h"
#include "editor/ui/widgets/basics.h"

namespace mote::ui {
namespace {

/// Finds, in a copy of the effect that is being edited, the thing whose rows are shown.
template <class Owner>
using Locate = std::function<Owner&(Effect&)>;

const std::vector<std::string>& bindable_paths() {
  static const std::vector<std::string> paths = [] {
    std::vector<std::string> found;
    for (const Section<Emitter>& section : table<Emitter>().sections) {
      for (const Property<Emitter>& property : section.properties) {
        if (property.info.bindable) found.push_back(section.path(property));
      }
    }
    return found;
  }();
  return paths;
}

class Rows {
 public:
  Rows(Context& context, const std::string& search, SpritePicker& picker)
      : context_(context),
        workspace_(context.workspace),
        effect_(workspace_.effect()),
        part_(workspace_.part()),
        restriction_(workspace_.restriction()),
        search_(lowercase(trimmed(search))),
        picker_(picker) {}

  void draw() {
    if (part_.kind == Part::kEffect)
      draw_owner<Effect>(*effect_, [](Effect& effect) -> Effect& { return effect; });
    with_list(part_.kind, [&](auto list) {
      using Item = std::remove_cvref_t<decltype(((*effect_).*list)[0])>;
      draw_owner<Item>(((*effect_).*list)[part_.index],
                       [&](Effect& effect) -> Item& { return (effect.*list)[part_.index]; });
    });
    if (part_.kind == Part::kVortex && workspace_.document().format() == Format::kTutorial) {
      wrapped_text(
          "Vortices are saved in the file, but the tutorial's loader skips them: your game needs its own "
          "code for them.",
          kWarning);
    }
  }

 private:
  template <class Owner>
  void draw_owner(const Owner& owner, const Locate<Owner>& locate) {
    for (const Section<Owner>& section : table<Owner>().sections) {
      const auto shown = [&](const Property<Owner>& row) { return is_shown(owner, section, row); };
      const auto changed = [&](const Property<Owner>& row) {
        return row.applies_to(owner) && row.get(owner) != row.default_value();
      };

      const bool in_use =
          restriction_ || is_basic(section.element) || std::ranges::any_of(section.properties, changed);
      if (std::ranges::any_of(section.properties, shown) &&
          (section.element.empty() || fold(section.label, in_use, !search_.empty())))
        draw_section(owner, section, locate);
      if constexpr (std::is_same_v<Owner, Emitter>) {
        if (section.element == "emission") draw_list(owner, &Emitter::bursts, locate);
      }
    }
    if constexpr (std::is_same_v<Owner, Emitter>) {
      draw_list(owner, &Emitter::spawns, locate);
      draw_list(owner, &Emitter::bindings, locate);
    } else if constexpr (std::is_same_v<Owner, Effect>) {
      draw_list(owner, &Effect::parameters, locate);
    }
  }

  static bool is_basic(std::string_view element) {
    return std::ranges::count(split("emission life speed size color sprite", " "), element) > 0;
  }

  template <class Owner>
  bool is_shown(const Owner& owner, const Section<Owner>& section, const Property<Owner>& row) const {
    if (!row.applies_to(owner)) return false;
    if (restriction_) {
      const bool held = std::is_same_v<Owner, Emitter>  ? tutorial_holds(section.path(row), *restriction_)
                        : std::is_same_v<Owner, Effect> ? row.info.key == "name"
                                                        : row.info.key != "group" && row.info.key != "hold";
      if (!held) return false;
    }
    if (search_.empty()) return restriction_ || !row.info.rare || row.get(owner) != row.default_value();
    return matches(section.label) || matches(row.info.label) || matches(section.path(row));
  }

  bool matches(std::string_view words) const { return lowercase(words).find(search_) != std::string::npos; }

  template <class Owner>
  void draw_section(const Owner& owner, const Section<Owner>& section, const Locate<Owner>& locate) {
    ValueHints hints;
    for (const Property<Owner>& row : section.properties) {
      Value value = row.get(owner);
      if (const Range* start = std::get_if<Range>(&value)) hints.start = *start;
      if (!is_shown(owner, section, row)) continue;
      const std::string path = section.path(row);
      const Scope scope(path);
      PropertyInfo info = row.info;
      adapt(path, owner, info, hints);
      const Value standard = row.default_value();
      const bool resettable =
          !restriction_ && (info.role == Role::kImage || !std::holds_alternative<std::string>(value));
      if (info.role == Role::kName && !std::is_same_v<Owner, Parameter> &&
          std::exchange(context_.wants_rename, false)) {
        ImGui::SetScrollY(0);
        focus_next_field();
      }
      if (property_row(value, resettable ? &standard : nullptr, info, hints)) {
        const std::string step = section.element.empty() ? std::string(info.label)
                                                         : fmt::format("{}: {}", section.label, info.label);
        if (restriction_ && info.role == Role::kImage && !std::get<std::string>(row.get(owner)).empty()) {
          relink_image(workspace_, std::get<std::string>(row.get(owner)), std::get<std::string>(value));
        } else {
          workspace_.edit(step, [&](Effect& effect) { apply(effect, locate(effect), row, value); });
        }
      }
      if constexpr (std::is_same_v<Owner, Emitter>) {
        if (info.role == Role::kImage) draw_image_extras(owner, section.element == "shape");
      }
    }
    ImGui::Spacing();
  }

  /// Fits a row to what it belongs to, and to what the file's format can hold.
  template <class Owner>
  void adapt(const std::string& path, const Owner& owner, PropertyInfo& info, ValueHints& hints) const {
    hints.options.clear();
    if (info.role == Role::kPropertyPath)
      hints.options.assign(bindable_paths().begin(), bindable_paths().end());
    for (const Parameter& parameter : effect_->parameters) {
      if (info.role == Role::kParameterName) hints.options.emplace_back(parameter.name);
    }
    for (size_t i = 0; info.role == Role::kEmitterName && i < effect_->emitters.size(); ++i) {
      if (i != part_.index) hints.options.emplace_back(effect_->emitters[i].name);
    }
    if constexpr (std::is_same_v<Owner, Emitter>) {
      if (owner.sizing.mode == SizeMode::kPercent && info.unit == "px" &&
          (path.starts_with("size") || path.starts_with("height")))
        info.unit = "%";
      if (!restriction_) return;
      hints.simple =
          std::ranges::count(
              split("life.seconds size.end color.over_life color.opacity sprite.rect forces.groups", " "),
              path) > 0;
      if (path == "sprite.blend") hints.options = {"alpha", "add", "mod", "none"};
      if (path == "forces.groups") info.label = "Feels vortices";
    }
  }

  template <class Owner>
  static void apply(Effect& effect, Owner& owner, const Property<Owner>& row, const Value& value) {
    if constexpr (std::is_same_v<Owner, Emitter>) {
      if (row.info.role == Role::kName)
        return rename_emitter(effect, &owner - effect.emitters.data(), std::get<std::string>(value));
    } else if constexpr (std::is_same_v<Owner, Parameter>) {
      if (row.info.role == Role::kName)
        return rename_parameter(effect, &owner - effect.parameters.data(), std::get<std::string>(value));
    }
    row.set(owner, value);
    if (row.info.choices.empty()) return;
    if constexpr (std::is_same_v<Owner, Emitter>) {
      if (owner.shape.kind == ShapeKind::kPolygon || owner.shape.kind == ShapeKind::kLines)
        ensure_corners(owner.shape.points);
    } else if constexpr (std::is_same_v<Owner, Collider>) {
      if (owner.shape == ColliderShape::kPolygon) ensure_corners(owner.points);
    }
  }

  void draw_image_extras(const Emitter& emitter, bool for_shape) {
    ImGui::SameLine();
    if (icon_button(icon::kFolder, "Choose an image", Look::kPlain)) choose_image(workspace_, for_shape);
    ImageStore& images = workspace_.document().images();
    const auto loaded = images.get(for_shape ? emitter.shape.image : emitter.sprite.image);
    ImGui::Indent(pt(14));
    for (const std::string& problem : image_problems({.name = emitter.name, .emitters = {emitter}}, images)) {
      if (!for_shape) wrapped_text(fmt::format("{} {}", icon::kWarning, problem), kWarning);
    }
    ImGui::Unindent(pt(14));
    if (for_shape) return;
    ImGui::SetCursorPosX(ImGui::GetCursorPosX() + label_width());
    const ImRect box = drag_area("thumbnail", {pt(48), pt(48)});
    const bool clicked = ImGui::IsItemClicked();
    canvas().AddRectFilled(box.Min, box.Max, kWell, pt(4));
    context_.textures.draw(*loaded, sprite_frames(emitter, loaded->image)[0], box);
    ImGui::SameLine();
    if (images.is_elsewhere(emitter.sprite.image)) {
      if (button("Found", "Use the one found", Look::kPrimary, width_left())) relink_found_images(workspace_);
    } else if (!loaded->fault.empty()) {
      if (button("Relink", "Find the image…", Look::kPrimary, width_left())) choose_image(workspace_, false);
    } else if (button("Pick", fmt::format("{} Pick a sprite…", icon::kImage), Look::kPlain, width_left()) ||
               clicked) {
      picker_.open();
    }
  }

  template <class Owner, class Item>
  void draw_list(const Owner& owner, std::vector<Item> Owner::*list, const Locate<Owner>& locate) {
    const Table<Item>& rows = table<Item>();
    const std::vector<Item>& items = owner.*list;
    const auto shown = [&](const Property<Item>& row) { return matches(row.info.label); };
    if (restriction_ ||
        !(matches(rows.label) || (!items.empty() && std::ranges::any_of(rows.sections[0].properties, shown))))
      return;
    const Scope scope(rows.element);
    const float button_width = ImGui::GetFrameHeight() + pt(2) + gap();
    const bool open = fold(std::string(rows.label) + 's', !items.empty(), !search_.empty(), button_width);
    tooltip(rows.help);
    ImGui::SameLine();
    if (icon_button(icon::kAdd, "Add", Look::kPlain)) {
      workspace_.edit("Add " + lowercase(rows.label),
                      [&](Effect& effect) { add(effect, locate(effect).*list); });
    }
    for (size_t i = 0; open && i < items.size(); ++i) {
      const Scope item_scope(std::to_string(i));
      draw_text(drag_area("title", {width_left() - button_width, ImGui::GetFrameHeight()}),
                fmt::format("    {} {}", rows.label, i + 1), kDimText);
      ImGui::SameLine();
      if (icon_button(icon::kClose, "Remove")) {
        workspace_.edit("Remove " + lowercase(rows.label), [&](Effect& effect) {
          if (std::is_same_v<Item, Parameter>) return remove_parameter(effect, i);
          (locate(effect).*list).erase((locate(effect).*list).begin() + static_cast<ptrdiff_t>(i));
        });
      }
      draw_section<Item>(items[i], rows.sections[0],
                         [&](Effect& effect) -> Item& { return (locate(effect).*list).at(i); });
    }
  }

  static void add(Effect&, std::vector<Burst>& bursts) { bursts.push_back({.count = 30}); }
  static void add(Effect& effect, std::vector<Parameter>&) { add_parameter(effect); }
  void add(Effect& effect, std::vector<Spawn>&) const { add_sub_emitter(effect, part_.index); }
  void add(Effect& effect, std::vector<Binding>&) const { add_binding(effect, part_.index); }

  Context& context_;
  Workspace& workspace_;
  std::shared_ptr<const Effect> effect_;  ///< As it was when the frame began; edits replace it.
  Part part_;
  std::optional<TutorialSchema> restriction_;
  std::string search_;
  SpritePicker& picker_;
};

}  // namespace

void Inspector::draw(Context& context) {
  Workspace& workspace = context.workspace;
  if (!workspace.effect())
    return wrapped_text("This file holds no effects. Add one with + on the left, or pick a preset.",
                        kDimText);
  if (context.wants_rename) search_.clear();
  if (context.wants_rename && workspace.part().kind == Part::kEmitter && workspace.restriction())
    workspace.select({});
  constexpr std::array kTitles{"Effect", "Emitter", "Vortex", "Attractor", "Collider"};
  heading(fmt::format("{} {}", part_icon(workspace.part().kind), kTitles[workspace.part().kind]));
  ImGui::SameLine(ImGui::GetStyle().WindowPadding.x + label_width());
  ImGui::SetNextItemWidth(width_left());
  ImGui::InputTextWithHint("##search", fmt::format("{} Search properties", icon::kSearch).c_str(), &search_,
                           ImGuiInputTextFlags_AutoSelectAll);
  probe("search");
  if (workspace.document().format() == Format::kTutorial) {
    if (bool restricted = !workspace.unrestricted;
        checkbox("Only what the tutorial's game reads", restricted))
      workspace.unrestricted = !restricted;
    tooltip("Turn this off for all of Mote's properties. Save then offers Mote's own format.");
  }
  ImGui::BeginChild("rows", {0, 0}, 0, ImGuiWindowFlags_AlwaysVerticalScrollbar);
  // Folds, and a number half typed, belong to the part that they were opened or typed for.
  ImGui::PushID(fmt::format("{} {} {}", workspace.choices(), static_cast<int>(workspace.part().kind),
                            workspace.part().index)
                    .c_str());
  Rows(context, search_, sprite_picker_).draw();
  ImGui::PopID();
  context.wants_rename = false;
  ImGui::EndChild();
  sprite_picker_.draw(context);
}

}  // namespace mote::ui
