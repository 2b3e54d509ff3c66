# The stand-in for NVIDIA's toolkit, share/hiplift/cuda. Its headers are generated with the tables.
set(share ${PROJECT_BINARY_DIR}/share/hiplift)
set(toolkit ${share}/cuda)

file(MAKE_DIRECTORY ${toolkit}/bin ${toolkit}/include ${toolkit}/lib64/stubs)
file(CREATE_LINK ../../../../bin/hiplift-nvcc ${toolkit}/bin/nvcc SYMBOLIC)
file(CREATE_LINK ../../../../include/hiplift ${toolkit}/include/hiplift SYMBOLIC)
file(CREATE_LINK lib64 ${toolkit}/lib SYMBOLIC)
file(CONFIGURE OUTPUT ${toolkit}/nvvm/libdevice/README
  CONTENT "CMake takes no folder for a CUDA toolkit unless it has this one.\n")

add_executable(hiplift-bin2c bin2c.c)
target_link_libraries(hiplift-bin2c PRIVATE hiplift-support)
set_target_properties(hiplift-bin2c PROPERTIES
  OUTPUT_NAME bin2c RUNTIME_OUTPUT_DIRECTORY ${toolkit}/bin)

# Each library is a linker script. Every name is there, as CMake would take a missing one from a real
# toolkit.
function(write_libraries names script)
  string(REPLACE " " ";" names "${names}")
  foreach(name IN LISTS names)
    foreach(file lib${name}.so lib${name}.a lib${name}_static.a)
      file(CONFIGURE OUTPUT ${toolkit}/lib64/${file} CONTENT "${script}\n" @ONLY)
    endforeach()
  endforeach()
endfunction()

set(table ${PROJECT_SOURCE_DIR}/utils/driver/libraries.def)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${table})
file(STRINGS ${table} rows REGEX "^(LIBRARY|MISSING)")
foreach(row IN LISTS rows)
  if(row MATCHES "^LIBRARY\\(\"([^\"]*)\", *\"([^\"]+)\"")
    write_libraries(${CMAKE_MATCH_1} "INPUT(lib${CMAKE_MATCH_2}.so AS_NEEDED(libamdhip64.so))")
  elseif(row MATCHES "^LIBRARY\\(\"([^\"]*)\"")
    write_libraries(${CMAKE_MATCH_1} "/* ROCm needs nothing in place of @name@. */")
  elseif(row MATCHES "\"([^\"]*)\"")
    write_libraries(${CMAKE_MATCH_1} "ASSERT(0, \"ROCm has no counterpart of @name@\")")
  endif()
endforeach()
# Makefiles look for this file to decide whether there is a driver library.
file(CONFIGURE OUTPUT ${toolkit}/lib64/stubs/libcuda.so CONTENT "INPUT(../libcuda.so)\n")

foreach(file toolkit/bind toolkit/make-stub toolkit/ccache.h setup/common.sh setup/rocm)
  configure_file(../${file} ${share}/${file} COPYONLY)
endforeach()

# This runs on every build, since ROCm may have come or moved. Without one it does nothing.
add_custom_target(hiplift-toolkit ALL COMMAND hiplift-nvcc --bind-toolkit VERBATIM)
add_dependencies(hiplift-toolkit hiplift-bin2c hiplift-headers)

install(DIRECTORY ${toolkit} ${share}/toolkit ${share}/setup DESTINATION share/hiplift
  USE_SOURCE_PERMISSIONS)
# A package is for another machine, so only a plain installation is bound to this one's ROCm.
install(CODE [[
  file(REAL_PATH "$ENV{DESTDIR}${CMAKE_INSTALL_PREFIX}" root)
  execute_process(COMMAND "${root}/share/hiplift/toolkit/bind" "${root}/share/hiplift/cuda"
    COMMAND_ERROR_IS_FATAL ANY)
  if("$ENV{DESTDIR}" STREQUAL "" AND NOT root MATCHES "/_CPack_Packages/")
    execute_process(COMMAND "${root}/bin/hiplift-nvcc" --bind-toolkit COMMAND_ERROR_IS_FATAL ANY)
  endif()
]])
