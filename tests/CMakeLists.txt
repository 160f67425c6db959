pkg_check_modules(cmocka REQUIRED IMPORTED_TARGET cmocka)

set(test_environment
    SDL_VIDEODRIVER=offscreen SDL_AUDIODRIVER=dummy
    MESA_GL_VERSION_OVERRIDE=3.3 MESA_GLSL_VERSION_OVERRIDE=330
    XDG_CONFIG_HOME=${CMAKE_CURRENT_BINARY_DIR}/home/config XDG_DATA_HOME=${CMAKE_CURRENT_BINARY_DIR}/home/data
    LSAN_OPTIONS=suppressions=${CMAKE_CURRENT_SOURCE_DIR}/support/leaks.supp:print_suppressions=0)

# tests/support/MODULE/ holds fixtures built on that module. A test links its own module and those fixtures
# that it names here, so tests below `platform` link without SDL or GL.
function(fixtures name)
    file(GLOB sources CONFIGURE_DEPENDS support/${name}/*.c)
    add_library(${name}_fixtures STATIC ${sources})
    target_include_directories(${name}_fixtures PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
    target_link_libraries(${name}_fixtures PUBLIC ${name} ${ARGN} PkgConfig::cmocka PRIVATE warnings)
endfunction()

fixtures(session)
fixtures(render platform)
set(compiler_test_links physics)
set(sim_test_links session_fixtures)
set(modes_test_links session_fixtures)
set(net_test_links session_fixtures)
set(bot_test_links session_fixtures)
set(replay_test_links session_fixtures)
set(editor_test_links session_fixtures)
set(session_test_links session_fixtures)
set(render_test_links render_fixtures)
set(ui_test_links render_fixtures)
set(view_test_links render_fixtures session_fixtures)
set(app_test_links render_fixtures session_fixtures)

# tests/MODULE/test_FILE.c is the cmocka program MODULE_FILE.
file(GLOB programs CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */test_*.c)
if(NOT TARGET compiler)
    list(FILTER programs EXCLUDE REGEX "^compiler/")
endif()
foreach(source ${programs})
    string(REGEX MATCH "^(.*)/test_(.*)\\.c$" _ ${source})
    set(module ${CMAKE_MATCH_1})
    set(name ${module}_${CMAKE_MATCH_2})
    add_executable(${name} ${source})
    target_include_directories(${name} PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
    target_compile_definitions(${name} PRIVATE _GNU_SOURCE FIXTURES="${CMAKE_CURRENT_SOURCE_DIR}/fixtures")
    target_link_libraries(${name} PRIVATE ${module} ${${module}_test_links} PkgConfig::cmocka warnings)
    add_test(NAME ${name} COMMAND ${name})
    set_tests_properties(${name} PROPERTIES ENVIRONMENT "${test_environment}" TIMEOUT 300 SKIP_RETURN_CODE 77)
endforeach()

# tests/scripts/test_NAME.sh is given the built game. Exit 77 means that it could not run here.
file(GLOB scripts CONFIGURE_DEPENDS scripts/test_*.sh)
foreach(script ${scripts})
    string(REGEX REPLACE "^.*/test_(.*)\\.sh$" "script_\\1" name ${script})
    add_test(NAME ${name} COMMAND bash ${script} $<TARGET_FILE:nightshift>)
    set_tests_properties(${name} PROPERTIES
        ENVIRONMENT "${test_environment}" TIMEOUT 300 SKIP_RETURN_CODE 77 LABELS "script;optimised")
endforeach()

add_test(NAME textures COMMAND make_textures --check ${PROJECT_SOURCE_DIR}/assets/textures)

get_property(layers GLOBAL PROPERTY NIGHTSHIFT_LAYERS)
add_test(NAME layers COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/layers.sh ${PROJECT_SOURCE_DIR}/src ${layers})

# tools/test runs these in the release build, with the scripts, and all others under the sanitizers, whose
# allocator would hide what app_many_races counts.
set_tests_properties(app_many_races textures layers PROPERTIES LABELS optimised)
add_custom_target(optimised_tests)
add_dependencies(optimised_tests programs app_many_races make_textures)

# Benchmarks share the tests' fixtures, and are run by hand.
add_executable(bench_reckoning bench/reckoning.c)
target_link_libraries(bench_reckoning PRIVATE session_fixtures warnings)

if(TARGET compiler)
    add_executable(bench_models bench/models.c)
    target_link_libraries(bench_models PRIVATE compiler session_fixtures warnings)
endif()

add_executable(soak_places soak/places.c)
target_link_libraries(soak_places PRIVATE session_fixtures warnings)

# tests/fuzz/NAME.c is the libFuzzer target fuzz_NAME. Other builds only compile it.
file(GLOB fuzzers CONFIGURE_DEPENDS fuzz/*.c)
add_custom_target(fuzzers)
if(NIGHTSHIFT_FUZZ)
    # Tracing comparisons finds a format's magic numbers. In arithmetic it finds nothing, and triples the time.
    foreach(module physics level sim modes bot replay)
        target_compile_options(${module} PRIVATE -fno-sanitize-coverage=trace-cmp)
    endforeach()
endif()
foreach(source ${fuzzers})
    string(REGEX REPLACE "^.*/(.*)\\.c$" "fuzz_\\1" name ${source})
    if(NIGHTSHIFT_FUZZ)
        add_executable(${name} ${source})
        target_link_options(${name} PRIVATE -fsanitize=fuzzer)
    else()
        add_library(${name} OBJECT ${source})
    endif()
    target_link_libraries(${name} PRIVATE session_fixtures replay store warnings)
    target_compile_definitions(${name} PRIVATE FIXTURES="${CMAKE_CURRENT_SOURCE_DIR}/fixtures")
    add_dependencies(fuzzers ${name})
endforeach()
