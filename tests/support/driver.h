// Drives the real editor with a mouse and keys, finding widgets by the rectangles that they record.
#pragma once

#include "editor/preview/gl_canvas.h"
#include "editor/ui/editor.h"
#include "editor/ui/probe.h"
#include "tests/support/support.h"

namespace mote::test {

class Driver {
 public:
  explicit Driver(int width = 1280, int height = 720, float scale = 1);
  Driver(const Driver&) = delete;
  Driver& operator=(const Driver&) = delete;
  ~Driver();

  void frames(int count = 2);
  /// Until the preview shows the frame that was asked for.
  void settle();

  bool shows(const std::string& widget) const { return probes.contains(widget); }
  /// Scrolls to the widget if need be. The share is from its top left, 0, to its bottom right, 1.
  ImVec2 place(const std::string& widget, ImVec2 share = {0.5f, 0.5f});

  void move(ImVec2 to);
  void press(bool down, bool right = false);
  void click(ImVec2 at, bool right = false);
  void click(const std::string& widget) { click(place(widget)); }
  void drag(ImVec2 from, ImVec2 to);
  void drag(const std::string& widget, ImVec2 by);
  void wheel(int notches);
  void key(SDL_Keycode code, int modifiers = 0);
  void type(const std::string& text);
  void drop(const Path& file);

  /// Clicks a field, types and presses Enter.
  void enter(const std::string& field, const std::string& text);
  /// Picks an option of the drop-down within a row or panel.
  void choose(const std::string& scope, const std::string& option);
  /// Through Ctrl+O and the file browser.
  void open(const Path& file);

  Image screenshot();
  /// The picture within a widget's rectangle, with the mouse out of the way.
  Image picture_of(const std::string& widget);

  const Effect& effect() const { return workspace.document()[workspace.effect_index()]; }
  const Emitter& emitter() const { return effect().emitters.at(workspace.part().index); }
  Player& player() { return editor_.player(); }
  ImVec2 in_preview(Vec2 world) const { return {editor_.to_window(world).x, editor_.to_window(world).y}; }
  ui::Editor& editor() { return editor_; }

  Scratch scratch;
  Workspace workspace;
  ui::Probes probes;

 private:
  void frame(int canvas_width, int canvas_height, float input_seconds);
  void send(SDL_Event event);

  int width_;
  int height_;
  GlWindow window_;
  GlCanvas canvas_;
  ui::Editor editor_;
  ImVec2 mouse_{-1, -1};
  bool left_ = false;
  bool right_ = false;
};

}  // namespace mote::test
