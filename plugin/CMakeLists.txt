add_subdirectory(engine)
add_subdirectory(support)
add_subdirectory(clang)
