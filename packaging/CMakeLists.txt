# What `cmake --install` and `cpack` give: the runtime for games and, if it was built, the editor.
include(CMakePackageConfigHelpers)

set(package_folder "${CMAKE_INSTALL_LIBDIR}/cmake/mote")
file(RELATIVE_PATH pc_to_prefix "/${CMAKE_INSTALL_LIBDIR}/pkgconfig" "/")

function(install_runtime part pc_name pc_description pc_requires pc_libraries)
  if(TARGET mote_${part})
    install(TARGETS mote_${part} EXPORT mote-${part} INCLUDES DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}")
    install(EXPORT mote-${part} NAMESPACE mote:: DESTINATION "${package_folder}")
    configure_file(mote.pc.in ${pc_name}.pc @ONLY)
    install(FILES "${CMAKE_CURRENT_BINARY_DIR}/${pc_name}.pc" DESTINATION "${CMAKE_INSTALL_LIBDIR}/pkgconfig")
  endif()
endfunction()

set(standard_libraries ${CMAKE_CXX_IMPLICIT_LINK_LIBRARIES})
list(REMOVE_ITEM standard_libraries ${CMAKE_C_IMPLICIT_LINK_LIBRARIES})
list(TRANSFORM standard_libraries PREPEND -l)
list(JOIN standard_libraries " " standard_libraries)
install_runtime(core mote "Plays 2D particle effects" "libhwy pugixml" "-lmote_core ${standard_libraries}")
install_runtime(sdl mote-sdl "Draws Mote's effects with SDL_Renderer" "mote sdl2" -lmote_sdl)
install_runtime(gl mote-gl "Draws Mote's effects with OpenGL 3.3" "mote epoxy" -lmote_gl)
install(DIRECTORY "${PROJECT_SOURCE_DIR}/core/include/" TYPE INCLUDE)
write_basic_package_version_file(mote-config-version.cmake COMPATIBILITY SameMajorVersion)
install(FILES mote-config.cmake "${CMAKE_CURRENT_BINARY_DIR}/mote-config-version.cmake" DESTINATION "${package_folder}")
install(FILES "${PROJECT_SOURCE_DIR}/LICENSE" TYPE DOC RENAME copyright)

# Each entry is a name, then the folders that Debian and vcpkg keep that library's licence in.
set(licences "highway libhwy-dev highway" "pugixml libpugixml-dev pugixml" "stb libstb-dev stb")
if(MOTE_EDITOR)
  install(TARGETS mote)
  install(DIRECTORY "${PROJECT_SOURCE_DIR}/presets" DESTINATION "${CMAKE_INSTALL_DATADIR}/mote")
  install(DIRECTORY "${PROJECT_SOURCE_DIR}/docs" TYPE DOC PATTERN "*.sh" EXCLUDE)
  install(FILES "${PROJECT_SOURCE_DIR}/README.md" "${PROJECT_SOURCE_DIR}/CHANGELOG.md" TYPE DOC)
  install(FILES mote.desktop DESTINATION "${CMAKE_INSTALL_DATADIR}/applications")
  install(FILES mote.svg DESTINATION "${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps")
  list(APPEND licences
    "cli11 libcli11-dev cli11" "epoxy libepoxy-dev libepoxy" "fmt libfmt-dev fmt" "freetype libfreetype-dev freetype"
    "giflib libgif-dev giflib" "imgui libimgui-dev imgui" "leptonica libleptonica-dev leptonica"
    "muparser libmuparser-dev muparser" "nlohmann-json nlohmann-json3-dev nlohmann-json" "onetbb libtbb-dev tbb"
    "plist libplist-dev libplist" "sdl2 libsdl2-dev sdl2" "tiff libtiff-dev tiff" "webp libwebp-dev libwebp"
    "zlib zlib1g-dev zlib" "inter fonts-inter" "fork-awesome fonts-fork-awesome")
endif()
foreach(entry IN LISTS licences)
  separate_arguments(entry)
  list(POP_FRONT entry name)
  find_file(MOTE_LICENSE_${name} copyright PATHS /usr/share/doc "${VCPKG_INSTALLED_DIR}/${VCPKG_TARGET_TRIPLET}/share"
    PATH_SUFFIXES ${entry} NO_DEFAULT_PATH)
  if(MOTE_LICENSE_${name})
    file(REAL_PATH "${MOTE_LICENSE_${name}}" licence)
    install(FILES "${licence}" DESTINATION "${CMAKE_INSTALL_DOCDIR}/licenses" RENAME ${name}.txt)
  else()
    install(CODE "message(WARNING \"The licence of ${name} was not found. Set MOTE_LICENSE_${name} to it before you pass this on.\")")
  endif()
endforeach()

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The Mote authors")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "2D particle effect editor and runtime")
set(CPACK_PACKAGE_DESCRIPTION "Mote edits, imports, bakes and exports particle effects.\nGames link its runtime to play them.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION graphics)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# Loaded at run time, where dpkg-shlibdeps cannot see them.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libgl1, libegl1")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "libhwy-dev, libpugixml-dev, libstb-dev, libsdl2-dev, libepoxy-dev")
include(CPack)
