# mote_editor is authoring without a user interface; only mote_ui sees Dear ImGui.
file(GLOB sources CONFIGURE_DEPENDS
  effect/*.cpp files/*.cpp xml/*.cpp document/*.cpp import/*.cpp export/*.cpp bake/*.cpp preview/*.cpp)
add_library(mote_editor STATIC ${sources})
target_include_directories(mote_editor PUBLIC "${PROJECT_SOURCE_DIR}")
target_include_directories(mote_editor SYSTEM PRIVATE "${STB_INCLUDE_DIR}")
target_link_libraries(mote_editor
  PUBLIC mote::core mote::gl mote::sdl fmt::fmt PkgConfig::EPOXY
  PRIVATE nlohmann_json::nlohmann_json TBB::tbb hwy::hwy PkgConfig::CODECS ZLIB::ZLIB TIFF::CXX TIFF::TIFF GIF::GIF
    Iconv::Iconv Threads::Threads)
mote_kernels(${sources})
# The rasteriser is built as the runtime's kernels are.
set_source_files_properties(bake/shade.cpp bake/raster.cpp PROPERTIES
  COMPILE_OPTIONS "$<TARGET_PROPERTY:mote_core,COMPILE_OPTIONS>;$<$<AND:$<CONFIG:Release>,$<NOT:$<CXX_COMPILER_ID:MSVC>>>:-O3>")
target_compile_definitions(mote_editor PRIVATE "$<TARGET_PROPERTY:mote_core,COMPILE_DEFINITIONS>")

file(GLOB_RECURSE runtime CONFIGURE_DEPENDS RELATIVE "${PROJECT_SOURCE_DIR}"
  "${PROJECT_SOURCE_DIR}/core/*.cpp" "${PROJECT_SOURCE_DIR}/core/*.h" "${PROJECT_SOURCE_DIR}/core/*.hpp")
set(project_files)
foreach(file IN LISTS runtime ITEMS core/CMakeLists.txt LICENSE)
  list(APPEND project_files "mote/${file}=${PROJECT_SOURCE_DIR}/${file}")
endforeach()
foreach(file CMakeLists.txt README.md main.cpp vcpkg.json)
  list(APPEND project_files "${file}=${CMAKE_CURRENT_SOURCE_DIR}/export/starter/${file}")
endforeach()
mote_embed(mote_editor sdl2_project_files ${project_files})

set(project_files)
foreach(file README.md main.lua mote.lua)
  list(APPEND project_files "${file}=${CMAKE_CURRENT_SOURCE_DIR}/export/love/${file}")
endforeach()
mote_embed(mote_editor love_project_files ${project_files})

set(font_folders /usr/share/fonts /usr/local/share/fonts ~/.local/share/fonts /Library/Fonts ~/Library/Fonts)
set(font_suffixes opentype/inter truetype/fork-awesome inter rsms-inter-fonts forkawesome TTF OTF)
find_file(MOTE_TEXT_FONT NAMES Inter-Regular.otf Inter-Regular.ttf PATHS ${font_folders} PATH_SUFFIXES ${font_suffixes} REQUIRED)
find_file(MOTE_BOLD_FONT NAMES Inter-SemiBold.otf Inter-SemiBold.ttf PATHS ${font_folders} PATH_SUFFIXES ${font_suffixes} REQUIRED)
find_file(MOTE_ICON_FONT NAMES forkawesome-webfont.ttf PATHS ${font_folders} PATH_SUFFIXES ${font_suffixes} REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS ui/*.cpp)
add_library(mote_ui STATIC ${sources})
target_link_libraries(mote_ui PUBLIC mote_editor PRIVATE mote_imgui)
mote_embed(mote_ui font_files "text=${MOTE_TEXT_FONT}" "bold=${MOTE_BOLD_FONT}" "icons=${MOTE_ICON_FONT}")
