// A client's world. Its own car is simulated ahead of the server and corrected by rewinding and replaying
// its commands. The others are dead reckoned to the same tick.
#pragma once

#include "net/snapshot.h"

enum { PREDICTION_HISTORY = 256 };

typedef struct {
    World *world;
    int seat;           // or -1
    bool driving;       // otherwise its own car is reckoned like the rest
    int32_t heard_tick; // of the newest snapshot

    // By tick: the car at that tick, and the command that took it on from there.
    Entity own[PREDICTION_HISTORY];
    Command commands[PREDICTION_HISTORY];

    Reckoning heard[MAX_SEATS];
    // A car that this one has hit goes on from the blow, or it would snap back and be hit again. The next
    // snapshot drops these and replays, so the server has the last word.
    Reckoning pushed[MAX_SEATS];
    uint32_t pushed_seats;

    int corrections;
    float correction_m; // the latest one's size
} Prediction;

void prediction_start(Prediction *prediction, World *world, int seat);
// One tick. The world's events are then those that the client has made by itself.
void prediction_step(Prediction *prediction, Command command);
// Brings the world, at the tick that it has reached, into line with a snapshot.
void prediction_hear(Prediction *prediction, Snapshot *snapshot);
// The latest commands, for the server.
CommandBatch prediction_batch(const Prediction *prediction);

static inline bool prediction_drives(const Prediction *prediction, int seat) {
    return prediction->driving && seat == prediction->seat;
}
