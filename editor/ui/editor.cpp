#include "editor/ui/editor.h"

#include "editor/document/file_actions.h"
#include "editor/ui/backend.h"
#include "editor/ui/commands.h"
#include "editor/ui/layout.h"
#include "editor/ui/widgets/basics.h"

namespace mote::ui {

struct Editor::Parts {
  /// What the player was last given.
  struct Shown {
    std::shared_ptr<const Effect> effect;
    Staging staging;
    uint64_t generation = 0;

    bool operator==(const Shown&) const = default;
  };

  Parts(const GlWindow& the_window, Workspace& workspace, const mote_world_options& options, float scale)
      : window(the_window), display_scale(scale), context(workspace, options), choices(workspace.choices()) {
    fit_backend();
  }

  void fit_backend() {
    int units = 1;
    int pixels = 1;
    SDL_GetWindowSize(window.get(), &units, nullptr);
    SDL_GL_GetDrawableSize(window.get(), &pixels, nullptr);
    const float density = std::max(
        std::round(4 * static_cast<float>(pixels) / static_cast<float>(std::max(units, 1))) / 4, 1.0f);
    const float scale = ui::units_per_point(context.workspace.settings.scale, display_scale, density);
    if (backend && backend->scale == scale && backend->density == density) return;
    backend.reset();
    backend.emplace(window, scale, density);
  }

  void refresh_player() {
    Workspace& workspace = context.workspace;
    Player& player = context.player;
    const bool another = std::exchange(choices, workspace.choices()) != workspace.choices();
    if (another) context.staging.hidden.clear();
    if (workspace.document().format() != Format::kTutorial)
      context.staging.double_step = context.staging.tutorial_vortex = false;
    const Shown wanted{workspace.effect(), context.staging, workspace.generation()};
    if (!wanted.effect) return;
    if (wanted != shown) {
      shown = wanted;
      workspace.attempt([&] { player.show(*wanted.effect, wanted.staging, workspace.document().images()); });
    }
    if (another) {
      player.loop.reset();
      player.playing = true;
      player.seek(0);
    }
    player.update(context.seconds);
  }

  const GlWindow& window;
  float display_scale;
  std::optional<Backend> backend;
  Context context;
  Layout layout;
  Shown shown;
  uint64_t choices;
  std::string title;
};

Editor::Editor(const GlWindow& window, Workspace& workspace, const mote_world_options& options, float scale)
    : parts_(std::make_unique<Parts>(window, workspace, options, scale)) {}

Editor::~Editor() = default;

void Editor::handle(const SDL_Event& event) {
  Workspace& workspace = parts_->context.workspace;
  process_event(event);
  if (event.type == SDL_KEYDOWN) parts_->context.keys.push_back(event.key.keysym);
  if (event.type == SDL_QUIT) {
    workspace.file_request.reset();
    ImGui::ClearActiveID();
    parts_->context.after_frame = [&workspace] { quit(workspace); };
  }
  if (event.type == SDL_DROPFILE) {
    const Owned<char, SDL_free> path(event.drop.file);
    if (!workspace.question && !workspace.file_request)
      workspace.attempt([&] { drop_file(workspace, to_path(path.get())); });
  }
}

void Editor::lay_out(double seconds, const Action& feed_input) {
  Context& context = parts_->context;
  Workspace& workspace = context.workspace;
  parts_->fit_backend();
  context.seconds = seconds;
  context.animating = false;
  context.painter.begin_frame();
  context.textures.begin_frame();
  ImGui_ImplOpenGL3_NewFrame();
  ImGui_ImplSDL2_NewFrame();
  follow_mouse_events();
  if (feed_input) feed_input();
  ImGui::NewFrame();

  if (!workspace.question) workspace.finish_task(false);
  const size_t steps = workspace.document().steps().size();
  const std::optional<Notice> notice = workspace.notice;
  run_shortcuts(context);
  parts_->layout.draw(context, [&] { parts_->refresh_player(); });
  if (!ImGui::IsMouseDown(0)) workspace.document().end_gesture();
  // The next thing that the user does makes the last notice old news.
  if (workspace.document().steps().size() > steps && workspace.notice == notice) workspace.notice.reset();
  if (auto complaint = take_complaint()) workspace.notice = Notice{std::move(*complaint), true};
  context.keys.clear();

  ImGui::Render();
}

void Editor::frame(double seconds, const Action& feed_input) {
  Context& context = parts_->context;
  Workspace& workspace = context.workspace;
  lay_out(seconds, feed_input);
  ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
  if (const Action action = std::exchange(context.after_frame, {})) workspace.attempt(action);
  if (const std::string title = document_title(workspace) + " - Mote";
      std::exchange(parts_->title, title) != title) {
    SDL_SetWindowTitle(parts_->window.get(), title.c_str());
  }
}

bool Editor::is_animating() const {
  const Context& context = parts_->context;
  return context.animating || context.workspace.task ||
         (context.workspace.effect() && (context.player.playing || context.player.is_busy()));
}

float Editor::units_per_point() const { return parts_->backend->scale; }

Player& Editor::player() { return parts_->context.player; }

Vec2 Editor::to_window(Vec2 world) const {
  return from_imgui(parts_->layout.preview().camera().to_screen(world));
}

}  // namespace mote::ui
