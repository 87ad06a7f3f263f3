#pragma once

#include <epoxy/gl.h>

#include <array>

namespace mote {

/// Puts OpenGL into the state that the painter expects, and restores the caller's when it goes.
class GlStateGuard {
 public:
  GlStateGuard() {
    for (size_t i = 0; i < kSwitches.size(); ++i) {
      switches_[i] = glIsEnabled(kSwitches[i]) == GL_TRUE;
      (kSwitches[i] == GL_BLEND ? glEnable : glDisable)(kSwitches[i]);
    }
    for (size_t i = 0; i < kUnpacking.size(); ++i) {
      unpacking_[i] = get(kUnpacking[i]);
      glPixelStorei(kUnpacking[i], kUnpacking[i] == GL_UNPACK_ALIGNMENT ? 4 : 0);
    }
    glActiveTexture(GL_TEXTURE1);
    buffer_texture_ = get(GL_TEXTURE_BINDING_BUFFER);
    glActiveTexture(GL_TEXTURE0);
    texture_ = get(GL_TEXTURE_BINDING_2D);
    sampler_ = get(GL_SAMPLER_BINDING);
    glBindSampler(0, 0);
    glBindBuffer(GL_PIXEL_UNPACK_BUFFER, 0);
    glBlendEquation(GL_FUNC_ADD);
  }

  GlStateGuard(const GlStateGuard&) = delete;
  GlStateGuard& operator=(const GlStateGuard&) = delete;

  ~GlStateGuard() {
    for (size_t i = 0; i < kSwitches.size(); ++i) (switches_[i] ? glEnable : glDisable)(kSwitches[i]);
    for (size_t i = 0; i < kUnpacking.size(); ++i) glPixelStorei(kUnpacking[i], unpacking_[i]);
    glActiveTexture(GL_TEXTURE1);
    glBindTexture(GL_TEXTURE_BUFFER, buffer_texture_);
    glActiveTexture(GL_TEXTURE0);
    glBindTexture(GL_TEXTURE_2D, texture_);
    glBindSampler(0, sampler_);
    glActiveTexture(active_texture_);
    glUseProgram(program_);
    glBindVertexArray(vertex_array_);
    glBindBuffer(GL_ARRAY_BUFFER, array_buffer_);
    glBindBuffer(GL_PIXEL_UNPACK_BUFFER, unpack_buffer_);
    glBlendEquationSeparate(equations_[0], equations_[1]);
    glBlendFuncSeparate(factors_[0], factors_[1], factors_[2], factors_[3]);
  }

 private:
  static constexpr std::array<GLenum, 3> kSwitches{GL_BLEND, GL_CULL_FACE, GL_DEPTH_TEST};
  static constexpr std::array<GLenum, 4> kUnpacking{GL_UNPACK_ALIGNMENT, GL_UNPACK_ROW_LENGTH,
                                                    GL_UNPACK_SKIP_ROWS, GL_UNPACK_SKIP_PIXELS};

  static GLint get(GLenum name) {
    GLint value = 0;
    glGetIntegerv(name, &value);
    return value;
  }

  GLint active_texture_ = get(GL_ACTIVE_TEXTURE);
  GLint program_ = get(GL_CURRENT_PROGRAM);
  GLint vertex_array_ = get(GL_VERTEX_ARRAY_BINDING);
  GLint array_buffer_ = get(GL_ARRAY_BUFFER_BINDING);
  GLint unpack_buffer_ = get(GL_PIXEL_UNPACK_BUFFER_BINDING);
  std::array<GLint, 2> equations_{get(GL_BLEND_EQUATION_RGB), get(GL_BLEND_EQUATION_ALPHA)};
  std::array<GLint, 4> factors_{get(GL_BLEND_SRC_RGB), get(GL_BLEND_DST_RGB), get(GL_BLEND_SRC_ALPHA),
                                get(GL_BLEND_DST_ALPHA)};
  std::array<bool, kSwitches.size()> switches_{};
  std::array<GLint, kUnpacking.size()> unpacking_{};
  GLint texture_ = 0;
  GLint buffer_texture_ = 0;
  GLint sampler_ = 0;
};

}  // namespace mote
