// A user of the editor without its window.
#pragma once

#include "editor/document/export_actions.h"
#include "editor/document/file_actions.h"
#include "editor/document/part_actions.h"
#include "editor/document/watch.h"
#include "tests/support/support.h"

namespace mote::test {

inline void answer(Workspace& workspace, const std::string& label) {
  ASSERT_TRUE(workspace.question);
  const Question question = *std::exchange(workspace.question, {});
  const auto found = std::ranges::find(question.answers, label, &Question::Answer::label);
  ASSERT_NE(found, question.answers.end()) << question.title;
  if (found->action) found->action();
  workspace.finish_task(true);
}

/// In the file dialog that is open.
inline void choose_path(Workspace& workspace, const Path& path) {
  const FileRequest request = std::exchange(workspace.file_request, {}).value();
  workspace.attempt([&] { request.then(path, request.option); });
  workspace.finish_task(true);
}

inline void set_rate(Workspace& workspace, float rate) {
  workspace.edit("Rate", [&](Effect& effect) { effect.emitters[0].emission.rate = rate; });
  workspace.document().end_gesture();
}

inline std::string error_shown(const Workspace& workspace) {
  return workspace.notice && workspace.notice->is_error ? workspace.notice->text : "";
}

}  // namespace mote::test
