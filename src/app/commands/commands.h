// One function for each verb of the command line. Each returns false with the reason for exit code 1.
#pragma once

#include "app/options.h"

// The seed of the headless commands when none is given, so that they repeat.
enum { DEFAULT_SEED = 1 };

// Opens the window: on the main menu, or straight into a game for `play`.
bool command_play(const Options *options, Error *error);
bool command_track(const Options *options, Error *error);
bool command_simulate(const Options *options, Error *error);
bool command_screenshot(const Options *options, Error *error);
bool command_bench(const Options *options, Error *error);
bool command_server(const Options *options, Error *error);
bool command_join(const Options *options, Error *error);
bool command_servers(const Options *options, Error *error);
bool command_replay(const Options *options, Error *error);
