// Starting, stopping and the passing of time.
#include "core/sim/instance.h"

namespace mote {

void Instance::begin(const CompiledEffect& compiled, const Controls& start, double delay_seconds,
                     mote_handle handle) {
  if (state_.emitters.size() < compiled.programs.size()) state_.emitters.resize(compiled.programs.size());
  state_.compiled = &compiled;
  state_.handle = handle;
  state_.controls = start;
  state_.parameters.assign(compiled.parameters.size(), std::nullopt);
  state_.apply_parameters();
  state_.emitting = true;
  state_.switch_tick = kNever;
  finishing_ = false;
  rewind();
  clock_ = Clock(-to_ticks(delay_seconds));
}

void Instance::rewind() {
  state_.rewind();
  glimpses_.clear();
  unseen_ = skipped_ = true;
  catching_up_ = false;
  path_time_ = 0;
  load_ = 0;
}

void Instance::set_parameter(size_t index, float value) {
  state_.parameters[index] = value;
  state_.apply_parameters();
}

void Instance::teleport(Place place) { controls().place = state_.path = place; }

void Instance::set_emitting(bool on, double seconds) {
  if (on && state_.tick - state_.epoch >= compiled().births_end) {
    state_.epoch = state_.tick;
    for (EmitterState& emitter : state_.emitters) emitter.cadence = {};
  }
  if (state_.emitting != on || state_.switch_tick <= state_.tick) switched_at_ = state_.tick;
  state_.emitting = on;
  finishing_ = finishing_ && !on;
  state_.switch_tick = seconds > 0 ? std::max(state_.tick, compiled().prewarm) + to_ticks(seconds) : kNever;
}

void Instance::finish() {
  set_emitting(false, 0);
  finishing_ = true;
}

void Instance::take_moves(const Fixtures& fixtures, bool is_calm) {
  const std::span<const FormerPlace> moves = fixtures.moves_since(moves_seen_);
  moves_seen_ = fixtures.move_count();
  if (unseen_ || is_calm || compiled().collider_groups == 0) return;
  for (const FormerPlace& former : moves) {
    const auto place = std::ranges::lower_bound(state_.moved, former.index, {}, &FormerPlace::index);
    if (place == state_.moved.end() || place->index != former.index) state_.moved.insert(place, former);
  }
}

void Instance::advance(Clock span, Environment& world, bool is_calm) {
  const int64_t from = std::max<int64_t>(clock_.frame(), 0);
  if (!catching_up_) clock_ = clock_.after(span);
  if (clock_.frame() <= 0 && !catching_up_) {
    state_.path = clock_.ticks() < 0 ? controls().place : state_.path;
    return;
  }
  if (clock_.frame() - from > kLongestUpdate && replays_from_start()) clock_ = Clock(from + kLongestUpdate);
  if (std::min(clock_.frame() - from, compiled().horizon) > kLongestSeekInUpdate)
    clock_ = Clock(from + kLongestSeekInUpdate);
  if (is_calm) state_.moved.clear();
  if (const int64_t target = clock_.frame() + compiled().prewarm; target > state_.tick)
    run_update(target, world);
  // Which of its updates ran a tick is not known of an effect that slept through them.
  if (is_calm) path_time_ = clock_.ticks();
}

void Instance::wake(Clock earlier, Clock last, Environment& world) {
  advance(earlier, world, true);
  glimpses_.clear();
  advance(last, world, true);
}

void Instance::run_update(int64_t target, Environment& world) {
  const bool is_seek = catching_up_ || target - std::max(state_.tick, compiled().prewarm) > kLongestUpdate;
  const Place start = state_.path;
  const double elapsed = std::max(clock_.ticks() - path_time_, 1e-3);
  const Vec2 velocity =
      controls().place == start ? Vec2{} : controls().place.from(start) * static_cast<float>(1 / elapsed);
  const auto place_at = [&](int64_t tick) {
    const auto time = static_cast<double>(tick - compiled().prewarm);
    return tick == target ? controls().place
                          : start.toward(controls().place, std::max(time - path_time_, 0.0) / elapsed);
  };

  if (const int64_t before = state_.tick; is_seek || state_.tick < compiled().prewarm) {
    skip_toward(is_seek ? target : compiled().prewarm, world);
    if (state_.tick != before) state_.path = place_at(state_.tick);
  }
  const bool may_miss = compiled().has_brief_emitters && !is_seek && target - state_.tick > 1;
  if (may_miss) glimpses_.watch(state_);
  for (size_t work = 0; state_.tick < target;) {
    const bool warm = state_.tick >= compiled().prewarm;
    if (is_seek || !warm) {
      if (work >= kMaxReplayWork) break;
      work += work_of_a_tick();
    }
    run_tick({place_at(state_.tick + 1), warm ? velocity : Vec2{},
              1.0 / static_cast<double>(target - state_.tick), warm && !is_seek},
             world);
    if (may_miss && warm && state_.tick < target) glimpses_.keep(state_);
  }
  catching_up_ = state_.tick < target;
  unseen_ = false;
  if (catching_up_) return;
  path_time_ = clock_.ticks();
  skipped_ = false;
}

void Instance::run_tick(const Tick::Course& course, Environment& world) {
  /// Keeps the effect's load out of the world's while it changes, and puts it back however that ends.
  class Loan {
   public:
    Loan(const EffectState& state, size_t& load, Budget& budget)
        : state_(state), load_(load), budget_(budget) {
      budget_.load -= load_;
    }
    Loan(const Loan&) = delete;
    Loan& operator=(const Loan&) = delete;
    ~Loan() { budget_.load += load_ = state_.load(); }

   private:
    const EffectState& state_;
    size_t& load_;
    Budget& budget_;
  };
  const Loan loan(state_, load_, world.budget);
  Tick(state_, world, course, load_).run();
}

size_t Instance::drop_oldest(size_t wanted) {
  const size_t freed = state_.drop_oldest(wanted);
  load_ -= freed;
  return freed;
}

double Instance::most_growth_in(double seconds) const {
  const double travel =
      compiled().emits_by_distance ? length(controls().place.from(state_.path)) * controls().rate : 0;
  double spawned = 0;
  double by_distance = 0;
  for (size_t i = 0; i < state_.size(); ++i) {
    const Program& program = state_.program(i);
    const double newborns = travel > 0 ? travel * state_.numbers(i).per_distance + 1 : 0;
    by_distance += newborns * static_cast<double>(program.weight() * program.births.wave);
    spawned +=
        (static_cast<double>(pool(i).rows()) + newborns * program.births.wave) * program.most_spawned_load;
  }
  const auto ticks = static_cast<double>(clock_.after(Clock::of_seconds(seconds * controls().speed)).frame() -
                                         std::max<int64_t>(frame(), 0));
  return by_distance + (most_load() + spawned) * std::max(ticks, catching_up_ ? 1.0 : 0.0);
}

bool Instance::is_over() const {
  if (!finishing_ && (unseen_ || catching_up_ || state_.tick - state_.epoch < compiled().births_end))
    return false;
  for (size_t i = 0; i < state_.size(); ++i) {
    if (state_.emitters[i].pool.rows() > 0 || glimpses_.of(i, state_) != nullptr) return false;
  }
  return true;
}

size_t Instance::particles() const {
  size_t count = 0;
  for (size_t i = 0; i < state_.size(); ++i) count += state_.emitters[i].pool.live;
  return count;
}

}  // namespace mote
