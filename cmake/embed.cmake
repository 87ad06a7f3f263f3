# mote_embed(TARGET FUNCTION NAME=PATH...) compiles files into a target. FUNCTION, which
# editor/embedded.h declares, lists them. This file is also the script that writes the source.
if(NOT CMAKE_SCRIPT_MODE_FILE)
  function(mote_embed target function)
    set(output "${CMAKE_CURRENT_BINARY_DIR}/${function}.cpp")
    list(TRANSFORM ARGN REPLACE "^[^=]*=(.*)" "\\1" OUTPUT_VARIABLE paths)
    file(CONFIGURE OUTPUT "${output}.list" CONTENT "${ARGN}" @ONLY)
    add_custom_command(OUTPUT "${output}"
      COMMAND "${CMAKE_COMMAND}" "-DFUNCTION=${function}" "-DOUTPUT=${output}" -P "${CMAKE_CURRENT_FUNCTION_LIST_FILE}"
      DEPENDS ${paths} "${output}.list" "${CMAKE_CURRENT_FUNCTION_LIST_FILE}" VERBATIM)
    target_sources(${target} PRIVATE "${output}")
    set_source_files_properties("${output}" PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
  endfunction()
  return()
endif()

file(READ "${OUTPUT}.list" entries)
file(WRITE "${OUTPUT}" "#include \"editor/embedded.h\"\n")
set(index 0)
foreach(entry IN LISTS entries)
  string(REGEX MATCH "^([^=]*)=(.*)" entry "${entry}")
  string(APPEND rows "  {\"${CMAKE_MATCH_1}\", {reinterpret_cast<const char*>(k${index}), sizeof k${index}}},\n")
  file(READ "${CMAKE_MATCH_2}" hex HEX)
  string(REGEX REPLACE "(..)" "0x\\1," hex "${hex}")
  file(APPEND "${OUTPUT}" "static const unsigned char k${index}[] = {${hex}};\n")
  math(EXPR index "${index} + 1")
endforeach()
file(APPEND "${OUTPUT}" "std::vector<mote::EmbeddedFile> mote::${FUNCTION}() {\n  return {\n${rows}  };\n}\n")
