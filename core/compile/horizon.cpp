#include "core/compile/horizon.h"

#include "core/compile/channels.h"

namespace mote {
namespace {

int64_t ticks_kept(const Program& program) {
  return static_cast<int64_t>(std::ceil(program.longest_life + program.layout.linger)) + 1;
}

/// No more than this are born by the emitter's own schedule within any `ticks` in a row.
double most_births(const Emission& emission, const Program& program, double ticks, double rate) {
  const Schedule& schedule = program.births.schedule;
  const Numbers& numbers = program.numbers;
  const double busy = std::min(ticks, static_cast<double>(schedule.end()));
  const double extra = numbers.per_tick_extra.high() * largest_factor(program, numbers.per_tick_extra);
  const double per_second = numbers.rate * largest_factor(program, numbers.rate) *
                            Spline(emission.over_time).ceiling * emission.per_loop.high();
  const auto times_within = [&](int64_t period) {
    return period > 0 ? std::ceil(ticks / static_cast<double>(period)) + 1 : 1;
  };
  const double seams = times_within(schedule.seamless());
  double births =
      (std::ceil(per_second * rate * busy / kTickRate) + (per_second > 0 ? seams - 1 : 0)) * emission.wave +
      std::ceil((emission.per_tick + std::max(extra, 0.0)) * rate) * busy;
  for (const Schedule::TimedBurst& burst : schedule.bursts()) {
    const double span = std::min(ticks, static_cast<double>(burst.last - burst.first + 1));
    births += std::ceil(burst.count.high() * rate) * std::ceil(span / static_cast<double>(burst.interval)) *
              times_within(schedule.period()) * seams;
  }
  return births;
}

/// The least rate of the game's at which the emitter's cap could refuse a birth, if that is 1 or more.
float rate_for_cap(const Emission& emission, const Program& program, int64_t period) {
  if (program.births.cap == SIZE_MAX) return INFINITY;
  // Births out of order come from parents or by distance, and nothing bounds those.
  if (!program.layout.in_order || period > 0) return 1;
  // Births come before deaths within a tick, so the cap sees one tick more than a life.
  const auto reaches = [&](float rate) {
    return most_births(emission, program, std::ceil(program.longest_life) + 1, rate) >
           static_cast<double>(program.births.cap);
  };
  Range rates{1, 128};
  if (reaches(rates.from)) return 1;
  for (int halvings = 0; halvings < 32; ++halvings)
    (reaches(rates.at(0.5f)) ? rates.to : rates.from) = rates.at(0.5f);
  return rates.to;
}

class ChainFinder {
 public:
  explicit ChainFinder(const std::vector<Program>& programs)
      : programs_(programs), chain_(programs.size(), kUnknown), sources_(programs.size()) {
    for (size_t i = 0; i < programs.size(); ++i) {
      for (const Link& link : programs[i].links) sources_[link.target].push_back(i);
      const std::optional<Force>& vortex = programs[i].motion.vortex;
      for (size_t j = 0; j < programs.size() && vortex; ++j) {
        if (j != i && (programs[j].motion.groups & vortex->group) != 0) sources_[j].push_back(i);
      }
    }
  }

  int64_t chain(size_t emitter) {
    if (chain_[emitter] != kUnknown) return chain_[emitter];
    chain_[emitter] = kNever;  // What a ring of influence finds when it comes back here.
    const Program& own = programs_[emitter];
    if (own.collisions.with_each_other || own.births.minimum > 0) return kNever;
    int64_t before = 0;
    for (size_t i = 0; i < sources_[emitter].size() && before < kNever; ++i)
      before = std::max(before, chain(sources_[emitter][i]));
    return chain_[emitter] = std::min(before + ticks_kept(own), kNever);
  }

 private:
  static constexpr int64_t kUnknown = -1;

  const std::vector<Program>& programs_;
  std::vector<int64_t> chain_;
  std::vector<std::vector<size_t>> sources_;  ///< The emitters that spawn or move each one.
};

int64_t find_length(const CompiledEffect& compiled) {
  if (compiled.births_end == kNever) return kNever;
  std::vector<int64_t> births_end(compiled.programs.size());
  int64_t length = 0;
  for (const size_t i : compiled.order) {
    const Program& program = compiled.programs[i];
    const int64_t last_birth = std::max(births_end[i], program.births.schedule.end());
    if (last_birth == 0) continue;
    length = std::max(length, last_birth + ticks_kept(program) - 1);
    const int64_t last_death = last_birth + static_cast<int64_t>(std::ceil(program.longest_life));
    for (const Link& link : program.links)
      births_end[link.target] = std::max(births_end[link.target], last_death);
  }
  return std::max<int64_t>(length - compiled.prewarm, 0);
}

/// The most particles that one of a parent's can spawn.
double most_children(const Link& link, const Program& parent) {
  if (link.on == Trigger::kLife) return std::ceil(link.rate * parent.longest_life / kTickRate) + 1;
  // A bouncing particle could strike in every tick, but few strike more often than this.
  constexpr double kMostStrikes = 8;
  const bool repeats = link.on == Trigger::kCollision && parent.collisions.response == Response::kBounce;
  return std::floor(std::max(link.count.high(), 0.0f) + 0.5) * (repeats ? kMostStrikes : 1);
}

void count_particles(const Effect& effect, CompiledEffect& compiled) {
  /// An emitter with no more than this is a flash or a core, and is never thinned.
  constexpr float kFewest = 8;
  constexpr double kMost = 1e18;
  std::vector<double> spawned(compiled.programs.size());
  for (const size_t i : compiled.order) {
    Program& program = compiled.programs[i];
    const Emission& emission = effect.emitters[i].emission;
    const auto kept = static_cast<double>(ticks_kept(program));
    const double most =
        std::min({most_births(emission, program, kept, 1) + emission.minimum + spawned[i], kMost,
                  program.layout.linger > 0 ? kMost : static_cast<double>(program.births.cap)});
    program.most_alive = static_cast<float>(most);
    compiled.most_load += most * static_cast<double>(program.weight());
    const bool is_pattern = program.region.places.count > 0 || program.region.directions > 0;
    program.least_quality = is_pattern ? 1
                            : emission.per_distance > 0
                                ? 0
                                : std::min(kFewest / std::max(program.most_alive, 1.0f), 1.0f);
    for (const Link& link : program.links) {
      // The parents that lived during one child's life: a one-shot has no more than it has at once.
      const double lives = compiled.births_end == kNever
                               ? 1 + static_cast<double>(ticks_kept(compiled.programs[link.target])) / kept
                               : 1 + static_cast<double>(compiled.births_end - 1) / kept;
      spawned[link.target] += most * lives * most_children(link, program);
    }
  }
  for (size_t i = compiled.order.size(); i-- > 0;) {
    Program& program = compiled.programs[compiled.order[i]];
    for (const Link& link : program.links) {
      const Program& child = compiled.programs[link.target];
      const float children = link.on == Trigger::kLife ? link.rate / kTickRate + 1 : link.count.high() + 1;
      program.most_spawned_load =
          std::min(program.most_spawned_load +
                       children * (static_cast<float>(child.weight()) + child.most_spawned_load),
                   1e18f);
    }
  }
}

}  // namespace

void find_horizon(const Effect& effect, CompiledEffect& compiled) {
  ChainFinder finder(compiled.programs);
  for (const size_t i : compiled.order) {
    compiled.horizon = std::max(compiled.horizon, finder.chain(i));
    compiled.rate_for_cap =
        std::min(compiled.rate_for_cap,
                 rate_for_cap(effect.emitters[i].emission, compiled.programs[i], compiled.period));
  }
  if (compiled.rate_for_cap <= 1) compiled.horizon = kNever;
  compiled.length = find_length(compiled);
  count_particles(effect, compiled);
}

}  // namespace mote
