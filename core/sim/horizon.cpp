#include "core/sim/horizon.h"

#include "core/effect/ticks.h"

namespace mote {
namespace {

int64_t ticks_kept(const Program& program) {
  return static_cast<int64_t>(std::ceil(program.longest_life + program.layout.linger)) + 1;
}

/// No more than this are born within any `ticks` in a row.
double most_births(const CompiledEffect& compiled, size_t index, double ticks, double rate) {
  const Emitter& emitter = compiled.effect.emitters[index];
  const Emission& emission = emitter.emission;
  const Schedule& schedule = compiled.programs[index].schedule;
  if (emission.per_distance > 0 || compiled.period > 0 || compiled.programs[index].is_spawned)
    return INFINITY;

  const double busy = std::min(ticks, static_cast<double>(schedule.end()));
  const double extra = emission.per_tick_extra.high() * largest_factor(emitter, "emission.per_tick_extra");
  const double per_second = emission.rate * largest_factor(emitter, "emission.rate") *
                            Spline(emission.over_time).ceiling * emission.per_loop.high();
  double births = std::ceil(per_second * rate * busy / kTickRate) * emission.wave +
                  std::ceil((emission.per_tick + std::max(extra, 0.0)) * rate) * busy;
  const double loops =
      schedule.period() > 0 ? std::ceil(ticks / static_cast<double>(schedule.period())) + 1 : 1;
  for (const Schedule::TimedBurst& burst : schedule.bursts()) {
    const double span = std::min(ticks, static_cast<double>(burst.last - burst.first + 1));
    births +=
        std::ceil(burst.count.high() * rate) * std::ceil(span / static_cast<double>(burst.interval)) * loops;
  }
  return births;
}

class ChainFinder {
 public:
  explicit ChainFinder(const CompiledEffect& compiled)
      : compiled_(compiled), chain_(compiled.programs.size(), kUnknown), sources_(compiled.programs.size()) {
    const std::vector<Emitter>& emitters = compiled.effect.emitters;
    for (size_t i = 0; i < emitters.size(); ++i) {
      for (const size_t child : compiled.programs[i].spawn_targets) sources_[child].push_back(i);
      for (size_t j = 0; j < emitters.size() && emitters[i].stir.on; ++j) {
        if (is_stirred_by(emitters[j], emitters[i])) sources_[j].push_back(i);
      }
    }
  }

  int64_t chain(size_t emitter) {
    if (chain_[emitter] != kUnknown) return chain_[emitter];
    chain_[emitter] = kNever;  // What a ring of influence finds when it comes back here.
    const Emitter& own = compiled_.effect.emitters[emitter];
    if (own.collision.each_other || own.emission.minimum > 0 || cap_is_reachable(compiled_, emitter, 1))
      return kNever;
    int64_t before = 0;
    for (size_t i = 0; i < sources_[emitter].size() && before < kNever; ++i)
      before = std::max(before, chain(sources_[emitter][i]));
    return chain_[emitter] = std::min(before + ticks_kept(compiled_.programs[emitter]), kNever);
  }

 private:
  static constexpr int64_t kUnknown = -1;

  const CompiledEffect& compiled_;
  std::vector<int64_t> chain_;
  std::vector<std::vector<size_t>> sources_;  ///< The emitters that spawn or stir each one.
};

}  // namespace

float largest_factor(const Emitter& emitter, std::string_view property) {
  float factor = 1;
  for (const Binding& binding : emitter.bindings) {
    if (binding.property == property) factor = std::min(factor * std::max(binding.factor.high(), 1.0f), 1e6f);
  }
  return factor;
}

bool cap_is_reachable(const CompiledEffect& compiled, size_t emitter, float rate) {
  const Program& program = compiled.programs[emitter];
  // Births come before deaths within a tick, so the cap sees one tick more than a life.
  return program.cap != SIZE_MAX && most_births(compiled, emitter, std::ceil(program.longest_life) + 1,
                                                rate) > static_cast<double>(program.cap);
}

int64_t find_horizon(const CompiledEffect& compiled) {
  ChainFinder finder(compiled);
  int64_t horizon = 0;
  for (const size_t emitter : compiled.order) horizon = std::max(horizon, finder.chain(emitter));
  return horizon;
}

int64_t find_length(const CompiledEffect& compiled) {
  if (compiled.births_end == kNever) return kNever;
  std::vector<int64_t> births_end(compiled.programs.size());
  int64_t length = 0;
  for (const size_t i : compiled.order) {
    const Program& program = compiled.programs[i];
    const int64_t last_birth = std::max(births_end[i], program.schedule.end());
    if (last_birth == 0) continue;
    length = std::max(length, last_birth + ticks_kept(program) - 1);
    const int64_t last_death = last_birth + static_cast<int64_t>(std::ceil(program.longest_life));
    for (const size_t child : program.spawn_targets)
      births_end[child] = std::max(births_end[child], last_death);
  }
  return std::max<int64_t>(length - compiled.prewarm, 0);
}

}  // namespace mote
