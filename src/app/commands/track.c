#include "app/commands/commands.h"

bool command_track(const Options *options, Error *error) {
    return error_set(error, "no track %u", options->seed);
}
