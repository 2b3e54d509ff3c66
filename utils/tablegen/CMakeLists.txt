# The support library needs the engine, which needs this program; so it takes only three files.
set(support ${PROJECT_SOURCE_DIR}/plugin/support)
add_executable(hiplift-tablegen main.c spellings.c table_source.c
  ${support}/files.c ${support}/paths.c ${support}/problem.c)
target_include_directories(hiplift-tablegen PRIVATE ${support}/..)
target_link_libraries(hiplift-tablegen PRIVATE hiplift-rules)
set_target_properties(hiplift-tablegen PROPERTIES RUNTIME_OUTPUT_DIRECTORY .)
