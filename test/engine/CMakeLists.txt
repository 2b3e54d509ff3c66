add_executable(seeded Inputs/seeded.c)
target_link_libraries(seeded PRIVATE hiplift-properties)
set_target_properties(seeded PROPERTIES RUNTIME_OUTPUT_DIRECTORY .)
