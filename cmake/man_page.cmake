# cmake -Dgame=EXECUTABLE -Dversion=V -Dtemplate=IN -Dpage=OUT -P man_page.cmake
# The commands and their options come from the game's own --help, so the page cannot fall behind it.
function(describe verb)
    execute_process(COMMAND ${game} ${verb} --help OUTPUT_VARIABLE help COMMAND_ERROR_IS_FATAL ANY)
    string(REPLACE "-" "\\-" help "${help}")
    string(REGEX REPLACE "^Usage: ([^\n]*)\n\n  [^\n]*  ([^\n]*)\n.*\nOptions[^\n]*\n" ".SS \"\\1\"\n\\2\n" help "${help}")
    string(REGEX REPLACE "\n  ([^ \n]+( [^ \n]+)?) +" "\n.TP\n.B \\1\n" help "${help}")
    set(commands "${commands}${help}" PARENT_SCOPE)
endfunction()

execute_process(COMMAND ${game} --help OUTPUT_VARIABLE overview COMMAND_ERROR_IS_FATAL ANY)
string(REGEX MATCHALL "\n  [a-z]+ " verbs "${overview}")
describe("")
foreach(verb ${verbs})
    string(STRIP ${verb} verb)
    describe(${verb})
endforeach()
string(STRIP "${commands}" commands)
configure_file(${template} ${page} @ONLY)
