cmake_minimum_required(VERSION 3.20)
project(game LANGUAGES CXX)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()

find_package(SDL2 CONFIG REQUIRED)
add_subdirectory(mote/core)

add_executable(game main.cpp)
target_compile_features(game PRIVATE cxx_std_17)
target_link_libraries(game PRIVATE $<TARGET_NAME_IF_EXISTS:SDL2::SDL2main> mote::sdl)
target_compile_definitions(game PRIVATE PROJECT_FOLDER="${CMAKE_CURRENT_SOURCE_DIR}")
