// The C API: checks what the game passes in, then hands over to World.
#include "core/world/arguments.h"

using namespace mote;

struct mote_library {
  std::shared_ptr<const Library> effects;
  std::vector<std::string> warnings;
  Sources sources;
};

struct mote_snapshot {
  std::optional<World::Saved> saved;
};

namespace {

/// Changes what an effect's particles do.
template <class Change>
mote_result control(mote_world* world, mote_handle effect, bool arguments_valid, Change change) {
  return with_target(world, effect, arguments_valid, [&](Instance& instance) {
    world->disturb(effect);
    change(instance);
  });
}

/// A game may set the same value on every frame, and the effect sleeps on.
template <class Member>
mote_result set(mote_world* world, mote_handle effect, bool valid, Member Controls::*member, Member value) {
  return with_target(world, effect, valid, [&](Instance& instance) {
    if (instance.controls().*member != value) world->disturb(effect);
    instance.controls().*member = value;
  });
}

/// For what only drawing reads.
template <class Member>
mote_result set_look(mote_world* world, mote_handle effect, bool valid, Member Controls::*member,
                     Member value) {
  return with_target(world, effect, valid, [&](Instance& instance) { instance.controls().*member = value; });
}

mote_result set_emitting(mote_world* world, mote_handle effect, bool valid, bool on, double seconds) {
  return control(world, effect, valid, [&](Instance& instance) { instance.set_emitting(on, seconds); });
}

mote_library library_of(LoadedFile& file) {
  return {std::make_shared<const Library>(file.contents.effects, file.images), std::move(file.warnings), {}};
}

mote_library load_watched(const Path& path) {
  Sources sources(path);
  LoadedFile file = load_file(path);
  sources.add_images(file);
  mote_library library = library_of(file);
  library.sources = std::move(sources);
  return library;
}

Image image_from_game(mote_image_loader loader, void* user, const std::string& name) {
  mote_image given{};
  if (loader == nullptr || !loader(user, name.c_str(), &given) || given.data == nullptr)
    throw Error("the game's loader has none");
  if (given.width <= 0 || given.height <= 0) {
    check_file_size(name, given.size);
    return decode_image({static_cast<const char*>(given.data), given.size});
  }
  check_image_size(static_cast<size_t>(given.width), static_cast<size_t>(given.height));
  if (given.size != size_t{4} * given.width * given.height) throw Error("its size is not 4 bytes a pixel");
  Image image(given.width, given.height);
  std::copy_n(static_cast<const uint8_t*>(given.data), given.size, image.pixels.begin());
  return image;
}

}  // namespace

mote_library* mote_library_load(const char* path, mote_error* error) {
  const auto load = [&] {
    if (path == nullptr) throw Error("the path is null");
    return new mote_library(load_watched(to_path(path)));
  };
  return guarded<mote_library*>(nullptr, load, error);
}

mote_library* mote_library_load_memory(const char* name, const void* bytes, size_t size,
                                       mote_image_loader loader, void* user, mote_error* error) {
  const auto load = [&] {
    if (name == nullptr || bytes == nullptr) throw Error("the name or the bytes are null");
    check_file_size(name, size);
    LoadedFile file = load_bytes(
        to_path(name), {static_cast<const char*>(bytes), size},
        ImageStore({}, [&](const std::string& image) { return image_from_game(loader, user, image); }));
    return new mote_library(library_of(file));
  };
  return guarded<mote_library*>(nullptr, load, error);
}

void mote_library_free(mote_library* library) { delete library; }

const char* mote_library_effect_name(const mote_library* library, size_t index) {
  if (library == nullptr || index >= library->effects->effects().size()) return nullptr;
  return library->effects->effects()[index].name.c_str();
}

const char* mote_library_warning(const mote_library* library, size_t index) {
  return library == nullptr || index >= library->warnings.size() ? nullptr : library->warnings[index].c_str();
}

mote_world_options mote_default_world_options(void) { return {0, kDefaultParticleBudget, nullptr, nullptr}; }
mote_play_options mote_default_play_options(void) { return {MOTE_SEED_FRESH, 0, 0, 0}; }

mote_world* mote_world_create(const mote_library* library, const mote_world_options* options) {
  if (library == nullptr) return nullptr;
  return guarded<mote_world*>(nullptr, [&] {
    auto world = std::make_unique<mote_world>(library->effects,
                                              options == nullptr ? mote_default_world_options() : *options);
    world->sources = library->sources;
    return world.release();
  });
}

void mote_world_destroy(mote_world* world) { delete world; }

mote_result mote_update(mote_world* world, double seconds) {
  return with_world(world, within(seconds, 0, 1e300), [&] { world->update(seconds); });
}

mote_result mote_step(mote_world* world, uint32_t ticks) {
  return with_world(world, true, [&] { world->update(1.0 / kTickRate, ticks); });
}

mote_result mote_set_library(mote_world* world, const mote_library* library) {
  return with_world(world, library != nullptr, [&] {
    Sources sources = library->sources;
    world->set_library(library->effects);
    world->sources = std::move(sources);
  });
}

mote_result mote_reload(mote_world* world, bool* reloaded, mote_error* error) {
  if (reloaded != nullptr) *reloaded = false;
  if (world == nullptr) return MOTE_BAD_ARGUMENT;
  const auto reload = [&] {
    if (!world->sources.take_change()) return MOTE_OK;
    const mote_library library = load_watched(world->sources.file());
    if (!library.sources.damage().empty()) throw Error(library.sources.damage());
    const mote_result result = mote_set_library(world, &library);
    if (reloaded != nullptr) *reloaded = result == MOTE_OK;
    return result;
  };
  return guarded(MOTE_BAD_FILE, reload, error);
}

mote_snapshot* mote_snapshot_create(void) { return new (std::nothrow) mote_snapshot; }
void mote_snapshot_destroy(mote_snapshot* snapshot) { delete snapshot; }

mote_result mote_save(const mote_world* world, mote_snapshot* snapshot) {
  return with_world(world, snapshot != nullptr,
                    [&] { world->save(snapshot->saved ? *snapshot->saved : snapshot->saved.emplace()); });
}

mote_result mote_restore(mote_world* world, const mote_snapshot* snapshot) {
  return with_world(world, snapshot != nullptr && snapshot->saved, [&] { world->restore(*snapshot->saved); });
}

uint64_t mote_hash(const mote_world* world) { return world == nullptr ? 0 : world->hash(); }

mote_stats mote_world_stats(const mote_world* world) {
  return world == nullptr ? mote_stats{} : world->stats();
}

mote_handle mote_play(mote_world* world, const char* name, double x, double y) {
  return mote_play_with(world, name, x, y, nullptr);
}

mote_handle mote_play_with(mote_world* world, const char* name, double x, double y,
                           const mote_play_options* options) {
  const mote_play_options chosen = options == nullptr ? mote_default_play_options() : *options;
  const bool valid = is_place(x, y) && (chosen.delay == 0 || is_time(chosen.delay)) &&
                     within(chosen.layer, -1e9, 1e9) && within(chosen.priority, -1e9, 1e9) &&
                     chosen.seed >= MOTE_SEED_OWN && chosen.seed <= UINT32_MAX;
  if (world == nullptr || name == nullptr || !valid) return {};
  return guarded(mote_handle{}, [&] { return world->play(name, {x, y}, chosen); });
}

bool mote_is_alive(const mote_world* world, mote_handle effect) {
  return world != nullptr && world->find(effect) != nullptr;
}

mote_result mote_move(mote_world* world, mote_handle effect, double x, double y) {
  return set(world, effect, is_place(x, y), &Controls::place, Place{x, y});
}

mote_result mote_teleport(mote_world* world, mote_handle effect, double x, double y) {
  return control(world, effect, is_place(x, y), [&](Instance& instance) { instance.teleport({x, y}); });
}

mote_result mote_set_rotation(mote_world* world, mote_handle effect, float degrees) {
  return set(world, effect, within(degrees, -1e9, 1e9), &Controls::rotation, degrees);
}

mote_result mote_set_scale(mote_world* world, mote_handle effect, float scale) {
  return set(world, effect, within(scale, 1e-3, 1e3), &Controls::scale, scale);
}

mote_result mote_set_mirrored(mote_world* world, mote_handle effect, bool mirrored) {
  return set(world, effect, true, &Controls::mirrored, mirrored);
}

mote_result mote_set_tint(mote_world* world, mote_handle effect, float r, float g, float b, float a) {
  const Rgba tint{r, g, b, a};
  return set_look(world, effect, std::ranges::all_of(tint, [](float part) { return within(part, 0, 1); }),
                  &Controls::tint, tint);
}

mote_result mote_set_speed(mote_world* world, mote_handle effect, float speed) {
  return set(world, effect, within(speed, 0, 100), &Controls::speed, speed);
}

mote_result mote_set_rate(mote_world* world, mote_handle effect, float rate) {
  return set(world, effect, within(rate, 0, 100), &Controls::rate, rate);
}

mote_result mote_set_seed(mote_world* world, mote_handle effect, uint32_t seed) {
  return set(world, effect, true, &Controls::seed, seed);
}

mote_result mote_set_parameter(mote_world* world, mote_handle effect, const char* name, float value) {
  if (world == nullptr || name == nullptr || !std::isfinite(value)) return MOTE_BAD_ARGUMENT;
  const Instance* target = world->find(effect);
  if (target == nullptr) return MOTE_STALE_HANDLE;
  const auto& parameters = target->compiled().parameters;
  const auto index = static_cast<size_t>(
      std::ranges::find(parameters, name, &CompiledEffect::Parameter::name) - parameters.begin());
  if (index == parameters.size()) return MOTE_BAD_ARGUMENT;
  value = std::clamp(value, 0.0f, 1.0f);
  if (target->state().parameters[index] == value) return MOTE_OK;
  return control(world, effect, true, [&](Instance& instance) { instance.set_parameter(index, value); });
}

mote_result mote_set_layer(mote_world* world, mote_handle effect, int layer) {
  return set_look(world, effect, within(layer, -1e9, 1e9), &Controls::layer, layer);
}

mote_result mote_set_quality(mote_world* world, float quality) {
  return with_world(world, within(quality, 0.01f, 1), [&] { world->set_quality(quality); });
}

mote_result mote_start(mote_world* world, mote_handle effect) {
  return set_emitting(world, effect, true, true, 0);
}
mote_result mote_stop(mote_world* world, mote_handle effect) {
  return set_emitting(world, effect, true, false, 0);
}

mote_result mote_start_for(mote_world* world, mote_handle effect, double seconds) {
  return set_emitting(world, effect, is_time(seconds), true, seconds);
}

mote_result mote_stop_for(mote_world* world, mote_handle effect, double seconds) {
  return set_emitting(world, effect, is_time(seconds), false, seconds);
}

mote_result mote_finish(mote_world* world, mote_handle effect) {
  return control(world, effect, true, [](Instance& instance) { instance.finish(); });
}

mote_result mote_remove(mote_world* world, mote_handle effect) {
  return with_target(world, effect, true, [&](Instance&) { world->remove(effect); });
}

void mote_remove_all(mote_world* world) {
  if (world != nullptr) world->remove_all();
}

mote_result mote_seek(mote_world* world, mote_handle effect, int64_t frame) {
  return with_target(world, effect, frame >= 0 && frame <= Clock::kLastTick,
                     [&](Instance&) { world->seek(effect, frame); });
}

const mote_event* mote_events(const mote_world* world, size_t* count) {
  if (count != nullptr) *count = world == nullptr ? 0 : world->environment().events.size();
  return world == nullptr ? nullptr : world->environment().events.data();
}

mote_result mote_set_camera(mote_world* world, double x, double y, float zoom) {
  return with_world(world, is_place(x, y) && within(zoom, 1e-6, 1e6), [&] {
    world->camera.move_to({x, y}, zoom);
  });
}

mote_result mote_set_camera_rotation(mote_world* world, float degrees, float pivot_x, float pivot_y) {
  return with_world(
      world, within(degrees, -1e9, 1e9) && within(pivot_x, -1e6, 1e6) && within(pivot_y, -1e6, 1e6), [&] {
        world->camera.turn_to(degrees, {pivot_x, pivot_y});
      });
}

mote_result mote_set_viewport(mote_world* world, float width, float height) {
  return with_world(world, within(width, 0, 1e6) && within(height, 0, 1e6), [&] {
    world->camera.viewport = {width, height};
  });
}

mote_result mote_set_layers(mote_world* world, int first, int last) {
  return with_world(world, true, [&] { world->set_layers(first, last); });
}

mote_result mote_bounds(mote_world* world, mote_handle effect, mote_box* box) {
  return with_target(world, effect, box != nullptr, [&](const Instance&) { *box = world->bounds(effect); });
}

mote_result mote_set_visible(mote_world* world, mote_handle effect, bool visible) {
  return set_look(world, effect, true, &Controls::visible, visible);
}

const mote_draw_data* mote_draw_list(mote_world* world) {
  if (world == nullptr) return nullptr;
  return guarded<const mote_draw_data*>(nullptr, [&] { return &world->draw_list(); });
}

const mote_draw_data* mote_draw_list_of(mote_world* world, const mote_handle* effects, size_t count) {
  if (world == nullptr || (effects == nullptr && count > 0)) return nullptr;
  return guarded<const mote_draw_data*>(nullptr, [&] { return &world->draw_list_of({effects, count}); });
}
