#include "core/draw/trails.h"

namespace mote {
namespace {

struct TrailPoint {
  Vec2 position;
  float ago;  ///< Ticks before the pool's `now`.
};

/// More than the most slots that a trail can have, with its head.
constexpr size_t kMostPoints = 160;
using Path = std::array<TrailPoint, kMostPoints>;

class TrailWriter {
 public:
  TrailWriter(const Sight& sight, const Lens& lens, const mote_sprite& sprite,
              std::vector<mote_vertex>& vertices)
      : sight_(sight),
        pool_(*sight.pool),
        program_(*sight.program),
        trail_(sight.emitter->trail),
        lens_(lens),
        sprite_(sprite),
        vertices_(vertices),
        ring_(pool_.layout.trail_slots - 1),
        newest_slot_(static_cast<size_t>(pool_.ticks / program_.trail_interval) % ring_),
        newest_ago_(pool_.ticks % program_.trail_interval) {}

  void write(size_t row, const Looks& looks, size_t i) {
    const float dead_for = pool_.age(row) - pool_.at(kLife, row);
    if (dead_for >= pool_.layout.linger) return;
    Rgba color{looks.r[i], looks.g[i], looks.b[i], looks.a[i]};
    if (trail_.kind == TrailKind::kTrace && dead_for > 0) {
      color[3] *= std::min(4 * (1 - (dead_for - sight_.back) / pool_.layout.linger), 1.0f);
    }
    const TrailPoint head{{looks.x[i], looks.y[i]}, std::max(std::floor(dead_for), sight_.back)};
    const size_t count = trace_path(row, head);
    if (count >= 2) write_strip(count, std::abs(looks.height[i]) * trail_.width / 2, color);
  }

 private:
  /// Fills the path from head to tail and returns its length.
  size_t trace_path(size_t row, TrailPoint head) {
    const float born = pool_.flight(row);
    const float tail =
        trail_.kind == TrailKind::kRibbon ? std::min(born, sight_.back + pool_.layout.linger) : born;
    if (head.ago >= tail) return 0;
    path_[0] = head;
    size_t count = 1;
    const int64_t interval = program_.trail_interval;
    int64_t steps = head.ago < static_cast<float>(newest_ago_)
                        ? 0
                        : (static_cast<int64_t>(head.ago) - newest_ago_) / interval + 1;
    size_t slot = (newest_slot_ + ring_ - static_cast<size_t>(steps) % ring_) % ring_;
    for (TrailPoint last = head; last.ago < tail && count < kMostPoints;
         ++steps, slot = (slot == 0 ? ring_ : slot) - 1) {
      const float ago = std::min(static_cast<float>(newest_ago_ + steps * interval), born);
      const size_t source = ago < born ? slot : ring_;
      TrailPoint next{sight_.to_world.point({pool_.past(source, 0)[row], pool_.past(source, 1)[row]}), ago};
      if (ago > tail)
        next = {last.position + (next.position - last.position) * ((tail - last.ago) / (ago - last.ago)),
                tail};
      // A point on top of the one before has no direction.
      const Vec2 step = next.position - path_[count - 1].position;
      if (dot(step, step) > 1e-6f) path_[count++] = next;
      last = next;
    }
    return count;
  }

  void write_strip(size_t count, float half_width, const Rgba& color) {
    const size_t start = vertices_.size();
    vertices_.resize(start + 2 * count + 2);
    mote_vertex* out = &vertices_[start + 1];
    const float per_tick = 1 / (path_[count - 1].ago - path_[0].ago);
    const bool premultiplies = premultiplies_color(sight_.emitter->sprite);
    for (size_t i = 0; i < count; ++i) {
      const float along = std::min((path_[i].ago - path_[0].ago) * per_tick, 1.0f);
      const Vec2 forward = path_[i == 0 ? 0 : i - 1].position - path_[std::min(i + 1, count - 1)].position;
      const float reach =
          half_width * std::max(program_.taper.at(along), 0.0f) / std::max(length(forward), 1e-6f);
      const Vec2 side{-forward.y * reach, forward.x * reach};

      Rgba shade = program_.trail_color.at(along);
      for (size_t channel = 0; channel < 4; ++channel) shade[channel] *= color[channel] * (1.0f / 255);
      for (size_t channel = 0; channel < 3 && premultiplies; ++channel)
        shade[channel] *= shade[3] * (1.0f / 255);
      const auto bytes = std::bit_cast<mote_color>(pack_color(shade));

      const float u = sprite_.u1 + (sprite_.u0 - sprite_.u1) * along;
      const Vec2 left = lens_.to_screen(path_[i].position - side);
      const Vec2 right = lens_.to_screen(path_[i].position + side);
      *out++ = {left.x, left.y, u, sprite_.v0, bytes};
      *out++ = {right.x, right.y, u, sprite_.v1, bytes};
    }
    vertices_[start] = vertices_[start + 1];
    *out = out[-1];
  }

  const Sight& sight_;
  const Pool& pool_;
  const Program& program_;
  const Trail& trail_;
  const Lens& lens_;
  const mote_sprite& sprite_;
  std::vector<mote_vertex>& vertices_;
  size_t ring_;
  size_t newest_slot_;
  int64_t newest_ago_;
  Path path_{};
};

}  // namespace

void write_trails(const Sight& sight, const Lens& lens, const mote_sprite& sprite,
                  std::vector<mote_vertex>& vertices) {
  TrailWriter writer(sight, lens, sprite, vertices);
  Looks looks;
  for (size_t block = sight.pool->begin; block < sight.pool->end; block += Looks::kBlock) {
    inspect(sight, block, looks);
    for (size_t i = 0; i < std::min(Looks::kBlock, sight.pool->end - block); ++i)
      writer.write(block + i, looks, i);
  }
}

}  // namespace mote
