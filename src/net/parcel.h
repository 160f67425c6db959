// An arena's file on its way to a client, in blocks that the client asks for until it has them all.
//
// They travel in loose packets, beside the session's own, so chat and racing never queue behind them. The
// client asks for little more than has lately arrived, which fits the pace to the link.
#pragma once

#include "model/model.h"
#include "net/connection.h"

enum { PARCEL_BLOCK_SIZE = 1024, PARCEL_MOST_ASKED = 64 };
#define PARCEL_ASK_EVERY_S 0.02

typedef struct {
    ModelHash hash;
    int percent; // that has arrived
    int count;
    int blocks[PARCEL_MOST_ASKED];
} ParcelAsk;

// Reads or writes one.
void parcel_ask_code(Bits *bits, ParcelAsk *ask);
// Does nothing for a block past the model's end.
void parcel_send_block(Connection *connection, const Model *model, int block);

// The receiving end. Zero wants nothing.
typedef struct {
    Arena arena;
    ModelHash hash;
    int size, block_count; // 0 until a block has come
    uint8_t *bytes;
    bool *arrived;
    int arrived_count, lately_arrived;
    int next_block; // to ask for, if it is missing
    double next_ask_s;
} Parcel;

// Forgets all that has arrived, and wants that model instead, or none for zero.
void parcel_want(Parcel *parcel, ModelHash hash);
// Asks for more, if it is time to.
void parcel_ask(Parcel *parcel, Connection *connection, double now_s);
// Returns true for the block that completes it. Nothing says yet that the bytes have the hash.
bool parcel_hear_block(Parcel *parcel, Bits *bits);
int parcel_percent(const Parcel *parcel);
