# The runtime and its two libraries from source, for any target. `run` beside this file drives it.
cmake_minimum_required(VERSION 3.21)
project(mote_portability LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
add_library(pugixml STATIC "${PUGIXML_SOURCE}/src/pugixml.cpp")
target_include_directories(pugixml SYSTEM PUBLIC "${PUGIXML_SOURCE}/src")
add_library(pugixml::pugixml ALIAS pugixml)
add_library(hwy STATIC "${HIGHWAY_SOURCE}/hwy/targets.cc" "${HIGHWAY_SOURCE}/hwy/per_target.cc")
target_include_directories(hwy SYSTEM PUBLIC "${HIGHWAY_SOURCE}")
target_compile_definitions(hwy PUBLIC HWY_STATIC_DEFINE)
add_library(hwy::hwy ALIAS hwy)

set(MOTE_SDL OFF)
add_subdirectory(../../core core)
add_executable(pinned main.cpp)
target_include_directories(pinned PRIVATE ../..)
target_link_libraries(pinned PRIVATE mote::core hwy)
