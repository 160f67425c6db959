// The server's picture of one client's picture: what it has been sent of each car, and so what it needs next.
#pragma once

#include "net/connection.h"
#include "net/snapshot.h"

// How every car is moving. Zero is the start of a round.
typedef struct {
    struct {
        vec2s velocity;
        float acceleration_mps2, turn_radps;
    } filters[MAX_SEATS];
    Reckoning now[MAX_SEATS]; // what would be sent
    Entity ahead[MAX_SEATS];  // and what a client would make of it, by the time that it had it
} Motions;

// Call after each tick.
void motions_follow(Motions *motions, const World *world);

typedef struct {
    int seat; // or -1
    int watched_seat;
    bool driving;
    int32_t own_sent_tick;
    int32_t upset_tick; // when the client's prediction of its own car was last likely to be wrong
    Reckoning sent[MAX_SEATS];
    uint32_t sent_in[MAX_SEATS]; // the packet; 0 if the client has nothing of that car
} Replica;

Replica replica_start(int seat);
void replica_note_driving(Replica *replica, bool driving, bool on_time, int32_t tick);
void replica_note_event(Replica *replica, const Event *event, int32_t tick);

typedef struct {
    int round;
    float tolerance; // as in ServerDesc
    bool unmetered;  // packets may be as large as the link allows
} ReplicaTerms;

// Sends a snapshot with the cars that the client has most wrong, unless there is nothing to say.
void replica_send(Replica *replica, Connection *connection, const World *world, const Motions *motions,
                  ReplicaTerms terms, double now_s);
