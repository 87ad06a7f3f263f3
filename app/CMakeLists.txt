file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(mote ${sources})
target_link_libraries(mote PRIVATE mote_ui CLI11::CLI11 nlohmann_json::nlohmann_json )
target_compile_definitions(mote PRIVATE MOTE_VERSION="${PROJECT_VERSION}")

# The editor looks for the presets beside itself.
file(GLOB presets CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/presets/*")
file(COPY ${presets} DESTINATION "${PROJECT_BINARY_DIR}/presets")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${presets})
