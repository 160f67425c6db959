#include "app/commands/commands.h"

#include "app/report.h"

bool command_replay(const Options *options, Error *error) {
    // A bad file is refused before any window opens.
    Replay *replay = replay_load(options->file, error);
    if (!replay) {
        return false;
    }
    if (options->json) {
        report_print(report_replay(replay), true);
    }
    replay_free(replay);
    return options->json || command_play(options, error);
}
