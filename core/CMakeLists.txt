# Mote's runtime: mote::core, and the renderers mote::sdl and mote::gl.
# This folder stands alone; `mote export` copies it into a game as it is.
cmake_minimum_required(VERSION 3.20)
project(mote_runtime LANGUAGES CXX)

if(NOT TARGET SDL2::SDL2)
  find_package(SDL2 CONFIG QUIET)
endif()
if(TARGET SDL2::SDL2)
  set(has_sdl ON)
endif()
option(MOTE_SDL "Build mote::sdl, which draws with an SDL_Renderer" ${has_sdl})
option(MOTE_GL "Build mote::gl, which draws with OpenGL 3.3 through libepoxy" OFF)

# A game that has its own copy of either names it first, and then there is only that one.
if(NOT TARGET hwy::hwy)
  find_package(hwy CONFIG REQUIRED)
endif()
if(NOT TARGET pugixml::pugixml)
  find_package(pugixml CONFIG REQUIRED)
endif()
find_path(STB_INCLUDE_DIR stb_image.h PATH_SUFFIXES stb REQUIRED)

# Sources include each other as "core/...". Games see only include/.
get_filename_component(source_root "${CMAKE_CURRENT_SOURCE_DIR}" DIRECTORY)

# By default 32-bit x86 computes with the x87's longer numbers, which round differently.
include(CheckCXXSymbolExists)
check_cxx_symbol_exists(__i386__ cstddef rounds_on_x87)

function(mote_runtime_library name)
  add_library(mote_${name} STATIC ${ARGN})
  add_library(mote::${name} ALIAS mote_${name})
  target_include_directories(mote_${name} PUBLIC "$<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>" PRIVATE "${source_root}")
  target_compile_features(mote_${name} PRIVATE cxx_std_20)
  set_target_properties(mote_${name} PROPERTIES POSITION_INDEPENDENT_CODE ON EXPORT_NAME ${name})
  # The same bits on every machine, whatever flags the game is built with.
  if(MSVC)
    target_compile_options(mote_${name} PRIVATE /fp:precise /utf-8)
  else()
    target_compile_options(mote_${name} PRIVATE
      -fno-fast-math -ffp-contract=off -fno-math-errno -fno-semantic-interposition $<$<CONFIG:>:-O2>)
    if(rounds_on_x87)
      target_compile_options(mote_${name} PRIVATE -msse2 -mfpmath=sse)
    endif()
  endif()
endfunction()

# Highway includes a kernel's file once for each instruction set, so a unity build must leave it alone.
function(mote_kernels)
  foreach(source IN LISTS ARGN)
    file(STRINGS "${source}" includes_itself REGEX "hwy/foreach_target.h")
    if(includes_itself)
      set_source_files_properties("${source}" PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
    endif()
  endforeach()
endfunction()

file(GLOB sources CONFIGURE_DEPENDS effect/*.cpp xml/*.cpp compile/*.cpp sim/*.cpp draw/*.cpp world/*.cpp)
mote_runtime_library(core ${sources})
mote_kernels(${sources})
target_link_libraries(mote_core PRIVATE hwy::hwy pugixml::pugixml)
target_include_directories(mote_core SYSTEM PRIVATE "${STB_INCLUDE_DIR}")
# The kernels keep vectors in structs, which scalable vectors forbid; SSSE3 is not worth its build time; and
# Highway 1.0 does not compile for a game whose -march implies AVX3_DL.
target_compile_definitions(mote_core PRIVATE
  "HWY_DISABLED_TARGETS=(HWY_SSSE3|HWY_AVX3_DL|HWY_SVE|HWY_SVE2|HWY_SVE_256|HWY_SVE2_128|HWY_RVV)")
# That leaves NEON on ARM. Choosing it at run time would have GCC refuse to inline those structs' constructors.
target_compile_definitions(mote_core PRIVATE TOOLCHAIN_MISS_SYS_AUXV_H)

if(MOTE_SDL)
  if(NOT TARGET SDL2::SDL2)
    find_package(SDL2 CONFIG REQUIRED)
  endif()
  mote_runtime_library(sdl render/sdl.cpp)
  target_link_libraries(mote_sdl PUBLIC mote::core SDL2::SDL2)
endif()

if(MOTE_GL)
  find_package(PkgConfig REQUIRED)
  pkg_check_modules(EPOXY REQUIRED IMPORTED_TARGET GLOBAL epoxy)
  mote_runtime_library(gl render/gl.cpp)
  target_link_libraries(mote_gl PUBLIC mote::core PRIVATE PkgConfig::EPOXY)
endif()
