# Builds `embedded_data`: every shader, asset, track and font, in the table that core/embedded.c searches.
file(GLOB_RECURSE embedded_names CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}
     ${PROJECT_SOURCE_DIR}/assets/* ${PROJECT_SOURCE_DIR}/shaders/* ${PROJECT_SOURCE_DIR}/tracks/*)
list(TRANSFORM embedded_names PREPEND ${PROJECT_SOURCE_DIR}/ OUTPUT_VARIABLE embedded_paths)
foreach(font Inter-Medium Inter-Bold InterDisplay-ExtraBoldItalic)
    list(APPEND embedded_names fonts/${font}.otf)
    list(APPEND embedded_paths ${INTER_FONT_DIR}/${font}.otf)
endforeach()

foreach(name path IN ZIP_LISTS embedded_names embedded_paths)
    string(MAKE_C_IDENTIFIER "embedded_${name}" symbol)
    string(APPEND embedded_blobs "EMBED(${symbol}, \"${path}\");\n")
    string(APPEND embedded_rows "    {\"${name}\", ${symbol}, ${symbol}_end},\n")
endforeach()

set(embedded_source ${PROJECT_BINARY_DIR}/embedded_data.c)
configure_file(${CMAKE_CURRENT_LIST_DIR}/embedded_data.c.in ${embedded_source} @ONLY)
set_source_files_properties(${embedded_source} PROPERTIES OBJECT_DEPENDS "${embedded_paths}")
add_library(embedded_data STATIC ${embedded_source})
target_include_directories(embedded_data PRIVATE ${PROJECT_SOURCE_DIR}/src)
