cmake_minimum_required(VERSION 3.25)
project(hiplift VERSION 0.1.0 LANGUAGES C CXX
  DESCRIPTION "Translates CUDA to HIP during a normal compile")

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "The build type" FORCE)
endif()
set(CMAKE_C_STANDARD 11)
set(CMAKE_CXX_STANDARD 17)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
add_compile_options(-Wall -Wextra)

# The build tree has the layout of an installation, so each part finds the others relative to itself.
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
set(CMAKE_LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)
set(CMAKE_ARCHIVE_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)

set(HIPLIFT_CLANG_VERSION 22 CACHE STRING "The major version of the Clang that loads the plugin")
set_property(CACHE HIPLIFT_CLANG_VERSION PROPERTY STRINGS 19 22)
if(NOT HIPLIFT_LLVM_ROOT)
  set(HIPLIFT_LLVM_ROOT /usr/lib/llvm-${HIPLIFT_CLANG_VERSION})
endif()

add_subdirectory(include)
add_subdirectory(plugin)
add_subdirectory(utils)
add_subdirectory(test)
