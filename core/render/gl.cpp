// The draw list through OpenGL 3.3 instancing. Its arrays go to the GPU as they are.
#include "mote/gl.h"

#include <algorithm>
#include <cstddef>
#include <span>
#include <stdexcept>
#include <string>

#include "core/render/blend.h"
#include "core/render/gl_objects.h"
#include "core/render/gl_state.h"
#include "core/render/texture_cache.h"
#include "core/world/guard.h"

namespace mote {
namespace {

constexpr const char* kVertexShader = R"(#version 330 core
uniform vec2 target_size;
uniform bool is_strip;
uniform samplerBuffer sprites;
layout(location = 0) in float x;
layout(location = 1) in float y;
layout(location = 2) in float width;   // For a strip, u
layout(location = 3) in float height;  // and v.
layout(location = 4) in vec4 color;
layout(location = 5) in vec2 pose;
out vec2 uv;
out vec4 tint;

void main() {
  vec2 position = vec2(x, y);
  uv = vec2(width, height);
  if (!is_strip) {
    int sprite = 3 * int(pose.y);
    vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1);
    vec2 arm = (corner - texelFetch(sprites, sprite + 2).xy) * vec2(width, height);
    float angle = pose.x * (6.28318531 / 65536.0);
    position += arm * cos(angle) + vec2(-arm.y, arm.x) * sin(angle);
    uv = mix(texelFetch(sprites, sprite).xy, texelFetch(sprites, sprite + 1).xy, corner);
  }
  tint = color;
  gl_Position = vec4((position / target_size * 2.0 - 1.0) * vec2(1.0, -1.0), 0.0, 1.0);
})";

constexpr const char* kFragmentShader = R"(#version 330 core
uniform sampler2D image;
in vec2 uv;
in vec4 tint;
out vec4 pixel;

void main() { pixel = texture(image, uv) * tint; })";

GLuint link_program() {
  const GLuint program = glCreateProgram();
  for (const auto& [kind, source] :
       {std::pair(GL_VERTEX_SHADER, kVertexShader), std::pair(GL_FRAGMENT_SHADER, kFragmentShader)}) {
    const GLuint shader = glCreateShader(kind);
    glShaderSource(shader, 1, &source, nullptr);
    glCompileShader(shader);
    glAttachShader(program, shader);
    glDeleteShader(shader);
  }
  glLinkProgram(program);
  GLint linked = GL_FALSE;
  glGetProgramiv(program, GL_LINK_STATUS, &linked);
  if (linked == GL_TRUE) return program;
  std::array<char, 512> log{};
  glGetProgramInfoLog(program, static_cast<GLsizei>(log.size()), nullptr, log.data());
  glDeleteProgram(program);
  throw std::runtime_error(std::string("the OpenGL driver refused Mote's shaders: ") + log.data());
}

void set_blend(const mote_batch& batch) {
  constexpr std::array<GLenum, 8> kFactors{GL_ZERO,      GL_ONE,
                                           GL_SRC_COLOR, GL_ONE_MINUS_SRC_COLOR,
                                           GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA,
                                           GL_DST_COLOR, GL_ONE_MINUS_DST_COLOR};
  const auto [source_alpha, destination_alpha] = alpha_factors(batch);
  glBlendFuncSeparate(kFactors[batch.source], kFactors[batch.destination], kFactors[source_alpha],
                      kFactors[destination_alpha]);
}

constexpr GLuint kColorAttribute = 4;
constexpr GLuint kPoseAttribute = 5;

void point_attribute(GLuint index, size_t stride, size_t offset) {
  const auto* pointer =
      reinterpret_cast<const void*>(offset);  // NOLINT(performance-no-int-to-ptr): OpenGL's way
  const auto step = static_cast<GLsizei>(stride);
  if (index == kColorAttribute) {
    glVertexAttribPointer(index, 4, GL_UNSIGNED_BYTE, GL_TRUE, step, pointer);
  } else if (index == kPoseAttribute) {
    glVertexAttribPointer(index, 2, GL_UNSIGNED_SHORT, GL_FALSE, step, pointer);
  } else {
    glVertexAttribPointer(index, 1, GL_FLOAT, GL_FALSE, step, pointer);
  }
}

template <class Item>
void fill_buffer(GLuint buffer, const Item* items, size_t count) {
  glBindBuffer(GL_ARRAY_BUFFER, buffer);
  glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(count * sizeof(Item)), items, GL_STREAM_DRAW);
}

}  // namespace
}  // namespace mote

struct mote_gl_painter {
 public:
  mote_gl_painter() {
    const mote::GlStateGuard guard;
    glUseProgram(program_);
    glUniform1i(glGetUniformLocation(program_, "sprites"), 1);
    glBindVertexArray(particle_layout_);
    for (GLuint i = 0; i <= mote::kPoseAttribute; ++i) {
      glEnableVertexAttribArray(i);
      glVertexAttribDivisor(i, 1);
    }
    glBindVertexArray(strip_layout_);
    glBindBuffer(GL_ARRAY_BUFFER, vertices_);
    for (GLuint i = 0; i <= mote::kColorAttribute; ++i) {
      glEnableVertexAttribArray(i);
      mote::point_attribute(i, sizeof(mote_vertex), i * sizeof(float));
    }
  }

  mote_gl_painter(const mote_gl_painter&) = delete;
  mote_gl_painter& operator=(const mote_gl_painter&) = delete;
  ~mote_gl_painter() { glDeleteProgram(program_); }

  /// Returns whether the driver could hold every texture.
  bool draw(const mote_draw_data& list, float width, float height) {
    if (list.batch_count == 0) return true;
    const mote::GlStateGuard guard;
    textures_.begin_draw(list);
    upload(list);
    glUseProgram(program_);
    glUniform2f(target_size_, width, height);
    bool drawn = true;
    for (const mote_batch& batch : std::span(list.batches, list.batch_count)) {
      const mote_texture& texture = list.textures[batch.texture];
      const bool fits = std::max(texture.width, texture.height) <= largest_texture_;
      if (fits) draw_batch(list, batch);
      drawn = drawn && fits;
    }
    return drawn;
  }

 private:
  void upload(const mote_draw_data& list) {
    mote::fill_buffer(sprites_, list.sprites, list.sprite_count);
    glActiveTexture(GL_TEXTURE1);
    glBindTexture(GL_TEXTURE_BUFFER, sprite_texture_);
    glTexBuffer(GL_TEXTURE_BUFFER, GL_RG32F, sprites_);
    glActiveTexture(GL_TEXTURE0);
    mote::fill_buffer(vertices_, list.vertices, list.vertex_count);

    // Every array has four bytes for a particle.
    const std::array<const void*, 6> arrays{list.x, list.y, list.width, list.height, list.colors, list.poses};
    const auto bytes = static_cast<GLsizeiptr>(list.particle_count * sizeof(float));
    mote::fill_buffer<float>(particles_, nullptr, list.particle_count * arrays.size());
    for (size_t i = 0; i < arrays.size(); ++i)
      glBufferSubData(GL_ARRAY_BUFFER, static_cast<GLintptr>(i) * bytes, bytes, arrays[i]);
  }

  void draw_batch(const mote_draw_data& list, const mote_batch& batch) {
    glBindTexture(GL_TEXTURE_2D, textures_.get(list.textures[batch.texture], mote::upload_texture));
    mote::set_blend(batch);
    const bool strip = batch.kind == MOTE_BATCH_STRIP;
    glUniform1i(is_strip_, strip ? 1 : 0);
    glBindVertexArray(strip ? strip_layout_ : particle_layout_);
    const auto count = static_cast<GLsizei>(batch.count);
    if (strip) return glDrawArrays(GL_TRIANGLE_STRIP, static_cast<GLint>(batch.first), count);
    for (GLuint i = 0; i <= mote::kPoseAttribute; ++i) {
      mote::point_attribute(i, sizeof(float), (i * list.particle_count + batch.first) * sizeof(float));
    }
    glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, count);
  }

  GLint largest_texture_ = mote::largest_texture_side();
  GLuint program_ = mote::link_program();
  GLint target_size_ = glGetUniformLocation(program_, "target_size");
  GLint is_strip_ = glGetUniformLocation(program_, "is_strip");
  mote::GlVertexArray particle_layout_, strip_layout_;
  mote::GlBuffer particles_, vertices_, sprites_;
  mote::GlTexture sprite_texture_;
  mote::TextureCache<mote::GlTexture> textures_;
};

mote_gl_painter* mote_gl_create(mote_error* error) {
  const auto create = [] {
    if (!epoxy_is_desktop_gl() || epoxy_gl_version() < 33)
      throw std::runtime_error("Mote needs a current OpenGL 3.3 context");
    return new mote_gl_painter;
  };
  return mote::guarded<mote_gl_painter*>(nullptr, create, error);
}

void mote_gl_destroy(mote_gl_painter* painter) { delete painter; }

mote_result mote_gl_draw(mote_gl_painter* painter, mote_world* world, float width, float height) {
  if (world == nullptr) return MOTE_BAD_ARGUMENT;
  const mote_draw_data* list = mote_draw_list(world);
  return list == nullptr ? MOTE_OUT_OF_MEMORY : mote_gl_draw_list(painter, list, width, height);
}

mote_result mote_gl_draw_list(mote_gl_painter* painter, const mote_draw_data* list, float width,
                              float height) {
  if (painter == nullptr || list == nullptr || !(width > 0 && height > 0)) return MOTE_BAD_ARGUMENT;
  return mote::guarded(MOTE_OUT_OF_MEMORY,
                       [&] { return painter->draw(*list, width, height) ? MOTE_OK : MOTE_RENDERER_FAILED; });
}
