// Against numbers from the tutorial's own code.
#include "core/effect/text.h"
#include "tests/support/support.h"

namespace mote::test {
namespace {

using Row = std::map<std::string, std::string>;

std::vector<Row> read_table(const char* name) {
  const std::string text = read_file(kShared / "reference" / name);
  const auto lines = split(text, "\n");
  const auto header = split(lines[0], "\t");
  std::vector<Row> rows;
  for (const std::string_view line : std::span(lines).subspan(1)) {
    Row& row = rows.emplace_back();
    for (size_t i = 0; i < header.size(); ++i) row[std::string(header[i])] = split(line, "\t").at(i);
  }
  return rows;
}

Effect passing_particle(const std::string& angle, const std::string& speed) {
  return emitter_of(fmt::format(
      R"(<life seconds="9"/><launch angle="{}"/><speed start="{}"/><burst count="1"/>)", angle, speed));
}

TEST(Reference, TheTutorialsTenEffectsMatchItsStatistics) {
  NEEDS_SHARED_FILES();
  constexpr uint32_t kRuns = 1000;
  LoadedFile file = load_file(kRealTutorials / "original/psystem_config.xml");
  EXPECT_THAT(file.warnings, IsEmpty());
  const std::vector<Row> rows = read_table("tutorial-statistics.tsv");
  ASSERT_EQ(rows.size(), 50);
  for (const Row& row : rows) {
    SCOPED_TRACE(row.at("effect") + " at frame " + row.at("frame"));
    const auto wanted = [&](const std::string& column) { return std::stod(row.at(column)); };
    Solo solo(file.contents.effects.at(index_of(file.contents.effects, row.at("effect"))), file.images);
    std::vector<Particle> pooled;
    double count_squares = 0;
    for (uint32_t seed = 0; seed < kRuns; ++seed) {
      solo.instance().controls().seed = seed;
      solo.seek(std::stoi(row.at("frame")));
      const std::vector<Particle> these = particles(solo);
      pooled.insert(pooled.end(), these.begin(), these.end());
      count_squares += static_cast<double>(these.size() * these.size());
    }
    // Four standard errors of the difference between two such samples, plus the table's rounding.
    const auto allowed = [](double deviation, double samples) {
      return 4 * deviation * std::sqrt(2 / samples) + 0.05;
    };
    const auto total = static_cast<double>(pooled.size());
    EXPECT_NEAR(
        total / kRuns, wanted("count"),
        allowed(std::sqrt(std::max(count_squares / kRuns - total * total / kRuns / kRuns, 0.0)), kRuns));
    if (pooled.empty()) continue;
    for (const auto& [column, member] : {std::pair("x", &Particle::x),
                                         {"y", &Particle::y},
                                         {"size", &Particle::width},
                                         {"angle", &Particle::angle}}) {
      const Spread spread = spread_of(pooled, member);
      EXPECT_NEAR(spread.deviation, wanted(column + std::string("_sd")), allowed(spread.deviation, total))
          << column;
      if (!row.contains(column)) continue;
      EXPECT_NEAR(spread.mean, wanted(column), allowed(spread.deviation, total)) << column;
    }
    for (const auto& [column, member] : {std::pair("red", &Particle::r), {"alpha", &Particle::a}}) {
      // The game cuts colours to whole numbers, which leaves them up to 1 low.
      const Spread spread = spread_of(pooled, member);
      EXPECT_NEAR(spread.mean - 0.5, wanted(column), 0.5 + allowed(spread.deviation, total)) << column;
    }
  }
}

TEST(Reference, VortexPathsMatchTheTutorials) {
  NEEDS_SHARED_FILES();
  const std::vector<Row> rows = read_table("vortex-paths.tsv");
  ASSERT_EQ(rows.size(), 25);
  double worst = 0;
  for (const Row& row : rows) {
    const auto number = [&](const char* column) { return std::stof(row.at(column)); };
    Effect effect = passing_particle(row.at("angle"), row.at("speed"));
    effect.vortices = {
        {{number("vortex_x"), number("vortex_y")}, number("vortex_speed"), number("vortex_scale")}};
    const Particle particle = particles_at(effect, std::stoi(row.at("frame"))).at(0);
    worst = std::max<double>(worst, std::hypot(particle.x - number("x"), particle.y - number("y")));
  }
  EXPECT_LT(worst, 0.05);
  fmt::print("The worst miss is {:.4f} px.\n", worst);
}

TEST(Vortices, AddUpByTheTutorialsFormula) {
  Effect effect = passing_particle("90", "180");
  effect.vortices = {{{50, -90}, 8, 40}, {{-70, -160}, -5, 25}, {{0, 0}, 10, 0}};
  double x = 0;
  double y = 0;
  for (int frame = 0; frame < 50; ++frame) {
    double move_x = 0;
    double move_y = -3;
    for (const Vortex& vortex : std::span(effect.vortices).first(2)) {
      const double dx = x - vortex.position.x;
      const double dy = y - vortex.position.y;
      const double grip = 1 / (1 + (dx * dx + dy * dy) / vortex.scale);
      move_x += -dy * vortex.speed * grip;
      move_y += (dx * vortex.speed + 180) * grip;
    }
    x += move_x;
    y += move_y;
  }
  const Particle particle = particles_at(effect, 50).at(0);
  EXPECT_NEAR(particle.x, x, 0.01);
  EXPECT_NEAR(particle.y, y, 0.01);
}

}  // namespace
}  // namespace mote::test
