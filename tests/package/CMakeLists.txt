# A game in C that takes the runtime from an installation or, given MOTE_URL, from git.
cmake_minimum_required(VERSION 3.21)
project(game LANGUAGES C CXX)

if(MOTE_URL)
  include(FetchContent)
  FetchContent_Declare(mote GIT_REPOSITORY "${MOTE_URL}" GIT_TAG "${MOTE_TAG}")
  FetchContent_MakeAvailable(mote)
else()
  find_package(mote 0.1 REQUIRED COMPONENTS sdl gl)
endif()

add_executable(game game.c)
target_link_libraries(game PRIVATE mote::core $<TARGET_NAME_IF_EXISTS:mote::sdl> $<TARGET_NAME_IF_EXISTS:mote::gl>)
