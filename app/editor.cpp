// The editor's window and its loop.
#include "editor/ui/editor.h"

#include <SDL.h>

#include <thread>
#include <utility>

#include "app/commands.h"
#include "editor/document/watch.h"
#include "editor/files/png.h"
#include "editor/files/relocate.h"
#include "editor/files/replace.h"
#include "editor/preview/gl_canvas.h"

namespace mote {
namespace {

using Time = std::chrono::steady_clock;
using namespace std::chrono_literals;

/// Takes over a string that SDL has allocated.
Path sdl_path(char* text) {
  const Owned<char, SDL_free> owned(text);
  return text == nullptr ? Path() : to_path(text);
}

Path presets_folder() {
  const Path program = sdl_path(SDL_GetBasePath());
  return resolved(program / (std::filesystem::exists(program / MOTE_INSTALLED_PRESETS)
                                 ? MOTE_INSTALLED_PRESETS
                                 : "presets"));
}

/// What the desktop says or, failing that, what the display's size suggests.
float display_scale() {
  for (const char* variable : {"GDK_SCALE", "QT_SCALE_FACTOR"}) {
    if (const char* value = SDL_getenv(variable); value != nullptr && SDL_atof(value) >= 1)
      return static_cast<float>(SDL_atof(value));
  }
  float dots_per_inch = 96;
  SDL_Rect display{};
  SDL_GetDisplayDPI(0, nullptr, &dots_per_inch, nullptr);
  SDL_GetDisplayBounds(0, &display);
  const float largest = std::max(static_cast<float>(display.h) / 800, 1.0f);
  return std::floor(std::clamp(dots_per_inch / 96, 1.0f, largest) * 4) / 4;
}

void size_window(SDL_Window* window, const Arguments& arguments, const Settings& settings, float scale) {
  const auto units = [&](int points) { return static_cast<int>(static_cast<float>(points) * scale); };
  SDL_Rect room{};
  SDL_GetDisplayUsableBounds(0, &room);
  const auto size = arguments.size.value_or(std::array{std::min(units(settings.window_width), room.w),
                                                       std::min(units(settings.window_height), room.h)});
  SDL_SetWindowMinimumSize(window, std::min(units(960), size[0]), std::min(units(540), size[1]));
  SDL_SetWindowSize(window, size[0], size[1]);
  SDL_SetWindowPosition(window, SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED);
  SDL_ShowWindow(window);
}

Image take_screenshot(ui::Editor& editor, std::array<int, 2> size) {
  GlCanvas canvas;
  // ImGui takes a few frames to settle its layout.
  for (int frame = 0; frame < 3 || editor.player().is_busy(); ++frame) {
    canvas.begin(size[0], size[1], {});
    editor.frame(0);
  }
  return read_framebuffer(size[0], size[1]);
}

void run_loop(ui::Editor& editor, Workspace& workspace, SDL_Window* window) {
  constexpr auto kWatchInterval = 1s;
  constexpr auto kShortestFrame = 4ms;  // Where the driver does not wait for the display.
  Time::time_point last_frame = Time::now();
  Time::time_point next_watch = last_frame;
  Time::time_point awake_until = last_frame + 1s;
  while (!workspace.finished) {
    const bool minimised = (SDL_GetWindowFlags(window) & SDL_WINDOW_MINIMIZED) != 0;
    const bool asleep = Time::now() > awake_until && (minimised || !editor.is_animating());
    bool news = false;
    SDL_Event event;
    for (int more = asleep ? SDL_WaitEventTimeout(&event, 1000) : SDL_PollEvent(&event); more != 0;
         more = SDL_PollEvent(&event)) {
      editor.handle(event);
      news = true;
      // ImGui 1.86 keeps no queue: it would miss a key that went down and up within one frame.
      if (event.type == SDL_KEYDOWN || event.type == SDL_MOUSEBUTTONDOWN) break;
    }
    if (Time::now() >= next_watch) {
      next_watch = Time::now() + kWatchInterval;
      news = watch_files(workspace) || news;
    }
    // Long enough for a tooltip to appear.
    if (news) awake_until = Time::now() + 600ms;
    if (asleep && !news) continue;

    std::this_thread::sleep_until(last_frame + kShortestFrame);
    const Time::time_point before = std::exchange(last_frame, Time::now());
    editor.frame(asleep ? 0 : std::chrono::duration<double>(last_frame - before).count());
    SDL_GL_SwapWindow(window);
  }
}

}  // namespace

int run_editor(const Arguments& arguments) {
  const bool screenshot = !arguments.output.empty();
  const Path presets = presets_folder();
  OpenedFile file = load_and_warn(
      arguments.files.empty() ? path_text(presets / "basics.mote.xml") : arguments.files[0], arguments);
  const size_t effect = arguments.effect ? chosen_effect(file, arguments) : 0;
  ReplaceRule rule({files_used(file), arguments.force});

  const std::array<int, 2> size = arguments.size.value_or(std::array{1440, 860});
  SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
  SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
  const GlWindow window(
      "Mote", size[0], size[1],
      SDL_WINDOW_HIDDEN | (screenshot ? 0 : SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI));
  if (!screenshot && !Window::has_display()) {
    throw Error(
        "there is no display to open the editor on; --screenshot OUT.png and the commands in --help need "
        "none");
  }

  Workspace workspace(presets, screenshot ? Path() : sdl_path(SDL_GetPrefPath(nullptr, "mote")));
  workspace.replace_document(Document(std::move(file)));
  workspace.choose_effect(effect);
  Settings& settings = workspace.settings;
  if (!arguments.files.empty()) settings.remember(workspace.document().path());
  if (arguments.scale) settings.scale = *arguments.scale;
  const Threads threads(arguments.threads.value_or(0));
  ui::Editor editor(window, workspace, world_options(arguments, threads), screenshot ? 1 : display_scale());
  editor.player().playing = !arguments.frame;
  editor.player().seek(arguments.frame.value_or(0));
  if (screenshot) {
    editor.frame(0);
    if (!arguments.frame && workspace.effect())
      editor.player().seek(std::min<int64_t>(editor.player().length() / 4 + 1, 120));
    rule.write({{to_path(arguments.output), encode_marked_png(take_screenshot(editor, size))}});
    return 0;
  }

  size_window(window.get(), arguments, settings, editor.units_per_point());
  SDL_GL_SetSwapInterval(1);
  offer_recovery(workspace);
  run_loop(editor, workspace, window.get());
  workspace.finish_task(true);
  SDL_GetWindowSize(window.get(), &settings.window_width, &settings.window_height);
  for (int* side : {&settings.window_width, &settings.window_height})
    *side = static_cast<int>(static_cast<float>(*side) / editor.units_per_point());
  workspace.save_settings();
  return 0;
}

}  // namespace mote
