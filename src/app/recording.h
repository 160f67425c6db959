// Joins the recorder to the rest of the program: the modes' names, a client's view, and --record.
#pragma once

#include "replay/recorder.h"
#include "session/client.h"

Recorder *recording_start(const World *world);
// The mode that a replay names, or null if this build has none of that name.
const Mode *recording_mode(const Replay *replay);

// Records what a client shows now, and the events in its log from number `events_heard` on.
void recording_follow(Recorder *recorder, const ClientView *view, int events_heard);

// Saves the round so far, unless `path` is null. `recorder` is null if no round began, which is only logged.
bool recording_save(Recorder *recorder, const char *path, Error *error);
