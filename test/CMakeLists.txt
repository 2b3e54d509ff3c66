# `cmake --build build --target check` builds everything and runs the lit suite.
# Debian's Python comes first, since it alone sees the modules that Debian's packages install.
find_program(HIPLIFT_PYTHON python3 HINTS /usr/bin)
find_file(HIPLIFT_LIT NAMES lit.py lit NO_DEFAULT_PATH
  PATHS ${HIPLIFT_LLVM_ROOT}/bin ${HIPLIFT_LLVM_ROOT}/build/utils/lit)
configure_file(lit.site.cfg.py.in lit.site.cfg.py @ONLY)

add_custom_target(check
  COMMAND ${CMAKE_COMMAND} --build ${PROJECT_BINARY_DIR}
  COMMAND ${HIPLIFT_PYTHON} ${HIPLIFT_LIT} -sv ${CMAKE_CURRENT_BINARY_DIR}
  USES_TERMINAL VERBATIM)

add_subdirectory(wavesim)
add_subdirectory(engine)
add_subdirectory(fuzz)
