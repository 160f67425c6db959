#include "app/commands/commands.h"
#include "os/file.h"
#include "os/process.h"

#include <stdio.h>

enum { EXIT_OK, EXIT_FAILED, EXIT_USAGE };

static bool (*const commands[VERB_COUNT])(const Options *options, Error *error) = {
    [VERB_MENU] = command_play,
    [VERB_PLAY] = command_play,
    [VERB_TRACK] = command_track,
    [VERB_SIMULATE] = command_simulate,
    [VERB_SCREENSHOT] = command_screenshot,
    [VERB_BENCH] = command_bench,
    [VERB_SERVER] = command_server,
    [VERB_JOIN] = command_join,
    [VERB_SERVERS] = command_servers,
    [VERB_EDIT] = command_play,
    [VERB_REPLAY] = command_replay,
};

// A replay is written last of all, which is too late to hear that it cannot be.
static bool run_command(const Options *options, Error *error) {
    return (!options->record_path || file_check_save(options->record_path, error)) &&
           commands[options->verb](options, error);
}

int main(int argc, char **argv) {
    process_catch_stop_requests();
    Options options;
    Error error;
    if (!options_parse(&options, argc, argv, &error)) {
        log_line("%s (see nightshift --help)", error.message);
        return EXIT_USAGE;
    }
    if (options.help) {
        options_print_help(options.verb);
    } else if (options.version) {
        puts(options.json ? "{\"version\":\"" NIGHTSHIFT_VERSION "\"}" : "nightshift " NIGHTSHIFT_VERSION);
    } else if (!run_command(&options, &error)) {
        log_line("%s", error.message);
        return EXIT_FAILED;
    }
    if (fflush(stdout) != 0 || ferror(stdout)) {
        log_line("cannot write the result to standard output");
        return EXIT_FAILED;
    }
    return EXIT_OK;
}
