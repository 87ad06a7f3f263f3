#include "editor/preview/bounds.h"

#include "core/render/quad.h"

namespace mote {

void Bounds::add(const mote_draw_data& list, uint8_t faintest) {
  const auto add_vertex = [&](const mote_vertex& vertex) {
    if (vertex.color.a >= faintest) add(Vec2{vertex.x, vertex.y});
  };
  for (size_t i = 0; i < list.particle_count; ++i) std::ranges::for_each(particle_quad(list, i), add_vertex);
  std::for_each_n(list.vertices, list.vertex_count, add_vertex);
}

}  // namespace mote
