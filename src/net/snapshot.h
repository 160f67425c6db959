// The unreliable payloads of a round: commands on their way up, and entities on their way down.
#pragma once

#include "core/bits.h"
#include "net/lobby.h"
#include "net/reckoning.h"

// A command is in four packets running. After those it would be too late to use.
enum { SEND_EVERY_TICKS = 2, COMMANDS_A_PACKET = 8 };
// A client drives on for this long with no news, and a server that has stalled catches up as far.
enum { MAX_UNHEARD_TICKS = 4 * TICK_HZ };

// One local player's. A packet has one for each, and a flag after each that says whether another follows.
typedef struct {
    int round; // its low 8 bits
    int player;
    int watched_seat;
    int count;
    int32_t first_tick; // commands[i] takes the world on from tick first_tick + i
    Command commands[COMMANDS_A_PACKET];
} CommandBatch;

void command_batch_code(Bits *bits, CommandBatch *batch);

// What one of the receiver's players is told of their own entity.
typedef struct {
    bool driving;  // the server is following their commands, so they should predict it
    bool exact;    // `entity` is here
    Entity entity; // every field that the next tick depends on
} OwnNews;

// As many as the largest packet has room for.
enum { SNAPSHOT_MAX_ENTITIES = 48 };

typedef struct {
    int round; // its low 8 bits
    int32_t tick;
    OwnNews own[MAX_LOCAL_PLAYERS];
    int count;
    int indices[SNAPSHOT_MAX_ENTITIES];
    Reckoning others[SNAPSHOT_MAX_ENTITIES]; // one that has gone is an ENTITY_NONE
} Snapshot;

// Writes the others in order for as long as they fit in the first `size` bytes of the packet, and lowers
// `count` to those that did.
void snapshot_write(Bits *bits, Snapshot *snapshot, int size);
// Fails the stream on anything that could not be an entity. Each still needs its type's is_valid.
void snapshot_read(Bits *bits, Snapshot *snapshot);

// The entity, with the fields that an onlooker is sent made as coarse as they travel.
Entity snapshot_coarsen(const Entity *entity);
