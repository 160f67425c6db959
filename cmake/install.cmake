# The executable, and what a desktop needs to offer it.
include(GNUInstallDirs)

set(man_page ${PROJECT_BINARY_DIR}/nightshift.6)
add_custom_command(
    OUTPUT ${man_page}
    COMMAND ${CMAKE_COMMAND} -Dgame=$<TARGET_FILE:nightshift> -Dversion=${PROJECT_VERSION} -Dpage=${man_page}
            -Dtemplate=${PROJECT_SOURCE_DIR}/desktop/nightshift.6.in -P ${CMAKE_CURRENT_LIST_DIR}/man_page.cmake
    DEPENDS nightshift desktop/nightshift.6.in ${CMAKE_CURRENT_LIST_DIR}/man_page.cmake)
add_custom_target(man_page ALL DEPENDS ${man_page})

# All that is installed.
add_custom_target(programs)
add_dependencies(programs nightshift man_page)
if(TARGET nightshift-compile)
    add_dependencies(programs nightshift-compile)
endif()

install(TARGETS nightshift)
install(FILES ${man_page} DESTINATION ${CMAKE_INSTALL_MANDIR}/man6)
install(FILES desktop/nightshift.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES assets/textures/icon.png RENAME nightshift.png
        DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/256x256/apps)
install(FILES LICENSE DESTINATION ${CMAKE_INSTALL_DOCDIR})
