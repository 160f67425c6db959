// A client's world. Its players' cars are simulated ahead of the server, and corrected by rewinding and
// replaying their commands. So are the entities of types that are foreseen. The others are dead reckoned to
// the same tick.
#pragma once

#include "net/snapshot.h"

enum { PREDICTION_HISTORY = 256 };

// One local player.
typedef struct {
    int seat;     // or -1
    bool driving; // otherwise their car is reckoned like the rest
    // By tick: the car at that tick, and the command that took it on from there.
    Entity own[PREDICTION_HISTORY];
    Command commands[PREDICTION_HISTORY];
} Driver;

// What is known of the entity at one index.
typedef struct {
    Reckoning heard;
    // One that a player has hit goes on from the blow, or it would snap back and be hit again. The next
    // snapshot drops this and replays, so the server has the last word.
    bool was_pushed;
    Reckoning pushed;
    // One that is foreseen, at `heard_tick`: the server's last word, moved on to there by this client.
    Entity base;
    int32_t
        doubted_ticks; // for which that has been disturbed here, though the server last said that it rests
} Belief;

typedef struct {
    World *world;
    int32_t heard_tick; // of the newest snapshot
    Driver drivers[MAX_LOCAL_PLAYERS];
    Belief beliefs[MAX_ENTITIES];
    bool pushing; // something has been pushed since that snapshot
    bool astir;   // something foreseen has moved since then, or is in doubt

    int corrections;
    float correction_m; // the latest one's size
} Prediction;

void prediction_start(Prediction *prediction, World *world, const int seats[MAX_LOCAL_PLAYERS]);
// One tick. The world's events are then those that the client has made by itself.
void prediction_step(Prediction *prediction, const Command commands[MAX_LOCAL_PLAYERS]);
// Brings the world, at the tick that it has reached, into line with a snapshot.
void prediction_hear(Prediction *prediction, Snapshot *snapshot);
// A player's latest commands, for the server.
CommandBatch prediction_batch(const Prediction *prediction, int player);

// Whether the client simulates that entity, rather than dead reckoning it.
bool prediction_moves(const Prediction *prediction, int index);
