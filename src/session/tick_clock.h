// A client's clock, in the server's ticks. It runs ahead of the server by just enough for each command to
// arrive before it is needed, and keeps there by running a little fast or slow.
#pragma once

#include "net/connection.h"

// Zero has yet to hear from the server.
typedef struct {
    int samples;
    double heard_offset; // the tick in a snapshot that arrives at time t is about t * TICK_HZ + this
    double offset;       // and this clock reads t * TICK_HZ + this
    double read_s;
} TickClock;

void tick_clock_hear(TickClock *clock, int32_t tick, double now_s);

// How far a clock must be ahead of the snapshots that reach it over this connection.
double tick_clock_lead(const Connection *connection);
// The same for the countdown, where every client keeps to the lead that the slowest link needs, so that all
// see green at the same moment.
double tick_clock_shared_lead(const Connection *connection, float slowest_rtt_s);

// The tick that the client should have reached, with its fraction.
double tick_clock_read(TickClock *clock, double lead_ticks, double now_s);

// The oldest, in ticks, that the news can honestly be on the screen at the other end.
int tick_clock_credible_lag(const Connection *connection);
