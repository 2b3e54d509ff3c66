# The parsers stand apart so that the fuzzer can link them.
add_library(hiplift-command-lines STATIC gcc.c list.c nvcc.c quoting.c request.c)
target_include_directories(hiplift-command-lines PUBLIC .)
target_link_libraries(hiplift-command-lines PUBLIC hiplift-support)

add_executable(hiplift-nvcc
  ccache.c compile.c dependencies.c device_link.c libraries.c main.c observe.c rocm.c steps.c
  system.c toolkit.c)
target_link_libraries(hiplift-nvcc PRIVATE hiplift-command-lines)
target_compile_definitions(hiplift-nvcc PRIVATE
  HIPLIFT_VERSION="${PROJECT_VERSION}"
  HIPLIFT_CLANG_VERSION=${HIPLIFT_CLANG_VERSION}
  HIPLIFT_LLVM_BIN="${HIPLIFT_LLVM_ROOT}/bin"
  HIPLIFT_MULTIARCH="${CMAKE_LIBRARY_ARCHITECTURE}")
install(TARGETS hiplift-nvcc DESTINATION bin)

file(MAKE_DIRECTORY ${CMAKE_RUNTIME_OUTPUT_DIRECTORY})
foreach(name hiplift-cc hiplift-c++)
  file(CREATE_LINK hiplift-nvcc ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/${name} SYMBOLIC)
  install(FILES ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/${name} DESTINATION bin)
endforeach()
