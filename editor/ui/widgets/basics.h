// Small widgets that every panel uses. Users' text is never a label or a format, so "##" and "%" stay text.
#pragma once

#include <fmt/format.h>

#include <optional>
#include <span>

#include "editor/ui/probe.h"
#include "editor/ui/theme.h"

namespace mote::ui {

inline ImDrawList& canvas() { return *ImGui::GetWindowDrawList(); }
inline ImRect item_rect() { return {ImGui::GetItemRectMin(), ImGui::GetItemRectMax()}; }
inline float width_left() { return ImGui::GetContentRegionAvail().x; }
inline float gap() { return ImGui::GetStyle().ItemSpacing.x; }

void text(std::string_view words, ImU32 color = kText);
void wrapped_text(std::string_view words, ImU32 color = kText);
void heading(std::string_view words);
float text_width(std::string_view words);
/// Draws text within a rectangle, cut short with dots if need be. `align` is from 0, left, to 1.
void draw_text(const ImRect& rect, std::string_view words, ImU32 color, float align = 0);
/// Shown once the mouse has rested on the last item.
void tooltip(std::string_view words);

/// For a widget to say why it refused what was typed; the editor shows it as a notice.
void complain(std::string words);
std::optional<std::string> take_complaint();

enum class Look : uint8_t { kPlain, kPrimary, kQuiet, kOn };

/// `name` is its id and probe. Width 0 fits the label.
bool button(std::string_view name, std::string_view label, Look look = Look::kPlain, float width = 0);
inline bool button(std::string_view label, Look look = Look::kPlain) { return button(label, label, look); }
/// A square button whose name is its tooltip.
bool icon_button(const char* glyph, std::string_view name, Look look = Look::kQuiet);
bool checkbox(const char* label, bool& value);
bool menu_item(const char* label, const char* shortcut = nullptr, bool checked = false, bool enabled = true);
/// A full-width row of a list.
bool list_row(std::string_view name, std::string_view label, bool selected, float width = 0,
              ImU32 color = kText);

/// Returns the option that was picked.
std::optional<size_t> combo(std::string_view shown, std::span<const std::string_view> options, float width);

/// Returns what was typed, once the field is left.
std::optional<std::string> text_field(const char* name, const std::string& shown, float width);

/// Gives the keyboard to the next text field.
void focus_next_field();

/// An area that takes the mouse. Returns its rectangle.
ImRect drag_area(const char* name, ImVec2 size);

/// A bar between two panels. Returns how far it was dragged, in window units.
float splitter(const char* name, ImVec2 size);

void draw_checkerboard(const ImRect& rect, float cell);

/// Opens a modal window while `open` holds. Call ImGui::EndPopup() if it returns true.
bool begin_dialog(const char* id, bool open, std::string_view title, ImVec2 size);

}  // namespace mote::ui
