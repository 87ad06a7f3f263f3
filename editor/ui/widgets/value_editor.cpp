#include "editor/ui/widgets/value_editor.h"

#include "core/effect/text.h"
#include "editor/ui/widgets/basics.h"
#include "editor/ui/widgets/curve_editor.h"
#include "editor/ui/widgets/gradient_editor.h"
#include "editor/ui/widgets/sliders.h"

namespace mote::ui {
namespace {

struct Editor {
  const PropertyInfo& info;
  const ValueHints& hints;
  float width = width_left();

  bool operator()(bool& flag) const { return checkbox("##flag", flag); }
  bool operator()(int& number) const { return slider(number, info, width); }
  bool operator()(float& number) const { return slider(number, info, width); }
  bool operator()(Gradient& gradient) const { return gradient_editor(gradient, hints.simple, width); }

  bool operator()(Choice& choice) const {
    const std::vector<std::string_view> all = split(info.choices, " ");
    const std::vector<std::string_view>& offered = hints.options.empty() ? all : hints.options;
    const auto picked = combo(all[choice.index], offered, width);
    if (picked) choice.index = static_cast<int>(std::ranges::find(all, offered[*picked]) - all.begin());
    return picked.has_value();
  }

  bool operator()(Range& range) const {
    if (info.role == Role::kDirection) return angle_dial(range, info, width);
    if (!hints.simple) return range_slider(range, info, width);
    const bool changed = slider(range.to, info, width);
    if (changed) range.from = range.to;
    return changed;
  }

  bool operator()(std::optional<Range>& range) const {
    if (range) return (*this)(*range);
    if (button("set", "Same as the start", Look::kPlain, width)) range = hints.start;
    tooltip("Click to give it a value of its own");
    return range.has_value();
  }

  bool operator()(Vec2& vector) const {
    const Vec2 before = vector;
    ImGui::BeginGroup();
    for (const auto& [axis, number] : {std::pair("x", &vector.x), std::pair("y", &vector.y)}) {
      const Scope scope(axis);
      ImGui::AlignTextToFramePadding();
      text(axis, kDimText);
      ImGui::SameLine(pt(14));
      slider(*number, info, width - pt(14));
    }
    ImGui::EndGroup();
    return vector != before;
  }

  bool operator()(Groups& groups) const {
    const Groups before = groups;
    if (bool any = groups.bits != 0; hints.simple && checkbox("##flag", any))
      groups.bits = any ? Groups::kAll : 0;
    for (int group = 1; group <= Groups::kCount && !hints.simple; ++group) {
      if (group > 1) ImGui::SameLine(0, pt(2));
      const std::string name = std::to_string(group);
      if (button(name, name, groups.has(group) ? Look::kOn : Look::kQuiet,
                 std::floor((width + pt(2)) / Groups::kCount - pt(2)))) {
        groups.bits ^= static_cast<uint8_t>(1 << (group - 1));
      }
    }
    return groups != before;
  }

  bool operator()(std::string& words) const {
    const std::string before = words;
    if (info.role == Role::kName || info.role == Role::kImage) {
      const float room = info.role == Role::kImage ? ImGui::GetFrameHeight() + pt(2) + gap() : 0;
      words = trimmed(text_field("text", words, width - room).value_or(words));
    } else if (const auto picked = combo(words, hints.options, width)) {
      words = hints.options[*picked];
    }
    return words != before;
  }

  bool operator()(Curve& curve) const {
    const bool chosen = !hints.simple && curve_shapes(curve, info, width);
    if (hints.simple) ImGui::NewLine();
    return (!curve.empty() && curve_editor(curve, info, width_left())) || chosen;
  }

  void fields(Vec2& point, float room) const {
    number_field("x", point.x, info.valid, (room - pt(3)) / 2);
    ImGui::SameLine(0, pt(3));
    number_field("y", point.y, info.valid, (room - pt(3)) / 2);
  }

  void fields(Rect& rect, float room) const {
    for (const auto& [name, number] : {std::pair("x", &rect.x), std::pair("y", &rect.y),
                                       std::pair("width", &rect.width), std::pair("height", &rect.height)}) {
      if (number != &rect.x) ImGui::SameLine(0, pt(3));
      number_field(name, *number, {0, info.valid.max}, (room - pt(9)) / 4);
      tooltip(name);
    }
  }

  template <class Item>
  bool operator()(std::vector<Item>& items) const {
    const std::vector<Item> before = items;
    const bool single = hints.simple || info.role == Role::kOneRect;
    ImGui::BeginGroup();
    for (size_t i = 0; i < items.size(); ++i) {
      const Scope scope(std::to_string(i));
      fields(items[i], width - (hints.simple ? 0 : ImGui::GetFrameHeight() + pt(5)));
      if (hints.simple) continue;
      ImGui::SameLine(0, pt(3));
      if (icon_button(icon::kClose, "Remove")) items.erase(items.begin() + static_cast<ptrdiff_t>(i));
    }
    if ((items.empty() || !single) && button("add", fmt::format("{} Add", icon::kAdd), Look::kQuiet))
      items.push_back(next_after(items));
    ImGui::EndGroup();
    return items != before;
  }

  static Vec2 next_after(const Points& points) {
    return points.empty() ? Vec2{} : (points.front() + points.back()) * 0.5f;
  }

  static Rect next_after(const Rects& rects) {
    if (rects.empty()) return {0, 0, 64, 64};
    return {rects.back().x + rects.back().width, rects.back().y, rects.back().width, rects.back().height};
  }
};

}  // namespace

bool value_editor(Value& value, const PropertyInfo& info, const ValueHints& hints) {
  return std::visit(Editor{info, hints}, value);
}

}  // namespace mote::ui
