// The first part of a replay's file, as JSON: its label, setup and final standings.
#pragma once

#include "replay/replay.h"

enum { REPLAY_VERSION = 1 };

// Free it with cJSON_free.
char *summary_print(const Replay *replay);
// `name` is the file's, for the error.
bool summary_parse(const char *name, const char *text, Replay *replay, Error *error);
