# `cmake --build BUILD --target textures` remakes assets/textures.
add_executable(make_textures main.c clouds.c icon.c patterns.c plants.c surfaces.c)
target_link_libraries(make_textures PRIVATE render warnings)
add_custom_target(textures COMMAND make_textures ${PROJECT_SOURCE_DIR}/assets/textures)
