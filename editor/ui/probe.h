// Widgets record where they are, by name, so that tests can drive the real interface.
#pragma once

#include <map>
#include <string>

#include "editor/ui/imgui_compat.h"

namespace mote::ui {

struct Probed {
  ImRect rect;
  ImRect clip;  ///< What its window shows.
};

using Probes = std::map<std::string, Probed>;

/// Null, as it is unless a test sets it, records nothing.
void record_probes_into(Probes* probes);

/// Records the last item, or a rectangle, under the names of the open scopes and `name`.
void probe(std::string_view name);
void probe(std::string_view name, const ImRect& rect);

/// Scopes ImGui's ids and the names of probes alike.
class Scope {
 public:
  explicit Scope(std::string_view name);
  Scope(const Scope&) = delete;
  Scope& operator=(const Scope&) = delete;
  ~Scope();

 private:
  size_t length_;
};

}  // namespace mote::ui
