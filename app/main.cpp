// Reads the command line. Exit status: 0 success, 1 a bad input or a failed write, 2 bad usage.
#include <fmt/format.h>

#include <CLI/CLI.hpp>

#include "app/commands.h"
#include "core/effect/parse_value.h"
#include "core/effect/text.h"
#include "core/effect/validate.h"
#include "editor/bake/bake_files.h"
#include "editor/preview/simd_limit.h"

namespace mote {
namespace {

constexpr int kBadUsage = 2;

std::vector<double> numbers(const std::string& text, const char* separators, size_t count, Limits valid) {
  std::vector<double> found;
  for (const std::string_view piece : split(text, separators)) {
    found.push_back(parse_number(piece));
    if (found.back() < valid.min || found.back() > valid.max) {
      throw Error(fmt::format("{} is out of range; the limit is {} to {}", piece, valid.min, valid.max));
    }
  }
  if (found.size() != count)
    throw Error(fmt::format("{} should be {} number{}", in_quotes(text), count, count == 1 ? "" : "s"));
  return found;
}

class CommandLine {
 public:
  CommandLine() {
    app_.set_version_flag("--version", "mote " MOTE_VERSION);
    app_.require_subcommand(0, 1);
    app_.add_option("FILE", arguments_.files, "The effect file to edit; without one, the presets")
        ->expected(0, 1);
    add_playback(app_);
    add_import_options(app_);
    add_frame(app_, "Open paused at this frame");
    app_.add_option("--screenshot", arguments_.output, "Save a picture of the editor and quit")
        ->type_name("OUT.png");
    add_force(app_);
    add_size(app_, "The window's size");
    add_parsed(app_, "--scale", "N", "Enlarge the interface; by default as the display asks",
               [&](const std::string& text) {
                 arguments_.scale = static_cast<float>(numbers(text, " ", 1, {0.5, 4})[0]);
               });

    add_command("check", "Validate effect files", run_check, true);
    add_command("info", "List a file's effects and emitters", run_info)
        .add_flag("--json", arguments_.json, "Print JSON");
    add_dump();
    add_render();
    add_bake();
    add_convert();

    CLI::App& exporter = add_command("export", "Write or update a game project", run_export, true);
    add_output(exporter, "DIR");
    add_choice<Target>(exporter, "--target", "sdl2 love",
                       "The kind of project; by default the game's own, or sdl2", arguments_.target);
    exporter.add_flag("--remove", arguments_.remove,
                      "Take the effects of these files, or of these names, out of the game");

    CLI::App& bench = add_command("bench", "Measure what an effect costs once warm", run_bench);
    add_playback(bench);
    bench.add_option("--ticks", arguments_.ticks, "How many ticks to time")
        ->check(CLI::Range(1, 100'000'000))
        ->capture_default_str();
    add_parsed(bench, "--rate", "N", "Multiply every rate and burst, as a game can",
               [&](const std::string& text) {
                 arguments_.rate = static_cast<float>(numbers(text, " ", 1, {0, 100})[0]);
               });
    bench.add_flag("--json", arguments_.json, "Print JSON");
  }

  int run(int argc, char** argv) {
    try {
      limit_simd();
      app_.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
      return app_.exit(error) == 0 ? 0 : kBadUsage;
    } catch (const Error& error) {
      fmt::print(stderr, "{}\n", error.what());
      return kBadUsage;
    }
    return command_(arguments_);
  }

 private:
  using Command = int (*)(const Arguments&);

  CLI::App& add_command(const char* name, const char* help, Command command, bool many_files = false) {
    CLI::App& app = *app_.add_subcommand(name, help);
    app.callback([this, command] { command_ = command; });
    app.add_option("FILE", arguments_.files, "An effect file in any format that Mote reads")
        ->required()
        ->expected(1, many_files ? -1 : 1)
        ->allow_extra_args(many_files);
    add_threads(app);
    add_import_options(app);
    return app;
  }

  void add_import_options(CLI::App& app) {
    app.add_flag("--flip", arguments_.import.flip, "Turn an imported effect upside down");
    add_parsed(app, "--image", "FILE", "The image for an imported effect that names none; may be repeated",
               [&](const std::string& text) { arguments_.import.images.push_back(to_path(text)); })
        ->take_all();
  }

  /// An option whose text `parse` reads, throwing Error if it is wrong.
  static CLI::Option* add_parsed(CLI::App& app, const std::string& name, const char* form, const char* help,
                                 const std::function<void(const std::string&)>& parse) {
    return app.add_option(name)->description(help)->type_name(form)->each([=](const std::string& text) {
      try {
        parse(text);
      } catch (const Error& error) {
        throw CLI::ValidationError(error.what());
      }
    });
  }

  template <class Whole>
  static CLI::Option* add_whole(CLI::App& app, const char* name, const char* help, Whole& target,
                                Limits valid) {
    return add_parsed(app, name, "N", help, [&target, valid](const std::string& text) {
      const double number = numbers(text, " ", 1, valid)[0];
      if (number != std::floor(number)) throw Error(in_quotes(text) + " should be a whole number");
      target = static_cast<int64_t>(number);
    });
  }

  void add_threads(CLI::App& app) {
    add_whole(app, "--threads", "How many threads may share the work", arguments_.threads, {1, 1024});
  }

  void add_playback(CLI::App& app) {
    app.add_option("--effect", arguments_.effect, "Which effect; by default the file's first")
        ->type_name("NAME");
    add_whole(app, "--max-particles", "The budget of live particles", arguments_.max_particles,
              {1, INT32_MAX});
    if (&app == &app_) return add_threads(app);
    add_whole(app, "--seed", "The random seed; by default the effect's own", arguments_.seed,
              {0, UINT32_MAX});
  }

  CLI::Option* add_frame(CLI::App& app, const char* help) {
    return add_whole(app, "--frame", help, arguments_.frame, {0, Clock::kLastTick});
  }

  void add_force(CLI::App& app) {
    app.add_flag("--force", arguments_.force,
                 "Replace files that Mote did not make, or that have been changed since");
  }

  void add_output(CLI::App& app, const char* form) {
    add_force(app);
    app.add_option("-o,--output", arguments_.output, "Where to write")
        ->required()
        ->type_name(form)
        ->check(
            [](const std::string& text) { return std::string(text.empty() ? "it cannot be empty" : ""); });
  }

  void add_size(CLI::App& app, const char* help) {
    add_parsed(app, "--size", "WxH", help, [&](const std::string& text) {
      const auto sides = numbers(text, "xX", 2, {1, kMaxImageSide});
      arguments_.size = {static_cast<int>(sides[0]), static_cast<int>(sides[1])};
    });
  }

  void add_dump() {
    CLI::App& dump = add_command("dump", "Print one frame's particles as JSON", run_dump);
    add_playback(dump);
    add_frame(dump, "The state after this many ticks of 1/60 s")->required();
    add_parsed(dump, "--vortex", "X,Y,SPEED,SCALE", "Put a vortex into the world; may be repeated",
               [&](const std::string& text) {
                 const auto parts = numbers(text, ",", 4, {-1e6, 1e6});
                 const auto part = [&](size_t i) { return static_cast<float>(parts[i]); };
                 check_values(arguments_.vortices.emplace_back(Vortex{{part(0), part(1)}, part(2), part(3)}));
               })
        ->take_all();
    add_parsed(dump, "--play-at", "FPS", "Get there as a game at this frame rate would, instead of seeking",
               [&](const std::string& text) {
                 arguments_.play_at = numbers(text, " ", 1, {1, 100'000})[0];
               });
  }

  void add_render() {
    CLI::App& render = add_command("render", "Draw one frame to a PNG file", run_render);
    add_playback(render);
    add_frame(render, "The state after this many ticks of 1/60 s")->required();
    add_output(render, "OUT.png");
    add_size(render, "The picture's size, at scale 1; by default fitted to the effect");
    add_parsed(render, "--origin", "X,Y", "Where the effect stands in it; by default the centre",
               [&](const std::string& text) {
                 const auto place = numbers(text, ",", 2, {-1e6, 1e6});
                 arguments_.origin = Vec2{static_cast<float>(place[0]), static_cast<float>(place[1])};
               });
    add_background(render, "By default black");
    add_choice<Renderer>(render, "--renderer", "cpu gl sdl",
                         "Mote's rasteriser, the default, or a game's renderer", arguments_.renderer);
  }

  void add_background(CLI::App& app, const char* help) {
    add_parsed(app, "--background", "RRGGBB|transparent", help, [&](const std::string& text) {
      Background& background = arguments_.background.emplace();
      if (!same_word(text, "transparent"))
        background = std::get<Gradient>(parse_value("0 " + text, Gradient{}, {})).at(0).color;
    });
  }

  void add_bake() {
    CLI::App& bake = add_command("bake", "Write an effect as a sprite sheet or an animation", run_bake);
    add_playback(bake);
    add_parsed(bake, "-o,--output", "OUT.png|OUT###.png|OUT.gif|OUT.webp",
               "A sheet with OUT.json, numbered pictures, or an animation",
               [&](const std::string& text) { bake_format(to_path(arguments_.output = text)); })
        ->required();
    add_force(bake);
    add_whole(bake, "--frames", "How many; by default it finds the length", arguments_.bake.frames,
              {1, kMaxBakedFrames});
    add_whole(bake, "--fps", "Frames a second; by default 30", arguments_.bake.fps, {1, 240});
    add_whole(bake, "--supersample", "Samples along each side of a pixel; by default 1, which is pixel-exact",
              arguments_.bake.supersample, {1, kMostSupersampling});
    bake.add_flag("--loop", arguments_.bake.loop, "Make the last frame lead exactly into the first");
    add_size(bake, "A frame size to fit; by default the scale is 1");
    add_background(bake, "By default transparent, and black for a GIF");
  }

  void add_convert() {
    CLI::App& convert =
        add_command("convert", "Write a file's effects in another format; or those of many files or a folder",
                    run_convert, true);
    add_output(convert, "OUT|DIR");
    add_choice<Format>(convert, "--to", "mote tutorial", "The format; by default mote", arguments_.format);
    convert.add_flag("--allow-loss", arguments_.allow_loss, "Convert even what the format cannot hold whole");
    convert.add_flag("--relink", arguments_.relink,
                     "Where an image is not at its path, write where it was found");
  }

  template <class Enum, class Holder>
  static void add_choice(CLI::App& app, const char* name, const char* choices, const char* help,
                         Holder& target) {
    add_parsed(app, name, joined(split(choices, " "), "|").c_str(), help,
               [&target, choices](const std::string& text) {
                 const PropertyInfo info{.key = "", .label = "", .choices = choices, .help = ""};
                 target = static_cast<Enum>(std::get<Choice>(parse_value(text, Choice{}, info)).index);
               });
  }

  CLI::App app_{"Mote: a 2D particle effect editor, and the tools around its runtime", "mote"};
  Arguments arguments_;
  Command command_ = run_editor;
};

}  // namespace
}  // namespace mote

int main(int argc, char** argv) {
  try {
    const int status = mote::CommandLine().run(argc, argv);
    if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0)
      throw mote::Error("the output could not be written");
    return status;
  } catch (const std::bad_alloc&) {
    std::fputs("there is not enough memory\n", stderr);
  } catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
  }
  return 1;
}
