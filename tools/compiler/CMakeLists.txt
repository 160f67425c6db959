# nightshift-compile. It alone links Assimp, and the game is built without it where that is missing.
pkg_check_modules(assimp IMPORTED_TARGET assimp)
if(NOT assimp_FOUND)
    message(WARNING "Assimp was not found, so nightshift-compile is not built")
    return()
endif()

add_library(compiler STATIC arrange.c compiler.c files.c import.c materials.c pack.c split.c)
target_include_directories(compiler PUBLIC ${PROJECT_SOURCE_DIR}/tools)
target_compile_definitions(compiler PUBLIC _GNU_SOURCE)
target_link_libraries(compiler PUBLIC level model PRIVATE PkgConfig::assimp PkgConfig::stb warnings)

add_executable(nightshift-compile main.c)
target_link_libraries(nightshift-compile PRIVATE compiler warnings)
set_target_properties(nightshift-compile PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
include(GNUInstallDirs)
install(TARGETS nightshift-compile)
