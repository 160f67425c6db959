# Everything comes from system packages; tools/setup.sh lists them.
find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
pkg_check_modules(Bullet REQUIRED IMPORTED_TARGET bullet)
pkg_check_modules(cglm REQUIRED IMPORTED_TARGET cglm)
pkg_check_modules(cJSON REQUIRED IMPORTED_TARGET libcjson)
pkg_check_modules(SDL2 REQUIRED IMPORTED_TARGET sdl2)
pkg_check_modules(sodium REQUIRED IMPORTED_TARGET libsodium)
pkg_check_modules(stb REQUIRED IMPORTED_TARGET stb)
find_path(INTER_FONT_DIR Inter-Medium.otf PATHS /usr/share/fonts PATH_SUFFIXES opentype/inter inter REQUIRED)

find_program(GLAD_PROGRAM glad REQUIRED)
set(glad_dir ${PROJECT_BINARY_DIR}/glad)
add_custom_command(
    OUTPUT ${glad_dir}/src/gl.c ${glad_dir}/include/glad/gl.h
    COMMAND ${GLAD_PROGRAM} --quiet --reproducible --api gl:core=3.3 --extensions GL_KHR_debug
            --out-path ${glad_dir} c
    COMMENT "Generating the OpenGL 3.3 loader")
add_library(glad STATIC ${glad_dir}/src/gl.c)
target_include_directories(glad SYSTEM PUBLIC ${glad_dir}/include)
