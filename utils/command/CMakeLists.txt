find_package(Threads REQUIRED)
# The archive spares each start a shared library, and the installed command a dependency.
find_library(HIPLIFT_JANSSON NAMES libjansson.a jansson REQUIRED DOC "From libjansson-dev")

# Turns the page's style and script into the initialisers of C arrays.
foreach(part IN ITEMS page.css page.js)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS report/${part})
  file(READ report/${part} bytes HEX)
  string(REGEX REPLACE "(..)" "0x\\1," bytes "${bytes}")
  file(CONFIGURE OUTPUT ${part}.inc CONTENT "${bytes}0\n")
endforeach()

add_library(hiplift-command-help OBJECT console.c help.c)
target_compile_definitions(hiplift-command-help PUBLIC COMMAND_VERSION="${PROJECT_VERSION}")
target_link_libraries(hiplift-command-help PUBLIC hiplift-support)

add_executable(hiplift-command
  arguments.c backup.c csv.c database.c explain.c finding.c job.c main.c output.c plan.c pool.c
  run.c selection.c walk.c report/html.c report/json.c report/report.c)
set_target_properties(hiplift-command PROPERTIES OUTPUT_NAME hiplift)
target_include_directories(hiplift-command PRIVATE . ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(hiplift-command PRIVATE
  hiplift-command-help ${HIPLIFT_JANSSON} Threads::Threads)
add_dependencies(hiplift-command hiplift-headers)
install(TARGETS hiplift-command DESTINATION bin)

add_executable(hiplift-make-manual make_manual.c)
set_target_properties(hiplift-make-manual PROPERTIES RUNTIME_OUTPUT_DIRECTORY .)
target_link_libraries(hiplift-make-manual PRIVATE hiplift-command-help)
set(manual ${PROJECT_BINARY_DIR}/share/man/man1/hiplift.1)
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/share/man/man1)
add_custom_command(OUTPUT ${manual} DEPENDS hiplift-make-manual hiplift.1.in
  COMMAND hiplift-make-manual ${CMAKE_CURRENT_SOURCE_DIR}/hiplift.1.in > ${manual} VERBATIM)
add_custom_target(hiplift-manual ALL DEPENDS ${manual})
install(FILES ${manual} DESTINATION share/man/man1)
