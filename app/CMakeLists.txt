file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(mote ${sources})
target_link_libraries(mote PRIVATE mote_ui CLI11::CLI11 nlohmann_json::nlohmann_json)
file(RELATIVE_PATH presets_from_program "${CMAKE_INSTALL_FULL_BINDIR}" "${CMAKE_INSTALL_FULL_DATADIR}/mote/presets")
target_compile_definitions(mote PRIVATE MOTE_VERSION="${PROJECT_VERSION}" MOTE_INSTALLED_PRESETS="${presets_from_program}")
if(MSVC)
  target_sources(mote PRIVATE "${PROJECT_SOURCE_DIR}/packaging/mote.manifest")
endif()

# Until it is installed, the editor finds the presets beside itself.
file(GLOB presets CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/presets/*")
file(COPY ${presets} DESTINATION "${PROJECT_BINARY_DIR}/presets")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${presets})
