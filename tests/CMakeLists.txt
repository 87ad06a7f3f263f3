find_package(GTest CONFIG REQUIRED)
find_package(rapidcheck CONFIG REQUIRED)
include(GoogleTest)
add_compile_definitions(MOTE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

file(GLOB_RECURSE sources CONFIGURE_DEPENDS support/*.cpp core/*.cpp core/*.c pins/*.cpp editor/*.cpp app/*.cpp)
add_executable(mote_tests ${sources})
set_target_properties(mote_tests PROPERTIES C_STANDARD 99 C_EXTENSIONS OFF)
target_link_libraries(mote_tests PRIVATE
  mote_ui mote_imgui hwy::hwy nlohmann_json::nlohmann_json GTest::gtest GTest::gmock rapidcheck
  pugixml::pugixml ZLIB::ZLIB)
target_compile_definitions(mote_tests PRIVATE MOTE_BINARY_DIR="${PROJECT_BINARY_DIR}" CMAKE_PROGRAM="${CMAKE_COMMAND}")
# The time of a test goes into the libraries, so optimising the tests themselves only slows the build.
target_compile_options(mote_tests PRIVATE $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O0>)
set_source_files_properties(editor/import/statistics.cpp PROPERTIES COMPILE_OPTIONS $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O1>)
add_dependencies(mote_tests mote draw_atlas)
gtest_discover_tests(mote_tests DISCOVERY_MODE PRE_TEST PROPERTIES TIMEOUT 600)

set_source_files_properties(pins/scenes.cpp PROPERTIES COMPILE_OPTIONS $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O1>)

add_executable(mote_thread_tests threads/threads_test.cpp)
target_link_libraries(mote_thread_tests PRIVATE mote_editor GTest::gtest_main)
gtest_discover_tests(mote_thread_tests DISCOVERY_MODE PRE_TEST)

if(MOTE_SANITIZE MATCHES address)
  target_sources(mote PRIVATE keep_drivers.c)
  target_sources(mote_tests PRIVATE keep_drivers.c)
endif()
if(MOTE_SANITIZE MATCHES fuzzer)
  add_executable(mote_fuzz fuzz/fuzz.cpp)
  target_link_libraries(mote_fuzz PRIVATE mote_editor)
  target_link_options(mote_fuzz PRIVATE -fsanitize=fuzzer)
endif()

file(GLOB sources CONFIGURE_DEPENDS bench/*.cpp)
add_executable(mote_bench ${sources} support/allocations.cpp)
set_source_files_properties(support/allocations.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_link_libraries(mote_bench PRIVATE mote_ui)

# Programs that other projects build are compiled here too, so that warnings and linters see them.
add_library(other_programs OBJECT
  "${PROJECT_SOURCE_DIR}/editor/export/starter/main.cpp" fuzz/fuzz.cpp portability/main.cpp package/game.c)
set_target_properties(other_programs PROPERTIES UNITY_BUILD OFF)
target_link_libraries(other_programs PRIVATE mote_editor hwy::hwy)
target_compile_definitions(other_programs PRIVATE PROJECT_FOLDER=".")
