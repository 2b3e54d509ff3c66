# Copies the headers that translated programs include into the build tree, beside the generated ones.
file(GLOB_RECURSE helpers CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} hiplift/*.h)
set(copies)
foreach(header IN LISTS helpers ITEMS hiplift.h)
  add_custom_command(OUTPUT ${header} DEPENDS ${CMAKE_CURRENT_SOURCE_DIR}/${header}
    COMMAND ${CMAKE_COMMAND} -E copy ${CMAKE_CURRENT_SOURCE_DIR}/${header} ${header}
    COMMENT "" VERBATIM)
  list(APPEND copies ${CMAKE_CURRENT_BINARY_DIR}/${header})
endforeach()
add_custom_target(hiplift-headers ALL DEPENDS ${copies})
install(DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/hiplift DESTINATION include)
install(FILES hiplift.h DESTINATION include)
