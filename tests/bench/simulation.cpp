// The runtime through its C API, births and deaths included. love/main.lua does the same work in LÖVE.
#include <fmt/format.h>

#include <array>

#include "core/world/world.h"
#include "editor/preview/threads.h"
#include "tests/bench/measure.h"
#include "tests/support/allocations.h"

namespace mote::bench {
namespace {

constexpr std::array<std::pair<std::string_view, std::string_view>, 6> kFire{{
    {"life", R"(seconds="1.6666666")"},
    {"launch", R"(angle="80..110")"},
    {"speed", R"(start="0..200" end="0..200")"},
    {"size", R"(start="0..200" end="80" between_draws="true")"},
    {"color", R"(over_life="0 #ff6400; 1 #d2d2d200")"},
    {"sprite", R"(blend="add")"},
}};

constexpr const char* kAllOfLove =
    R"(<life seconds="0.8333..2.5"/><shape kind="rectangle" size="200 100"/><speed start="0..200"/>
  <forces gravity="0 100" drag="0.5" radial="10..20" tangential="10..20"/><rotation start="0..360" spin="-90..90"/>
  <size start="64" over_life="0 0.5; 0.333 1; 0.667 0.75; 1 0.25"/>
  <color over_life="0 #ffffff; 0.333 #ff8000; 0.667 #ff0000; 1 #00000000"/><flipbook columns="4" rows="4"/>)";

constexpr const char* kObstacles = R"(
  <vortex position="40 -100" speed="1"/><vortex position="-40 -160" speed="-1"/><vortex position="60 -220" speed="1"/><vortex position="-20 -40" speed="-1"/>
  <collider position="0 -300"/><collider position="-120 -150" rotation="80"/><collider position="130 -150" rotation="100"/>
  <collider position="0 20"/><collider shape="circle" position="30 -140" radius="20"/><collider shape="circle" position="-50 -220" radius="25"/>
  <collider shape="box" position="-40 -90" size="30 20"/><collider shape="box" position="50 -250" size="40 20" rotation="30"/>)";

struct Feature {
  const char* name;
  const char* in_emitter;
  const char* in_effect = "";
};

const std::vector<Feature> kFeatures{
    {"fire", ""},
    {"all_of_love", kAllOfLove},
    {"obstacles", R"(<noise strength="50"/><collision response="bounce"/>)", kObstacles},
    {"sub_emitter", R"(<spawn emitter="child"/>)", R"(<emitter name="child"><speed start="50"/></emitter>)"},
    {"trails", R"(<trail kind="ribbon" points="8" taper="0 1; 1 0" color="0 #ffffff; 1 #ffffff00"/>)"},
    {"noise", R"(<noise strength="50"/>)"},
    {"random_life", R"(<life seconds="0.8..2.5"/>)"},
    {"random_channels", R"(<channels red="0..1" end_red="0..1" green="0..1" alpha="0..1"/>)"},
    {"flipbook", R"(<flipbook columns="4" rows="4" play="loop" fps="20" random_start="true"/>)"},
    {"drag", R"(<forces drag="1"/>)"},
    {"facing", R"(<rotation face="travel"/><size start="0..200" stretch="0.1"/>)"},
    {"steering", R"(<steering end="0..180"/><drift_y end="100"/>)"},
    {"orbit", R"(<forces orbit="90"/>)"},
    {"vortex", "", R"(<vortex position="40 -100"/>)"},
    {"collider", R"(<collision response="bounce"/>)", R"(<collider position="0 -100"/>)"},
    {"each_other", R"(<shape kind="rectangle" size="3000 3000"/><collision radius="2" each_other="true"/>)"},
};

/// For each particle or, where there are trails, each of their points.
double frame_time(mote_world* world) {
  mote_draw_list(world);
  return time_for_each([&] {
    mote_update(world, kTick);
    const mote_draw_data& list = *mote_draw_list(world);
    // A strip has two vertices for each point, and two more.
    return list.vertex_count > 0 ? list.vertex_count / 2 - list.particle_count : list.particle_count;
  });
}

/// Half are steady fires of 50 particles, and half are bursts of 50 that are played again as they end.
class Swarm {
 public:
  explicit Swarm(int effects) : bursts_(static_cast<size_t>(effects / 2)) {
    std::string file = fire_file(50);
    const std::string burst = fire_file(0, R"(<burst count="50"/>)");
    file.insert(file.find("</mote>"),
                "<effect name=\"burst\">" +
                    burst.substr(burst.find("<emitter"), burst.find("</mote>") - burst.find("<emitter")));
    world_ = world_of(file);
    for (size_t i = 0; i < bursts_.size(); ++i) mote_play(world_.get(), "fx", static_cast<double>(i), 0);
    while (tick_ < kWarmUp) frame();
  }

  const mote_draw_data& frame() {
    for (size_t i = tick_++ % 101; i < bursts_.size(); i += 101)
      bursts_[i] = mote_play(world_.get(), "burst", static_cast<double>(i), 99);
    mote_update(world_.get(), kTick);
    return *mote_draw_list(world_.get());
  }

 private:
  WorldPtr world_;
  std::vector<mote_handle> bursts_;
  size_t tick_ = 0;
};

double step_time(int particles) {
  const WorldPtr world = warmed(fire_file(particles));
  return time_for_each([&] {
    mote_update(world.get(), kTick);
    return particles;
  });
}

double seek_time(int seconds) {
  const WorldPtr world = world_of(fire_file(100'000));
  const mote_handle fire = mote_play(world.get(), "fx", 0, 0);
  mote_seek(world.get(), fire, int64_t{seconds} * 60);
  return time_for_each([&] {
    mote_seek(world.get(), fire, int64_t{seconds} * 60);
    return 100'000;
  });
}

}  // namespace

std::string fire_file(int particles, const std::string& in_emitter, const std::string& in_effect) {
  std::string emitter = fmt::format(R"(<emission rate="{}"/>{})", particles * 0.6, in_emitter);
  for (const auto& [element, attributes] : kFire) {
    if (emitter.find(fmt::format("<{} ", element)) == std::string::npos)
      emitter += fmt::format("<{} {}/>", element, attributes);
  }
  return fmt::format(
      R"(<mote version="1"><effect name="fx"><emitter name="fire">{}</emitter>{}</effect></mote>)", emitter,
      in_effect);
}

WorldPtr world_of(const std::string& file, const mote_world_options& options) {
  LoadedFile loaded = load_bytes("bench", file, ImageStore(kPresets));
  return WorldPtr(
      new mote_world(std::make_shared<const Library>(loaded.contents.effects, loaded.images), options));
}

WorldPtr warmed(const std::string& file, const mote_world_options& options) {
  WorldPtr world = world_of(file, options);
  mote_play(world.get(), "fx", 0, 0);
  mote_step(world.get(), kWarmUp);
  return world;
}

void add_simulation(Measurements& all) {
  for (const Feature& feature : kFeatures)
    all[feature.name] = [&](int particles) {
      return frame_time(warmed(fire_file(particles, feature.in_emitter, feature.in_effect)).get());
    };
  all["step"] = step_time;
  all["seek"] = seek_time;
  all["swarm"] = [](int effects) {
    Swarm swarm(effects);
    return time_for_each([&] { return swarm.frame().particle_count; });
  };
  all["swarm_batches"] = [](int effects) { return static_cast<double>(Swarm(effects).frame().batch_count); };
  all["threads"] = [](int count) {
    const Threads threads(count);
    mote_world_options options = mote_default_world_options();
    threads.lend_to(options);
    return frame_time(warmed(fire_file(1'000'000, R"(<noise strength="50"/>)"), options).get());
  };
  all["pool_bytes"] = [](int particles) {
    const WorldPtr world = world_of(fire_file(particles));
    const mote_handle fire = mote_play(world.get(), "fx", 0, 0);
    mote_step(world.get(), kWarmUp);
    return static_cast<double>(world->find(fire)->pool(0).bytes()) / particles;
  };
}

}  // namespace mote::bench
