find_package(Clang REQUIRED CONFIG PATHS ${HIPLIFT_LLVM_ROOT}/lib/cmake/clang NO_DEFAULT_PATH)
if(NOT LLVM_VERSION_MAJOR EQUAL HIPLIFT_CLANG_VERSION)
  message(FATAL_ERROR "${Clang_DIR} is Clang ${LLVM_VERSION_MAJOR}, and HIPLIFT_CLANG_VERSION is "
    "${HIPLIFT_CLANG_VERSION}. Use a new build folder for each version.")
endif()

set(core branches.cpp dependencies.cpp engine_findings.cpp export.cpp file_system.cpp
  host_condition.cpp origins.cpp pass.cpp plugin.cpp reporter.cpp retarget.cpp session.cpp
  source.cpp sources.cpp)
file(GLOB checks CONFIGURE_DEPENDS checks/*.cpp)

# The plugin links no Clang library: the compiler that loads it supplies them.
add_library(hiplift-plugin MODULE ${core} ${checks})
target_include_directories(hiplift-plugin PRIVATE .)
target_include_directories(hiplift-plugin SYSTEM PRIVATE ${CLANG_INCLUDE_DIRS} ${LLVM_INCLUDE_DIRS})
target_link_libraries(hiplift-plugin PRIVATE hiplift-support ${CMAKE_DL_LIBS})
target_link_options(hiplift-plugin PRIVATE LINKER:--exclude-libs,ALL)
add_dependencies(hiplift-plugin hiplift-headers)

# Clang's headers take most of the compile time, so they are read only twice; the time that the
# plugin itself takes is the engine's.
target_compile_options(hiplift-plugin PRIVATE -fno-rtti -fno-exceptions $<$<CONFIG:Release>:-O1>)
set_source_files_properties(${core} PROPERTIES UNITY_GROUP core)
set_source_files_properties(${checks} PROPERTIES UNITY_GROUP checks)
set_target_properties(hiplift-plugin PROPERTIES OUTPUT_NAME hiplift PREFIX ""
  UNITY_BUILD ON UNITY_BUILD_MODE GROUP CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON)

foreach(file hiplift.cfg start.h)
  configure_file(${file} ${PROJECT_BINARY_DIR}/share/hiplift/${file} COPYONLY)
endforeach()
install(TARGETS hiplift-plugin LIBRARY DESTINATION lib)
install(FILES hiplift.cfg start.h DESTINATION share/hiplift)
