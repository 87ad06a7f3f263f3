// Colours, fonts, icons and sizes.
#pragma once

#include "core/effect/values.h"
#include "editor/ui/imgui_compat.h"

namespace mote::ui {

// Neutral and dark, so that the only strong colours on screen are the effect's.
inline constexpr ImU32 kGutter = IM_COL32(13, 14, 17, 255);
inline constexpr ImU32 kPanel = IM_COL32(27, 29, 34, 255);
inline constexpr ImU32 kWell = IM_COL32(18, 19, 23, 255);
inline constexpr ImU32 kRaised = IM_COL32(42, 45, 53, 255);
inline constexpr ImU32 kHovered = IM_COL32(57, 61, 72, 255);
inline constexpr ImU32 kText = IM_COL32(226, 228, 234, 255);
inline constexpr ImU32 kSoftText = IM_COL32(178, 183, 195, 255);
inline constexpr ImU32 kDimText = IM_COL32(128, 134, 149, 255);
inline constexpr ImU32 kAccent = IM_COL32(255, 168, 76, 255);
inline constexpr ImU32 kAccentWash = IM_COL32(255, 168, 76, 46);
inline constexpr ImU32 kGuide = IM_COL32(110, 196, 255, 255);
inline constexpr ImU32 kWarning = IM_COL32(244, 208, 96, 255);
inline constexpr ImU32 kDanger = IM_COL32(255, 118, 108, 255);

constexpr ImU32 faded(ImU32 color, int alpha) {
  return (color & ~IM_COL32_A_MASK) | static_cast<ImU32>(alpha) << IM_COL32_A_SHIFT;
}
constexpr ImU32 to_imgui(Color color) { return IM_COL32(color.r, color.g, color.b, color.a); }
inline ImVec2 to_imgui(Vec2 vector) { return {vector.x, vector.y}; }
inline Vec2 from_imgui(ImVec2 vector) { return {vector.x, vector.y}; }

/// Fork Awesome's glyphs.
namespace icon {
inline constexpr const char* kAdd = "\uf067";
inline constexpr const char* kAttractor = "\uf076";
inline constexpr const char* kClose = "\uf00d";
inline constexpr const char* kCollider = "\uf096";
inline constexpr const char* kCurve = "\uf201";
inline constexpr const char* kDelete = "\uf1f8";
inline constexpr const char* kDuplicate = "\uf24d";
inline constexpr const char* kEffect = "\uf06d";
inline constexpr const char* kEmitter = "\uf069";
inline constexpr const char* kExport = "\uf11b";
inline constexpr const char* kFile = "\uf016";
inline constexpr const char* kFolded = "\uf0da";
inline constexpr const char* kFolder = "\uf07b";
inline constexpr const char* kFrameAll = "\uf0b2";
inline constexpr const char* kHidden = "\uf070";
inline constexpr const char* kImage = "\uf03e";
inline constexpr const char* kLoop = "\uf079";
inline constexpr const char* kPath = "\uf047";
inline constexpr const char* kPause = "\uf04c";
inline constexpr const char* kPlay = "\uf04b";
inline constexpr const char* kRandom = "\uf074";
inline constexpr const char* kRedo = "\uf01e";
inline constexpr const char* kRestart = "\uf049";
inline constexpr const char* kSearch = "\uf002";
inline constexpr const char* kShown = "\uf06e";
inline constexpr const char* kSolo = "\uf192";
inline constexpr const char* kStepBack = "\uf048";
inline constexpr const char* kStepForward = "\uf051";
inline constexpr const char* kUndo = "\uf0e2";
inline constexpr const char* kUnfolded = "\uf0d7";
inline constexpr const char* kUp = "\uf062";
inline constexpr const char* kVariations = "\uf0d0";
inline constexpr const char* kView = "\uf1de";
inline constexpr const char* kVortex = "\uf021";
inline constexpr const char* kWarning = "\uf071";
}  // namespace icon

/// Sets up the current ImGui context. `scale` is window units per point, `density` pixels per window unit.
void apply_theme(float scale, float density);

/// Points as whole window units.
float pt(float points);

ImFont* bold_font();

}  // namespace mote::ui
