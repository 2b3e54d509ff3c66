add_subdirectory(tablegen)
if(TARGET hiplift-engine)
  add_subdirectory(command)
endif()
