// The unreliable payloads of a round: commands on their way up, and cars on their way down.
#pragma once

#include "core/bits.h"
#include "net/reckoning.h"

// A command is in four packets running. After those it would be too late to use.
enum { SEND_EVERY_TICKS = 2, COMMANDS_A_PACKET = 8 };
// A client drives on for this long with no news, and a server that has stalled catches up as far.
enum { MAX_UNHEARD_TICKS = 4 * TICK_HZ };

typedef struct {
    int round; // its low 8 bits
    int watched_seat;
    int count;
    int32_t first_tick; // commands[i] takes the world on from tick first_tick + i
    Command commands[COMMANDS_A_PACKET];
} CommandBatch;

void command_batch_code(Bits *bits, CommandBatch *batch);

typedef struct {
    int round; // its low 8 bits
    int32_t tick;
    bool driving; // the server is following the receiver's commands, so it should predict its car
    bool has_own;
    Entity own; // every field that the next tick depends on, exactly
    int car_count;
    int seats[MAX_SEATS];
    Reckoning cars[MAX_SEATS];
} Snapshot;

// Writes the cars in order for as long as they fit in the first `size` bytes of the packet, and lowers
// `car_count` to those that did.
void snapshot_write(Bits *bits, Snapshot *snapshot, int size);
// Fails the stream on anything that could not be a car.
void snapshot_read(Bits *bits, Snapshot *snapshot);

// The entity as an onlooker gets it.
Entity snapshot_coarsen(const Entity *entity);
