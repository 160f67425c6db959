// A world that shows any tick of a replay. It cannot be stepped; its mode gives the recorded HUD and
// standings.
#pragma once

#include "replay/replay.h"

typedef struct Playback Playback;

// Borrows the replay and the level built from its track. `mode` is the one that the replay names, for how it
// is presented, or null if this build has none of that name. It starts at the first tick.
Playback *playback_create(const Replay *replay, const Level *level, const Mode *mode);
// May be called with null.
void playback_free(Playback *playback);

// The world at a tick, kept within the replay, with that tick's events. It lasts until the next call.
const World *playback_show(Playback *playback, int32_t tick);
