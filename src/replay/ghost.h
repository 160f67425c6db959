// A lap or a stage to race against: a replay cut down to one seat's one lap.
#pragma once

#include "replay/replay.h"

typedef struct Ghost Ghost;

// Of the seat's best lap that counts, or null if it has none. The round need not be over.
Ghost *ghost_of_best_lap(const Replay *replay, int seat);
// From a ghost's file, or from the best lap in any replay's. Every error names the file and the cause.
Ghost *ghost_load(const char *path, Error *error);
// May be called with null.
void ghost_free(Ghost *ghost);

// For replay_save, and for its track, mode, weather and driver, who is in seat 0.
const Replay *ghost_replay(const Ghost *ghost);
bool ghost_runs_on(const Ghost *ghost, const Track *track);
int32_t ghost_time_ms(const Ghost *ghost);

// Its car, `lap_s` into the lap. Before and after the lap it stands at the ends.
Entity ghost_car(const Ghost *ghost, double lap_s);
