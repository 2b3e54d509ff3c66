# The generator reads the tables with the engine's own reader, so that part is built first.
add_library(hiplift-rules OBJECT
  arena.c call_pattern.c checks.c encoding.c lexer.c map.c rule_reader.c rules.c skip.c table.c)
target_include_directories(hiplift-rules PUBLIC . ${PROJECT_SOURCE_DIR}/include)
target_compile_definitions(hiplift-rules PUBLIC _GNU_SOURCE)
target_compile_options(hiplift-rules PUBLIC -fno-semantic-interposition)

file(GLOB_RECURSE tables CONFIGURE_DEPENDS ../tables/*.rules)
add_custom_command(OUTPUT builtin_table.c
  COMMAND hiplift-tablegen builtin_table.c ${PROJECT_BINARY_DIR} ${tables}
  DEPENDS hiplift-tablegen ${tables}
  COMMENT "Generating the lookup table and the headers of CUDA's spellings" VERBATIM)

file(GLOB_RECURSE families CONFIGURE_DEPENDS rules/*.c ptx/*.c)
add_library(hiplift-translator OBJECT
  branches.c conditions.c diagnostics.c edits.c lookback.c lookup.c nolint.c rule_writer.c
  scanner.c syntax.c text.c translate.c ${families} ${CMAKE_CURRENT_BINARY_DIR}/builtin_table.c)
target_link_libraries(hiplift-translator PRIVATE hiplift-rules)

# The library is one object whose only global names are the public ones, so that the engine's short
# names cannot meet those of a program that links it.
set(objects $<TARGET_OBJECTS:hiplift-rules> $<TARGET_OBJECTS:hiplift-translator>)
add_custom_command(OUTPUT engine.o
  COMMAND ${CMAKE_LINKER} -r -o engine.o ${objects}
  COMMAND ${CMAKE_OBJCOPY} --wildcard --keep-global-symbol=hiplift_*
    --keep-global-symbol=___asan_globals_registered engine.o # AddressSanitizer has one a program.
  DEPENDS hiplift-rules hiplift-translator ${objects}
  COMMENT "Linking the engine" COMMAND_EXPAND_LISTS VERBATIM)
add_library(hiplift-engine STATIC ${CMAKE_CURRENT_BINARY_DIR}/engine.o)
target_include_directories(hiplift-engine INTERFACE ${PROJECT_SOURCE_DIR}/include)
set_target_properties(hiplift-engine PROPERTIES OUTPUT_NAME hiplift LINKER_LANGUAGE C)
install(TARGETS hiplift-engine ARCHIVE DESTINATION lib)
