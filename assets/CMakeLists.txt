# `cmake --build build --target atlas` draws presets/atlas.png again.
add_executable(draw_atlas draw_atlas.cpp)
target_include_directories(draw_atlas SYSTEM PRIVATE "${STB_INCLUDE_DIR}")
target_link_libraries(draw_atlas PRIVATE mote_editor)
add_custom_target(atlas COMMAND draw_atlas "${PROJECT_SOURCE_DIR}/presets/atlas.png" VERBATIM)
