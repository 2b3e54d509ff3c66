# The two programs that utils/bench needs. They are not installed.
foreach(name IN ITEMS measure scan)
  add_executable(hiplift-bench-${name} ${name}.c)
  set_target_properties(hiplift-bench-${name} PROPERTIES
    OUTPUT_NAME ${name} RUNTIME_OUTPUT_DIRECTORY .)
endforeach()
target_link_libraries(hiplift-bench-scan PRIVATE hiplift-support)
