#include "editor/ui/effect_painter.h"

#include <cmath>
#include <string_view>

namespace mote::ui {
namespace {

struct Pixels {
  int x, y, width, height;
};

/// In the framebuffer, whose rows start at the bottom.
Pixels in_framebuffer(const ImRect& rect) {
  const ImGuiIO& io = ImGui::GetIO();
  const auto pixels = [&](float units) {
    return static_cast<int>(std::lround(units * io.DisplayFramebufferScale.x));
  };
  return {pixels(rect.Min.x), pixels(io.DisplaySize.y - rect.Max.y), pixels(rect.GetWidth()),
          pixels(rect.GetHeight())};
}

void blit(Pixels from, Pixels to) {
  glBlitFramebuffer(from.x, from.y, from.x + from.width, from.y + from.height, to.x, to.y, to.x + to.width,
                    to.y + to.height, GL_COLOR_BUFFER_BIT, GL_NEAREST);
}

}  // namespace

EffectPainter::EffectPainter() {
  const std::string_view name = reinterpret_cast<const char*>(glGetString(GL_RENDERER));
  software_ =
      std::ranges::any_of(std::array{"llvmpipe", "softpipe", "SwiftShader", "Software"},
                          [&](const char* mark) { return name.find(mark) != std::string_view::npos; });
}

float EffectPainter::affordable(const mote_draw_data& list, const ImRect& rect, double seconds) const {
  // Rough rates for Mesa's software driver on two cores, and for a modest integrated graphics card.
  const double pixels_per_second = software_ ? 4e8 : 2e10;
  const float density = ImGui::GetIO().DisplayFramebufferScale.x;
  return affordable_share(list, rect.GetWidth() * rect.GetHeight(),
                          seconds * pixels_per_second / (density * density), software_ ? 400 : 100);
}

float EffectPainter::draw(const mote_draw_data& list, const ImRect& rect, double seconds, int pixel_size) {
  const float fraction = affordable(list, rect, seconds * pixel_size * pixel_size);
  Job& job = jobs_.emplace_back(Job{this, std::make_unique<ThinnedList>(list, fraction), rect, pixel_size});
  const ImDrawCallback callback = [](const ImDrawList*, const ImDrawCmd* command) {
    const Job& due = *static_cast<const Job*>(command->UserCallbackData);
    due.painter->run(due, ImRect(command->ClipRect));
  };
  ImGui::GetWindowDrawList()->AddCallback(callback, &job);
  ImGui::GetWindowDrawList()->AddCallback(ImDrawCallback_ResetRenderState,
                                          nullptr);  // NOLINT(performance-no-int-to-ptr)
  return fraction;
}

void EffectPainter::run(const Job& job, const ImRect& clip) {
  const Pixels shown = in_framebuffer(clip);
  glScissor(shown.x, shown.y, shown.width, shown.height);
  if (job.pixel_size <= 1) {
    const Pixels view = in_framebuffer(job.rect);
    glViewport(view.x, view.y, view.width, view.height);
    mote_gl_draw_list(painter_.get(), &job.thinned->list(), job.rect.GetWidth(), job.rect.GetHeight());
    return;
  }

  const auto size = static_cast<float>(job.pixel_size);
  const ImVec2 cells{std::ceil(job.rect.GetWidth() / size), std::ceil(job.rect.GetHeight() / size)};
  const Pixels view = in_framebuffer({job.rect.Min, job.rect.Min + cells * size});
  const Pixels small{0, 0, static_cast<int>(cells.x), static_cast<int>(cells.y)};
  GLint window = 0;
  glGetIntegerv(GL_DRAW_FRAMEBUFFER_BINDING, &window);
  glDisable(GL_SCISSOR_TEST);
  coarse_.begin(small.width, small.height, {});
  glBindFramebuffer(GL_READ_FRAMEBUFFER, window);
  blit(view, small);
  mote_gl_draw_list(painter_.get(), &job.thinned->list(), cells.x * size, cells.y * size);
  glBindFramebuffer(GL_READ_FRAMEBUFFER, coarse_.framebuffer());
  glBindFramebuffer(GL_DRAW_FRAMEBUFFER, window);
  glEnable(GL_SCISSOR_TEST);
  blit(small, view);
  glBindFramebuffer(GL_FRAMEBUFFER, window);
}

}  // namespace mote::ui
