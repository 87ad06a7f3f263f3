#pragma once

#include "editor/ui/context.h"

namespace mote::ui {

/// Answers the workspace's request for a file or folder.
class FileDialog {
 public:
  void draw(Context& context);

 private:
  struct Entry {
    bool is_file;
    std::string sort_key;
    std::string name;
  };

  void begin(const FileRequest& request);
  void enter(const Path& folder, FileRequest::Kind kind);
  void draw_places(const Workspace& workspace, FileRequest::Kind kind);
  bool draw_entries(FileRequest::Kind kind);
  void accept(Workspace& workspace);

  bool open_ = false;
  bool focus_name_ = false;
  Path folder_;
  std::string name_;
  std::vector<Entry> entries_;
};

}  // namespace mote::ui
