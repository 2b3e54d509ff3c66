add_library(hiplift-properties OBJECT properties.c)
target_link_libraries(hiplift-properties PUBLIC hiplift-engine)
target_compile_definitions(hiplift-properties PUBLIC _GNU_SOURCE)

# utils/fuzz builds these, with Clang and its sanitizers.
foreach(parser source ptx rules)
  add_executable(fuzz-${parser} EXCLUDE_FROM_ALL ${parser}.c)
  target_link_libraries(fuzz-${parser} PRIVATE hiplift-properties -fsanitize=fuzzer)
endforeach()
add_executable(fuzz-nvcc EXCLUDE_FROM_ALL nvcc.c)
target_link_libraries(fuzz-nvcc PRIVATE hiplift-command-lines -fsanitize=fuzzer)
