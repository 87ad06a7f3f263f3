find_package(GTest CONFIG REQUIRED)
find_package(pugixml CONFIG REQUIRED)
find_package(rapidcheck CONFIG REQUIRED)
include(GoogleTest)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS support/*.cpp core/*.cpp core/*.c editor/*.cpp app/*.cpp)
add_executable(mote_tests ${sources})
set_target_properties(mote_tests PROPERTIES C_STANDARD 99 C_EXTENSIONS OFF)
target_link_libraries(mote_tests PRIVATE
  mote_ui mote_imgui hwy::hwy nlohmann_json::nlohmann_json GTest::gtest GTest::gmock rapidcheck
  pugixml::pugixml)
target_compile_definitions(mote_tests PRIVATE
  MOTE_SOURCE_DIR="${PROJECT_SOURCE_DIR}" MOTE_BINARY_DIR="${PROJECT_BINARY_DIR}" CMAKE_PROGRAM="${CMAKE_COMMAND}")
# The time of a test goes into the libraries, so optimising the tests themselves only slows the build.
target_compile_options(mote_tests PRIVATE $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O0>)
file(GLOB other_runtimes editor/import/*_runtime.cpp editor/import/likeness_test.cpp)
set_source_files_properties(${other_runtimes} PROPERTIES COMPILE_OPTIONS $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O1>)
add_dependencies(mote_tests mote draw_atlas)
gtest_discover_tests(mote_tests DISCOVERY_MODE PRE_TEST PROPERTIES TIMEOUT 600)

file(GLOB sources CONFIGURE_DEPENDS bench/*.cpp)
add_executable(mote_bench ${sources} support/allocations.cpp)
target_link_libraries(mote_bench PRIVATE mote_ui)
target_compile_definitions(mote_bench PRIVATE MOTE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

# Built here too, so that warnings and linters see it.
add_library(starter_game OBJECT "${PROJECT_SOURCE_DIR}/editor/export/starter/main.cpp")
target_link_libraries(starter_game PRIVATE mote::sdl)
target_compile_definitions(starter_game PRIVATE PROJECT_FOLDER=".")
