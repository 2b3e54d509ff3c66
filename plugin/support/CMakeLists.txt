# What the plugin, the command and the drivers share: everything around the engine that touches
# options or files.
add_library(hiplift-support STATIC
  files.c helpers.c includes.c options.c paths.c problem.c statistics.c words.c)
target_include_directories(hiplift-support PUBLIC .. ${PROJECT_SOURCE_DIR}/include)
target_compile_definitions(hiplift-support PUBLIC $<$<COMPILE_LANGUAGE:C>:_GNU_SOURCE>)
target_link_libraries(hiplift-support PUBLIC hiplift-engine)
