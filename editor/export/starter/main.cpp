// Plays a Mote effect wherever you click.
#include <SDL.h>
#include <mote/sdl.h>

#include <mote/mote.hpp>
#include <string>
#include <vector>

namespace {

constexpr int kWidth = 1280;
constexpr int kHeight = 720;

// Beside the program, as when it is shipped, or else in the project, which is where Mote refreshes it.
std::string effects_file() {
  const mote::Owned<char, SDL_free> folder(SDL_GetBasePath());
  std::string beside = std::string(folder ? folder.get() : "") + "effects/game.mote.xml";
  SDL_RWops* file = SDL_RWFromFile(beside.c_str(), "rb");
  if (file == nullptr) return PROJECT_FOLDER "/effects/game.mote.xml";
  SDL_RWclose(file);
  return beside;
}

class Game {
 public:
  explicit Game(const std::string& effects_file)
      : window_(SDL_CreateWindow("", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, kWidth, kHeight, 0)),
        renderer_(SDL_CreateRenderer(window_.get(), -1, SDL_RENDERER_PRESENTVSYNC)),
        library_(mote::load_library(effects_file)),
        world_(mote::create_world(library_)),
        painter_(mote_sdl_create(renderer_.get())) {
    if (!painter_) throw std::runtime_error(SDL_GetError());
    for (size_t i = 0; const char* warning = mote_library_warning(library_.get(), i); ++i)
      SDL_Log("%s", warning);
    while (const char* name = mote_library_effect_name(library_.get(), names_.size()))
      names_.emplace_back(name);
    if (names_.empty()) throw std::runtime_error(effects_file + " holds no effects");
  }

  void run() {
    choose(0);
    mote_play(world_.get(), names_[0].c_str(), kWidth / 2.0, kHeight / 2.0);
    for (Uint64 before = SDL_GetPerformanceCounter(); handle_events();) {
      const Uint64 now = SDL_GetPerformanceCounter();
      mote_update(world_.get(),
                  static_cast<double>(now - before) / static_cast<double>(SDL_GetPerformanceFrequency()));
      before = now;
      // Shows what you save in Mote while the game runs. A finished game can do without this.
      if (mote_error error; mote_reload(world_.get(), nullptr, &error) == MOTE_BAD_FILE)
        SDL_Log("%s", error.message);
      draw();
      SDL_RenderPresent(renderer_.get());
    }
  }

  // With the effect's own seed, a frame here is the frame that the editor shows.
  void save_picture(const char* name, int frame, const char* file) {
    mote_play_options options = mote_default_play_options();
    options.seed = MOTE_SEED_OWN;
    if (!mote_is_alive(world_.get(), mote_play_with(world_.get(), name, 0, 0, &options))) {
      throw std::runtime_error(std::string("there is no effect named ") + name);
    }
    for (int i = 0; i < frame; ++i) mote_update(world_.get(), 1.0 / 60);
    mote_set_camera(world_.get(), -kWidth / 2.0, -kHeight / 2.0, 1);
    draw();
    const mote::Owned<SDL_Surface, SDL_FreeSurface> picture(
        SDL_CreateRGBSurfaceWithFormat(0, kWidth, kHeight, 24, SDL_PIXELFORMAT_RGB24));
    if (!picture ||
        SDL_RenderReadPixels(renderer_.get(), nullptr, SDL_PIXELFORMAT_RGB24, picture->pixels,
                             picture->pitch) != 0 ||
        SDL_SaveBMP(picture.get(), file) != 0) {
      throw std::runtime_error(SDL_GetError());
    }
  }

 private:
  void draw() {
    SDL_SetRenderDrawColor(renderer_.get(), 0, 0, 0, 255);
    SDL_RenderClear(renderer_.get());
    mote_sdl_draw(painter_.get(), world_.get());
  }

  bool handle_events() {
    for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
      const SDL_Keycode key = event.type == SDL_KEYDOWN ? event.key.keysym.sym : SDLK_UNKNOWN;
      if (event.type == SDL_QUIT || key == SDLK_ESCAPE) return false;
      if (event.type == SDL_MOUSEBUTTONDOWN)
        mote_play(world_.get(), names_[chosen_].c_str(), event.button.x, event.button.y);
      if (event.type == SDL_RENDER_DEVICE_RESET) mote_sdl_reset(painter_.get());
      if (key == SDLK_RIGHT) choose(chosen_ + 1);
      if (key == SDLK_LEFT) choose(chosen_ + names_.size() - 1);
      if (key == SDLK_SPACE) mote_remove_all(world_.get());
    }
    return true;
  }

  void choose(size_t index) {
    chosen_ = index % names_.size();
    SDL_SetWindowTitle(
        window_.get(),
        (names_[chosen_] + " - click to play, Left and Right to choose, Space to clear").c_str());
  }

  mote::Owned<SDL_Window, SDL_DestroyWindow> window_;
  mote::Owned<SDL_Renderer, SDL_DestroyRenderer> renderer_;
  mote::LibraryPtr library_;
  mote::WorldPtr world_;
  mote::Owned<mote_sdl_painter, mote_sdl_destroy> painter_;
  std::vector<std::string> names_;
  size_t chosen_ = 0;
};

}  // namespace

int main(int argc, char* argv[]) {
  int status = 0;
  try {
    if (SDL_Init(SDL_INIT_VIDEO) != 0) throw std::runtime_error(SDL_GetError());
    Game game(effects_file());
    if (argc == 4) {
      game.save_picture(argv[1], SDL_atoi(argv[2]), argv[3]);
    } else {
      game.run();
    }
  } catch (const std::exception& error) {
    SDL_Log("%s", error.what());
    status = 1;
  }
  SDL_Quit();
  return status;
}
