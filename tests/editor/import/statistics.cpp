#include "tests/editor/import/statistics.h"

#include <numbers>
#include <set>

#include "core/effect/text.h"

namespace mote::test {
namespace {

constexpr std::array kValueNames{"x", "y", "width", "height", "red", "green", "blue", "alpha", "cos", "sin"};
/// How often Mote repeats a table's whole experiment.
constexpr int kExperiments = 24;
/// Standard errors that count as noise.
constexpr double kNoiseErrors = 3;
/// Fewer particles than this, in all the runs of a row, say nothing of their values.
constexpr double kFewestParticles = 5;
/// Tables have two decimals.
constexpr double kTableRounding = 0.005;

class Sums {
 public:
  void add(const Particle& p) {
    const double radians = p.angle * std::numbers::pi / 180;
    const std::array<double, kValueCount> values{p.x, p.y, p.width, p.height,          p.r,
                                                 p.g, p.b, p.a,     std::cos(radians), std::sin(radians)};
    ++count_;
    for (size_t v = 0; v < kValueCount; ++v) {
      sums_[v] += values[v];
      squares_[v] += values[v] * values[v];
    }
  }

  Statistics over(int runs) const {
    Statistics result{count_ / runs};
    for (size_t v = 0; v < kValueCount; ++v) {
      result.mean[v] = count_ > 0 ? sums_[v] / count_ : NAN;
      result.deviation[v] =
          count_ > 0 ? std::sqrt(std::max(squares_[v] / count_ - result.mean[v] * result.mean[v], 0.0)) : NAN;
    }
    return result;
  }

 private:
  double count_ = 0;
  std::array<double, kValueCount> sums_{}, squares_{};
};

/// libGDX stores a premultiplied emitter's colour times its opacity, and no opacity if it is additive too.
Particle as_libgdx_stores(Particle p, const Sprite& sprite) {
  if (sprite.blend != Blend::kPremultiplied && !sprite.premultiply_color) return p;
  for (float* channel : {&p.r, &p.g, &p.b}) *channel *= p.a / 255;
  if (sprite.premultiply_color) p.a = 0;
  return p;
}

void replay(Solo& solo, int seed) {
  solo.instance().controls().seed = static_cast<uint32_t>(seed);
  solo.seek(0);
}

/// Mote's side of one row: all its runs together, and those of each experiment.
struct Trials {
  Sums all;
  std::array<Sums, kExperiments> experiments;
};

std::vector<Trials> run_trials(OpenedFile& file, const std::vector<Recorded>& rows) {
  Effect& effect = file.contents.effects.at(0);
  for (Emitter& emitter : effect.emitters) {
    if (emitter.sprite.image.empty()) file.images.embed(emitter.sprite.image = "square.png", Image(64, 64));
  }
  std::set<int> frames;
  for (const Recorded& row : rows) frames.insert(row.frame);
  std::vector<Trials> trials(rows.size());
  Solo solo(effect, file.images);
  for (int seed = 0; seed < kExperiments * rows.at(0).runs; ++seed) {
    replay(solo, seed);
    int reached = 0;
    for (const int frame : frames) {
      run(solo, frame - std::exchange(reached, frame));
      std::vector<Particle> live = particles(solo);
      if (file.format == Format::kLibgdx) {
        for (Particle& p : live) p = as_libgdx_stores(p, effect.emitters[p.emitter].sprite);
      }
      for (size_t r = 0; r < rows.size(); ++r) {
        if (rows[r].frame != frame) continue;
        for (const Particle& particle : live) {
          if (particle.emitter != rows[r].emitter) continue;
          trials[r].all.add(particle);
          trials[r].experiments[seed % kExperiments].add(particle);
        }
      }
    }
  }
  return trials;
}

/// What a value's gaps are a fraction of. Places go by how far particles typically are from the emitter.
double scale_of(const Statistics& real, size_t value) {
  const auto typical = [&](size_t v) { return std::hypot(real.mean[v], real.deviation[v]); };
  if (value <= kPlaceY) return std::max(std::hypot(typical(kPlaceX), typical(kPlaceY)), 1.0);
  if (value <= kSizeY) return std::max(real.mean[value], 0.1);
  return value <= kOpacity ? std::max(real.mean[value], 25.5) : 1;
}

// The particles of one run are not independent: they come at set times, and libGDX gives them all one random
// life. So a row's standard error is not its deviation over the root of its particles. It is taken from how
// much the same experiment varies in Mote, but never above the deviation over the root of the runs, which is
// the error if a run's particles were all alike. Thus Mote cannot pass by being erratic.
void add_gaps(const Recorded& row, const Trials& trials, std::vector<Gap>& gaps) {
  const Statistics& real = row.statistics;
  const Statistics mote = trials.all.over(row.runs * kExperiments);
  const auto add = [&](const std::string& name, double scale, double deviation, auto figure) {
    double squares = 0;
    int counted = 0;
    for (const Sums& experiment : trials.experiments) {
      const double miss = figure(experiment.over(row.runs)) - figure(mote);
      if (std::isnan(miss)) continue;
      squares += miss * miss;
      ++counted;
    }
    const double error =
        std::min(std::sqrt(squares / std::max(counted - 1, 1)), deviation / std::sqrt(row.runs));
    gaps.push_back({row.frame,
                    fmt::format("frame {}, emitter {}: {} is {:.4g} and should be {:.4g}", row.frame,
                                row.emitter, name, figure(mote), figure(real)),
                    std::abs(figure(mote) - figure(real)) / scale,
                    (kNoiseErrors * error * std::sqrt(1 + 1.0 / kExperiments) + kTableRounding) / scale});
  };
  const double count = std::max(real.count, 1.0 / row.runs);
  add("count", count, std::max(count, std::sqrt(count)), [](const Statistics& s) { return s.count; });
  // What only some runs have is at least as uncertain as any count of rare events.
  if (real.count > 0 && real.count < 1)
    gaps.back().noise = std::max(gaps.back().noise, kNoiseErrors / std::sqrt(real.count * row.runs));
  if (real.count * row.runs < kFewestParticles || mote.count == 0) return;
  for (size_t v = 0; v < kValueCount; ++v) {
    if (std::isnan(real.mean[v])) continue;
    const double scale = scale_of(real, v);
    const std::string name = kValueNames[v];
    add("mean " + name, scale, real.deviation[v], [&](const Statistics& s) { return s.mean[v]; });
    // A narrow spread in a wide effect is held more tightly than the effect's reach would hold it.
    add("deviation of " + name, std::max(real.deviation[v], v <= kPlaceY ? scale / 4 : scale),
        real.deviation[v], [&](const Statistics& s) { return s.deviation[v]; });
  }
}

}  // namespace

Statistics statistics_at(OpenedFile file, int frame, int runs) {
  Solo solo(file.contents.effects.at(0), file.images);
  Sums sums;
  for (int seed = 0; seed < runs; ++seed) {
    replay(solo, seed);
    run(solo, frame);
    for (const Particle& particle : particles(solo)) sums.add(particle);
  }
  return sums.over(runs);
}

std::map<std::string, std::vector<Recorded>> read_recorded(const Path& table) {
  const std::string text = replaced(read_file(table), "\t", "\t=");
  std::map<std::string, std::vector<Recorded>> rows;
  for (const std::string_view line : split(text, "\n")) {
    if (line.starts_with('#') || line.starts_with("file\t")) continue;
    const std::vector<std::string_view> cells = split(line, "\t");
    const auto number = [&](size_t column) {
      return column < cells.size() && cells[column] != "=" ? parse_number(cells[column].substr(1)) : NAN;
    };
    Recorded row{static_cast<int>(number(1)),
                 static_cast<size_t>(number(2)),
                 static_cast<int>(number(3)),
                 {number(4)}};
    for (size_t v = 0; v < kValueCount; ++v) {
      row.statistics.mean[v] = number(5 + 2 * v);
      row.statistics.deviation[v] = number(6 + 2 * v);
    }
    rows[std::string(cells[0])].push_back(row);
  }
  return rows;
}

std::vector<Gap> gaps_from(OpenedFile file, const std::vector<Recorded>& rows) {
  const std::vector<Trials> trials = run_trials(file, rows);
  std::vector<Gap> gaps;
  for (size_t r = 0; r < rows.size(); ++r) add_gaps(rows[r], trials[r], gaps);
  std::ranges::stable_sort(gaps, std::greater(), &Gap::beyond_noise);
  return gaps;
}

}  // namespace mote::test
