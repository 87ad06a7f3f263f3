#include "core/sim/instance.h"

#include "core/sim/horizon.h"
#include "core/sim/random.h"
#include "core/sim/tick.h"

namespace mote {
namespace {

/// The anchor follows once the effect is this far away, so floats stay good to a thousandth of a pixel.
constexpr float kAnchorReach = 8192;
/// Emitters whose particles live no longer than this many ticks could be missed by a slow game.
constexpr float kBriefLife = 6;

Value multiplied(Value value, float factor, const PropertyInfo& info) {
  for_each_number(value, [&](float& number) { number = info.clamped(number * factor); });
  return value;
}

void shift(Pool& pool, Vec2 by) {
  const auto add = [&](float* x, float* y) {
    for (size_t row = pool.begin; row < pool.end && x != nullptr; ++row) {
      x[row] += by.x;
      y[row] += by.y;
    }
  };
  add(pool.data(kX), pool.data(kY));
  add(pool.data(kOriginX), pool.data(kOriginY));
  for (size_t slot = 0; slot < pool.layout.trail_slots; ++slot) add(pool.past(slot, 0), pool.past(slot, 1));
}

}  // namespace

class Instance::LoadOnLoan {
 public:
  LoadOnLoan(const Instance& instance, Surroundings& world) : instance_(instance), world_(world) {
    world_.load -= instance_.load();
  }
  LoadOnLoan(const LoadOnLoan&) = delete;
  LoadOnLoan& operator=(const LoadOnLoan&) = delete;
  ~LoadOnLoan() { world_.load += instance_.load(); }

 private:
  const Instance& instance_;
  Surroundings& world_;
};

void Instance::begin(const CompiledEffect& compiled, const Controls& start, double delay_seconds,
                     mote_handle handle) {
  compiled_ = &compiled;
  handle_ = handle;
  controls = start;
  if (emitters_.size() < compiled.programs.size()) emitters_.resize(compiled.programs.size());
  parameters_.assign(compiled.effect.parameters.size(), std::nullopt);
  tuned_ = !parameters_.empty();
  if (tuned_) tuned_emitters_ = compiled.effect.emitters;
  apply_parameters();
  emitting_ = true;
  switch_tick_ = kNever;
  finishing_ = false;
  rewind();
  clock_ = Clock(-to_ticks(delay_seconds));
}

void Instance::rewind() {
  for (size_t i = 0; i < compiled_->programs.size(); ++i) {
    EmitterState& state = emitters_[i];
    state.pool.reset(compiled_->programs[i].layout);
    state.cadence = {};
    state.distance_due = 0;
    state.distance_births = 0;
    state.shows_glimpse = false;
  }
  sightings_.clear();
  tick_ = epoch_ = 0;
  unseen_ = skipped_ = true;
  catching_up_ = false;
  anchor_ = path_ = controls.place;
  path_time_ = 0;
}

void Instance::set_parameter(size_t index, float value) {
  parameters_[index] = value;
  apply_parameters();
}

void Instance::apply_parameters() {
  for (size_t i = 0; i < compiled_->programs.size() && tuned_; ++i) {
    Emitter& tuned = tuned_emitters_[i];
    const auto& bindings = compiled_->programs[i].bindings;
    for (const auto& binding : bindings)
      binding.property->set(tuned, binding.property->get(compiled_->effect.emitters[i]));
    for (const auto& [parameter, property, factor] : bindings) {
      property->set(tuned, multiplied(property->get(tuned),
                                      factor.at(parameters_[parameter].value_or(
                                          compiled_->effect.parameters[parameter].value)),
                                      property->info));
    }
  }
}

void Instance::succeed(const Instance& old, const CompiledEffect& compiled, Surroundings& world) {
  // An effect that needs all its history is given this much of it, so that a reload never stalls the game.
  constexpr int64_t kLongestReplay = 600;
  begin(compiled, old.controls, 0, old.handle_);
  controls.priority += compiled.effect.priority - old.compiled_->effect.priority;
  for (size_t i = 0; i < old.parameters_.size(); ++i) {
    const int index = index_of(compiled.effect.parameters, old.compiled_->effect.parameters[i].name);
    if (index >= 0 && old.parameters_[i]) set_parameter(static_cast<size_t>(index), *old.parameters_[i]);
  }
  const int64_t shift = compiled.prewarm - old.compiled_->prewarm;
  // Births that have stopped stopped when they did, not from the start.
  const bool stopped = !old.emitting_ && old.switch_tick_ > old.tick_;
  switch_tick_ = stopped ? old.switched_at_ + shift : kNever;
  if (!old.unseen_) {
    tick_ = epoch_ = old.epoch_ > 0 ? std::max<int64_t>(old.epoch_ + shift, 0) : 0;
    if (needs_history()) tick_ = std::max(tick_, old.clock_.frame() + compiled.prewarm - kLongestReplay);
    catch_up(std::max<int64_t>(old.clock_.frame(), 0), world);
  }
  clock_ = old.clock_;
  path_time_ = old.path_time_;
  emitting_ = old.emitting_;
  switched_at_ = old.switched_at_ + shift;
  switch_tick_ = old.switch_tick_ == kNever ? kNever : old.switch_tick_ + shift;
  finishing_ = old.finishing_;
}

size_t Instance::shed(size_t wanted) {
  size_t freed = 0;
  for (size_t i = 0; i < compiled_->programs.size(); ++i) {
    Pool& pool = emitters_[i].pool;
    const Program& program = compiled_->programs[i];
    const size_t before = load_of(pool, program);
    while (pool.rows() > 0 && freed + before - load_of(pool, program) < wanted)
      pool.live -= pool.alive(pool.begin++) ? 1 : 0;
    freed += before - load_of(pool, program);
  }
  return freed;
}

uint64_t Instance::hash() const {
  Hasher hasher;
  const Controls& c = controls;
  hasher.add(static_cast<uint32_t>(compiled_->programs.size()), handle_, clock_.ticks(), tick_, epoch_,
             emitting_, switch_tick_, finishing_, anchor_, path_);
  hasher.add(c.place, c.rotation, c.scale, c.mirrored, c.tint, c.speed, c.rate, c.seed, c.priority);
  for (const std::optional<float>& parameter : parameters_) hasher.add(parameter.value_or(-1));
  for (size_t i = 0; i < compiled_->programs.size(); ++i) {
    const Pool& pool = emitters_[i].pool;
    hasher.add(compiled_->programs[i].key, emitters_[i].cadence, emitters_[i].distance_due);
    for (size_t column = 0; column < kHitX; ++column) {
      const float* values = pool.data(static_cast<Column>(column));
      for (size_t row = pool.begin; values != nullptr && row < pool.end; ++row) {
        if (pool.alive(row)) hasher.add(values[row]);
      }
    }
  }
  return hasher.value();
}

void Instance::teleport(Place place) { controls.place = path_ = place; }

void Instance::set_emitting(bool on, double seconds) {
  if (on && tick_ - epoch_ >= compiled_->births_end) {
    epoch_ = tick_;
    for (EmitterState& state : emitters_) state.cadence = {};
  }
  if (emitting_ != on || switch_tick_ <= tick_) switched_at_ = tick_;
  emitting_ = on;
  finishing_ = finishing_ && !on;
  switch_tick_ = seconds > 0 ? std::max(tick_, compiled_->prewarm) + to_ticks(seconds) : kNever;
}

void Instance::finish() {
  set_emitting(false, 0);
  finishing_ = true;
}

void Instance::update(double seconds, Surroundings& world) {
  const int64_t from = std::max<int64_t>(clock_.frame(), 0);
  if (!catching_up_) clock_.advance(seconds * controls.speed);
  if (clock_.frame() <= 0 && !catching_up_) {
    path_ = clock_.ticks() < 0 ? controls.place : path_;
    return;
  }
  for (size_t i = 0; i < compiled_->programs.size() && seconds > 0; ++i) emitters_[i].shows_glimpse = false;
  if (clock_.frame() - from > kLongestUpdate && needs_history()) clock_ = Clock(from + kLongestUpdate);
  if (std::min(clock_.frame() - from, compiled_->horizon) > kLongestSeekInUpdate)
    clock_ = Clock(from + kLongestSeekInUpdate);
  const int64_t target = clock_.frame() + compiled_->prewarm;
  if (target <= tick_) return;
  const LoadOnLoan loan(*this, world);
  run_update(target, world);
}

size_t Instance::work_of_a_tick() const {
  // A ballistic pool's tick only counts its rows, and an empty one's is not free.
  size_t work = 0;
  for (size_t i = 0; i < compiled_->programs.size(); ++i) {
    const Pool& pool = emitters_[i].pool;
    work += 16 + load_of(pool, compiled_->programs[i]) / (pool.layout.ballistic ? 16 : 1);
  }
  return work;
}

void Instance::run_update(int64_t target, Surroundings& world) {
  const bool is_seek = catching_up_ || target - std::max(tick_, compiled_->prewarm) > kLongestUpdate;
  const Place start = path_;
  const double elapsed = std::max(clock_.ticks() - path_time_, 1e-3);
  const Vec2 velocity =
      controls.place == start ? Vec2{} : controls.place.from(start) * static_cast<float>(1 / elapsed);
  const auto place_at = [&](int64_t tick) {
    const auto time = static_cast<double>(tick - compiled_->prewarm);
    return tick == target ? controls.place
                          : start.toward(controls.place, std::max(time - path_time_, 0.0) / elapsed);
  };

  if (const int64_t before = tick_; is_seek || tick_ < compiled_->prewarm) {
    skip_toward(is_seek ? target : compiled_->prewarm);
    if (tick_ != before) path_ = place_at(tick_);
  }
  const bool may_miss = !is_seek && target - tick_ > 1;
  for (size_t i = 0; i < compiled_->programs.size() && may_miss; ++i)
    emitters_[i].was_empty = emitters_[i].pool.live == 0;
  for (size_t work = 0; tick_ < target;) {
    const bool warm = tick_ >= compiled_->prewarm;
    if (is_seek || !warm) {
      if (work >= kMaxReplayWork) break;
      work += work_of_a_tick();
    }
    run_tick(place_at(tick_ + 1), warm ? velocity : Vec2{}, 1.0 / static_cast<double>(target - tick_),
             warm && !is_seek, world);
    if (may_miss && warm && tick_ < target) keep_glimpses();
  }
  catching_up_ = tick_ < target;
  unseen_ = false;
  if (catching_up_) return;
  path_time_ = clock_.ticks();
  skipped_ = false;
}

void Instance::keep_glimpses() {
  for (size_t i = 0; i < compiled_->programs.size(); ++i) {
    EmitterState& state = emitters_[i];
    if (!state.was_empty || state.pool.live == 0 || compiled_->programs[i].longest_life > kBriefLife)
      continue;
    state.glimpse = state.pool;
    state.shows_glimpse = true;
    state.was_empty = false;
  }
}

void Instance::rewind(Surroundings& world) {
  world.load -= load();
  rewind();
}

void Instance::seek(int64_t frame, Surroundings& world) {
  rewind(world);
  approach(frame, kNever, world);
}

bool Instance::approach(int64_t frame, int64_t most_ticks, Surroundings& world) {
  const int64_t target = std::min(frame, Clock::kLastTick) + compiled_->prewarm;
  const LoadOnLoan loan(*this, world);
  skip_toward(target);
  for (; tick_ < target && most_ticks > 0; --most_ticks) run_tick(controls.place, {}, 1, false, world);
  for (EmitterState& state : emitters_) state.shows_glimpse = false;
  clock_ = Clock(this->frame());
  path_time_ = clock_.ticks();
  unseen_ = catching_up_ = false;
  skipped_ = skipped_ && tick_ < target;
  return tick_ >= target;
}

void Instance::catch_up(int64_t frame, Surroundings& world) {
  for (size_t work = 0; !approach(frame, 1, world);) {
    work += work_of_a_tick();
    if (work < kMaxReplayWork) continue;
    clock_ = Clock(frame);
    catching_up_ = true;
    return;
  }
}

void Instance::skip_toward(int64_t target) {
  // Once an effect is spent, nothing is left to replay, whatever its history.
  const bool spent =
      compiled_->length != kNever && target - epoch_ > compiled_->length + compiled_->prewarm && epoch_ == 0;
  if (!spent && (target - tick_ <= compiled_->horizon || needs_history())) return;
  const int64_t to = spent ? target : target - compiled_->horizon;
  for (size_t i = 0; i < compiled_->programs.size(); ++i) {
    const Schedule& schedule = compiled_->programs[i].schedule;
    emitters_[i].pool.clear();
    emitters_[i].cadence.advance(schedule, key(i),
                                 static_cast<double>(emitter(i).emission.rate) * controls.rate,
                                 tick_ - epoch_, to - epoch_);
  }
  tick_ = to;
  skipped_ = true;
}

void Instance::run_tick(Place to, Vec2 velocity, double fixture_share, bool raises_events,
                        Surroundings& world) {
  follow_with_anchor();
  Tick(*this, world, {path_, to, velocity, fixture_share, raises_events}).run();
  path_ = to;
  ++tick_;
  ++world.ticks_run;
}

void Instance::follow_with_anchor() {
  const Vec2 strayed = path_.from(anchor_);
  if (std::abs(strayed.x) <= kAnchorReach && std::abs(strayed.y) <= kAnchorReach) return;
  for (size_t i = 0; i < compiled_->programs.size(); ++i) {
    if (emitter(i).space == Space::kLocal) continue;
    shift(emitters_[i].pool, strayed * -1);
    emitters_[i].shows_glimpse = false;
  }
  anchor_ = path_;
}

bool Instance::is_over() const {
  if (!finishing_ && (unseen_ || catching_up_ || tick_ - epoch_ < compiled_->births_end)) return false;
  for (size_t i = 0; i < compiled_->programs.size(); ++i) {
    if (emitters_[i].pool.rows() > 0 || emitters_[i].shows_glimpse) return false;
  }
  return true;
}

bool Instance::needs_history() const {
  for (size_t i = 0; i < compiled_->programs.size() && controls.rate > 1; ++i) {
    if (cap_is_reachable(*compiled_, i, controls.rate)) return true;
  }
  return compiled_->needs_history();
}

size_t Instance::particles() const {
  size_t count = 0;
  for (size_t i = 0; i < compiled_->programs.size(); ++i) count += emitters_[i].pool.live;
  return count;
}

size_t Instance::load() const {
  size_t total = 0;
  for (size_t i = 0; i < compiled_->programs.size(); ++i)
    total += load_of(emitters_[i].pool, compiled_->programs[i]);
  return total;
}

}  // namespace mote
