#include "editor/ui/probe.h"

namespace mote::ui {
namespace {

Probes* recording = nullptr;
std::string scopes;

}  // namespace

void record_probes_into(Probes* probes) { recording = probes; }

void probe(std::string_view name) { probe(name, {ImGui::GetItemRectMin(), ImGui::GetItemRectMax()}); }

void probe(std::string_view name, const ImRect& rect) {
  if (recording != nullptr)
    (*recording)[scopes + std::string(name)] = {rect, ImGui::GetCurrentWindow()->ClipRect};
}

Scope::Scope(std::string_view name) : length_(scopes.size()) {
  ImGui::PushID(name.data(), name.data() + name.size());
  scopes.append(name) += '/';
}

Scope::~Scope() {
  scopes.resize(length_);
  ImGui::PopID();
}

}  // namespace mote::ui
