#include "editor/document/file_limits.h"

#include <set>

#include "core/effect/property.h"
#include "core/xml/screen.h"
#include "editor/files/encodings.h"

namespace mote {
namespace {

/// No less than what effects count for against each limit.
struct Weight {
  size_t emitters = 0;
  size_t sprites = 0;
  size_t bytes = 0;
};

template <class Owner>
size_t most_bytes(const Owner& owner) {
  constexpr size_t kTag = 64;
  constexpr size_t kAttribute = 96;
  size_t bytes = 0;
  for (const Section<Owner>& section : table<Owner>().sections) {
    bytes += kTag;
    for (const Property<Owner>& property : section.properties) {
      const Value value = property.get(owner);
      if (value == property.default_value()) continue;
      bytes += kAttribute + std::visit(Overloaded{[](const std::string& text) { return 6 * text.size(); },
                                                  []<class Item>(const std::vector<Item>& items) {
                                                    return kAttribute * items.size();
                                                  },
                                                  [](const auto&) { return size_t{0}; }},
                                       value);
    }
  }
  for_each_list<Owner>([&](auto list) {
    for (const auto& item : owner.*list) bytes += most_bytes(item);
  });
  return bytes;
}

Weight weight_of(const SharedEffects& effects) {
  Weight weight;
  for (const auto& effect : effects) {
    weight.emitters += effect->emitters.size();
    weight.bytes += most_bytes(*effect);
    for (const Emitter& emitter : effect->emitters) {
      weight.sprites += std::max<size_t>(emitter.sprite.rects.size(), 1) * emitter.flipbook.columns *
                            emitter.flipbook.rows +
                        (emitter.trail.kind == TrailKind::kNone ? 0 : 1);
    }
  }
  return weight;
}

/// Whether the two have the same sprites.
bool same_sprites(const Emitter& a, const Emitter& b) {
  return a.sprite.image == b.sprite.image && a.sprite.rects == b.sprite.rects &&
         a.sprite.pivot == b.sprite.pivot && a.flipbook == b.flipbook && a.trail.kind == b.trail.kind &&
         a.trail.rect == b.trail.rect;
}

size_t pieces_of(const SharedEffects& effects, ImageStore& images) {
  size_t left = kMaxShapePieces;
  for (const auto& effect : effects) {
    for (const Emitter& emitter : effect->emitters) {
      const Shape& shape = emitter.shape;
      const ShapeTable table(
          shape, shape.kind == ShapeKind::kImage ? &images.get(shape.image)->image : nullptr, left);
    }
  }
  return kMaxShapePieces - left;
}

SharedEffects only_in(const SharedEffects& effects, const SharedEffects& others) {
  const std::set shared(others.begin(), others.end());
  SharedEffects found;
  std::ranges::copy_if(effects, std::back_inserter(found),
                       [&](const auto& effect) { return !shared.contains(effect); });
  return found;
}

/// Whether the two lists' emitters are alike, one by one.
template <class Alike>
bool all_alike(const SharedEffects& some, const SharedEffects& others, Alike alike) {
  return std::ranges::equal(some, others, [&](const auto& a, const auto& b) {
    return std::ranges::equal(a->emitters, b->emitters, alike);
  });
}

}  // namespace

void check_file_limits(const SharedEffects& before, const SharedEffects& after, ImageStore& images,
                       size_t text_size, const std::function<std::string()>& write) {
  const SharedEffects added = only_in(after, before);
  const SharedEffects removed = only_in(before, after);
  for (const auto& effect : added) {
    for_each_image(*effect, [&](const std::string& name) {
      if (images.get(name)->is_over_limit) throw Error(images.problem(name));
    });
  }
  const Weight gained = weight_of(added);
  const Weight lost = weight_of(removed);
  const bool has_new_sprites = gained.sprites >= lost.sprites && !all_alike(added, removed, same_sprites);
  if (!all_alike(added, removed, [](const Emitter& a, const Emitter& b) { return a.shape == b.shape; }) &&
      pieces_of(added, images) > pieces_of(removed, images))
    pieces_of(after, images);
  if (gained.bytes <= lost.bytes && gained.emitters <= lost.emitters && !has_new_sprites) return;

  const Weight total = weight_of(after);
  if (total.emitters > kMaxEmitters)
    throw Error("the file would have more emitters than the limit of " + std::to_string(kMaxEmitters));
  if (has_new_sprites && total.sprites > kMaxSprites) {
    Effects effects;
    for (const auto& effect : after) effects.push_back(*effect);
    const Library library(effects, images);
  }
  // No tag or attribute is shorter than four bytes, and UTF-32 takes four for each.
  if (4 * (total.bytes + text_size) > kMaxFileBytes || total.bytes / 64 + text_size / 4 > kMaxFileParts) {
    const std::string bytes = write();
    check_file_size("the edited file", bytes.size());
    const Report report("the edited file");
    xml::screen(plain_text(bytes, report), report);
  }
}

}  // namespace mote
