cmake_minimum_required(VERSION 3.22)
project(nightshift VERSION 0.1.0 LANGUAGES C CXX)

option(NIGHTSHIFT_TESTS "Build the tests (needs cmocka)" OFF)
option(NIGHTSHIFT_STRICT "Treat compiler warnings as errors" OFF)
option(NIGHTSHIFT_SANITIZE "Build with the address and undefined-behaviour sanitizers" OFF)
option(NIGHTSHIFT_FUZZ "Build the libFuzzer targets (needs clang and the tests)" OFF)

if(NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
# Assertions guard programmer errors and stay on in every build.
set(CMAKE_C_FLAGS_RELEASE -O2)
set(CMAKE_CXX_FLAGS_RELEASE -O2)
set(CMAKE_C_STANDARD 17)
set(CMAKE_CXX_STANDARD 17)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

# A fused multiply-add rounds differently, which would change a seed's track and break exact rewind.
add_compile_options(-ffp-contract=off -fno-math-errno)
if(NIGHTSHIFT_SANITIZE)
    # At -O2 the instrumented code takes half as long again to compile, and runs little faster.
    set(CMAKE_C_FLAGS_RELEASE -O1)
    add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all -g1)
    add_link_options(-fsanitize=address,undefined)
endif()
if(NIGHTSHIFT_FUZZ)
    add_compile_options(-fsanitize=fuzzer-no-link)
endif()

add_library(warnings INTERFACE)
target_compile_options(warnings INTERFACE
    -Wall -Wextra -Wpedantic -Wshadow -Wvla -Wformat=2 -Wfloat-conversion -Wundef -Wwrite-strings
    "$<$<COMPILE_LANGUAGE:C>:-Wstrict-prototypes;-Wmissing-prototypes>"
    $<$<BOOL:${NIGHTSHIFT_STRICT}>:-Werror>)

include(cmake/dependencies.cmake)
include(cmake/embed.cmake)
add_subdirectory(src)
add_subdirectory(tools/compiler)
add_subdirectory(tools/textures)
include(cmake/install.cmake)

if(NIGHTSHIFT_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
