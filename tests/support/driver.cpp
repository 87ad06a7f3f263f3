#include "tests/support/driver.h"

#include <SDL.h>

#include "core/effect/text.h"

namespace mote::test {
namespace {

/// A copy, so that a fault in the editor cannot reach the project's own.
Path presets_in(const Scratch& scratch) {
  std::filesystem::copy(kPresets, scratch / "presets");
  return scratch / "presets";
}

}  // namespace

Driver::Driver(int width, int height, float scale)
    : workspace(presets_in(scratch), scratch / "profile"),
      width_(width),
      height_(height),
      window_("", width, height, SDL_WINDOW_HIDDEN),
      editor_(window_, workspace, mote_default_world_options(), scale) {
  std::filesystem::create_directory(scratch / "profile");
  ui::record_probes_into(&probes);
  frames(3);
}

Driver::~Driver() { ui::record_probes_into(nullptr); }

void Driver::frame(int canvas_width, int canvas_height, float input_seconds) {
  probes.clear();
  canvas_.begin(canvas_width, canvas_height, {0, 0, 0});
  editor_.frame(kTick, [&] {
    ui::feed_mouse(mouse_, left_, right_);
    ImGui::GetIO().DeltaTime = input_seconds;
  });
}

void Driver::frames(int count) {
  // Nobody looks at these, so they fall on a canvas of one pixel.
  for (int i = 0; i < count; ++i) frame(1, 1, 1.0f / 60);
}

void Driver::settle() {
  frames(1);
  while (player().is_replaying() || workspace.task) frames(1);
}

void Driver::send(SDL_Event event) {
  event.window.windowID = SDL_GetWindowID(window_.get());
  editor_.handle(event);
  frames(1);
}

ImVec2 Driver::place(const std::string& widget, ImVec2 share) {
  for (int turn = 0; turn < 400 && shows(widget); ++turn) {
    const auto [rect, clip] = probes.at(widget);
    const ImVec2 spot = rect.Min + rect.GetSize() * share;
    if (spot.y > clip.Min.y + 2 && spot.y < clip.Max.y - 2) return spot;
    move({clip.Min.x + 3, clip.GetCenter().y});
    wheel(spot.y < clip.GetCenter().y ? 1 : -1);
  }
  std::vector<std::string> names;
  for (const auto& [name, probed] : probes) names.push_back(name);
  throw Error(widget + " cannot be reached among: " + joined(names, ", "));
}

void Driver::move(ImVec2 to) {
  mouse_ = to;
  frames(1);
}

void Driver::press(bool down, bool right) {
  (right ? right_ : left_) = down;
  // A second passes before each press, so that two clicks are never a double click.
  frame(1, 1, down ? 1 : 1.0f / 60);
}

void Driver::click(ImVec2 at, bool right) {
  move(at);
  press(true, right);
  press(false, right);
  frames(2);
}

void Driver::drag(ImVec2 from, ImVec2 to) {
  move(from);
  press(true);
  for (const float share : {0.3f, 0.6f, 1.0f}) move(ImLerp(from, to, share));
  frames(1);
  press(false);
  frames(1);
}

void Driver::drag(const std::string& widget, ImVec2 by) {
  const ImVec2 from = place(widget);
  drag(from, from + by);
}

void Driver::wheel(int notches) {
  SDL_Event event{};
  event.type = SDL_MOUSEWHEEL;
  event.wheel.y = notches;
  event.wheel.preciseY = static_cast<float>(notches);
  send(event);
  frames(1);
}

void Driver::key(SDL_Keycode code, int modifiers) {
  for (const bool down : {true, false}) {
    SDL_Event event{};
    event.type = down ? SDL_KEYDOWN : SDL_KEYUP;
    event.key.keysym = {SDL_GetScancodeFromKey(code), code, static_cast<Uint16>(down ? modifiers : 0), 0};
    SDL_SetModState(static_cast<SDL_Keymod>(event.key.keysym.mod));
    send(event);
  }
  frames(2);
}

void Driver::type(const std::string& text) {
  SDL_Event event{};
  event.type = SDL_TEXTINPUT;
  for (size_t done = 0; done < text.size(); done += SDL_strlen(event.text.text)) {
    SDL_utf8strlcpy(event.text.text, text.c_str() + done, sizeof event.text.text);
    send(event);
  }
}

void Driver::drop(const Path& file) {
  SDL_Event event{};
  event.type = SDL_DROPFILE;
  event.drop.file = SDL_strdup(path_text(file).c_str());
  editor_.handle(event);
  frames(3);
}

void Driver::enter(const std::string& field, const std::string& text) {
  click(field);
  key(SDLK_a, KMOD_LCTRL);
  text.empty() ? key(SDLK_BACKSPACE) : type(text);
  key(SDLK_RETURN);
}

void Driver::choose(const std::string& scope, const std::string& option) {
  click(scope + "/combo");
  click(scope + '/' + option);
}

void Driver::open(const Path& file) {
  key(SDLK_o, KMOD_LCTRL);
  enter("files/name", path_text(file));
}

Image Driver::screenshot() {
  settle();
  frame(width_, height_, 1.0f / 60);
  return read_framebuffer(width_, height_);
}

Image Driver::picture_of(const std::string& widget) {
  move({-1, -1});
  const Image whole = screenshot();
  const ImRect rect = probes.at(widget).rect;
  Image part(static_cast<int>(rect.GetWidth()), static_cast<int>(rect.GetHeight()));
  for (int y = 0; y < part.height; ++y) {
    std::copy_n(whole.pixel(static_cast<int>(rect.Min.x), static_cast<int>(rect.Min.y) + y), 4 * part.width,
                part.pixel(0, y));
  }
  return part;
}

}  // namespace mote::test
