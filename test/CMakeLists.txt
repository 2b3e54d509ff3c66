# `cmake --build build --target check` builds everything and runs the lit suite.
find_package(Python3 REQUIRED COMPONENTS Interpreter)
find_file(HIPLIFT_LIT NAMES lit lit.py NO_DEFAULT_PATH
  PATHS ${HIPLIFT_LLVM_ROOT}/bin ${HIPLIFT_LLVM_ROOT}/build/utils/lit)
configure_file(lit.site.cfg.py.in lit.site.cfg.py @ONLY)

add_custom_target(check
  COMMAND ${CMAKE_COMMAND} --build ${PROJECT_BINARY_DIR}
  COMMAND Python3::Interpreter ${HIPLIFT_LIT} -sv ${CMAKE_CURRENT_BINARY_DIR}
  USES_TERMINAL VERBATIM)

add_subdirectory(wavesim)
add_subdirectory(engine)
add_subdirectory(fuzz)
