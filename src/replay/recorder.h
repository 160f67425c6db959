// Makes a replay of a round of any mode, from the server's world or from what a client shows.
#pragma once

#include "replay/replay.h"

typedef struct Recorder Recorder;

// Copies what it needs of the world and its level, and starts with the world's own poses.
Recorder *recorder_create(const World *world, const char *mode_name);
// May be called with null.
void recorder_free(Recorder *recorder);

// Notes `poses` under their tick, and the HUD and standings of the world. Ticks may be missed. Nothing is
// noted after the round has been seen to be over, and only the standings once the replay is full.
void recorder_add(Recorder *recorder, const World *world, const WorldState *poses);
// Under the latest tick. Call it before the next recorder_add.
void recorder_hear(Recorder *recorder, const Event *event);
// Both, for a world that has just taken a step.
void recorder_add_step(Recorder *recorder, const World *world);

// The round so far. It belongs to the recorder, and grows with it.
const Replay *recorder_replay(Recorder *recorder);
