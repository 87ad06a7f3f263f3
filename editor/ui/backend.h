#pragma once

#include "editor/preview/window.h"
#include "editor/ui/theme.h"

namespace mote::ui {

/// An ImGui context on a window, themed for one scale. A change of scale makes a new one.
class Backend {
 public:
  Backend(const GlWindow& window, float the_scale, float the_density)
      : scale(the_scale), density(the_density) {
    ImGui::CreateContext();
    ImGui::GetIO().IniFilename = nullptr;
    apply_theme(scale, density);
    ImGui_ImplSDL2_InitForOpenGL(window.get(), window.context());
    ImGui_ImplOpenGL3_Init("#version 330 core");
  }

  Backend(const Backend&) = delete;
  Backend& operator=(const Backend&) = delete;

  ~Backend() {
    ImGui_ImplOpenGL3_Shutdown();
    ImGui_ImplSDL2_Shutdown();
    ImGui::DestroyContext();
  }

  const float scale;
  const float density;
};

}  // namespace mote::ui
