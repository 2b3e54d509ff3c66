# The simulator's runtime, which stands in for both the GPU and libamdhip64.
find_path(HIPLIFT_TEST_ROCM_INCLUDE hip/hip_runtime_api.h NO_DEFAULT_PATH
  PATHS $ENV{XDG_DATA_HOME} $ENV{HOME}/.local/share PATH_SUFFIXES hiplift/rocm/usr/include)
if(NOT HIPLIFT_TEST_ROCM_INCLUDE OR NOT CMAKE_SYSTEM_PROCESSOR STREQUAL x86_64)
  message(STATUS "Not building the tests' simulator: it needs x86-64 and the private ROCm")
  return()
endif()

file(GLOB sources CONFIGURE_DEPENDS runtime/*.c)
add_library(wavesim SHARED ${sources})
target_include_directories(wavesim SYSTEM PRIVATE ${HIPLIFT_TEST_ROCM_INCLUDE})
target_compile_definitions(wavesim PRIVATE __HIP_PLATFORM_AMD__ _GNU_SOURCE)
# Sanitizers cannot follow its fibers, and many of HIP's arguments mean nothing to it.
target_compile_options(wavesim PRIVATE -fno-sanitize=all -fno-semantic-interposition
  -Wno-unused-parameter)
target_link_options(wavesim PRIVATE -fno-sanitize=all)
target_link_libraries(wavesim PRIVATE m ${CMAKE_DL_LIBS})
set_target_properties(wavesim PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
