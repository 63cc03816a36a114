add_executable(worldjar-cli)
worldjar_add_folders(worldjar-cli cli)
target_link_libraries(worldjar-cli PRIVATE Worldjar::Core)
