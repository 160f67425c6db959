// The server's picture of one client's picture: what it has been sent of each entity, and so what it needs
// next.
#pragma once

#include "net/connection.h"
#include "session/motions.h"

// One of the client's players.
typedef struct {
    int seat;         // or -1
    int watched_seat; // -1 if there is no such player
    bool driving;
    int32_t own_sent_tick;
    int32_t upset_tick; // when the client's prediction of their car was last likely to be wrong
} Viewer;

typedef struct {
    Viewer viewers[MAX_LOCAL_PLAYERS];
    Reckoning sent[MAX_ENTITIES];
    uint32_t sent_in[MAX_ENTITIES]; // the packet; 0 if the client has nothing of that entity
} Replica;

void replica_start(Replica *replica, const int seats[MAX_LOCAL_PLAYERS]);
// For a client that has built its world afresh.
void replica_forget(Replica *replica);
void replica_note_driving(Replica *replica, int player, bool driving, bool on_time, int32_t tick);
void replica_note_event(Replica *replica, const Event *event, int32_t tick);

// The seats that the client predicts, and those that it has or watches.
Seats replica_driven_seats(const Replica *replica);
Seats replica_followed_seats(const Replica *replica);
// To the nearest of the entities that it watches.
float replica_distance_m(const Replica *replica, const World *world, vec3s position);

typedef struct {
    int round;
    float tolerance; // as in ServerDesc
    bool unmetered;  // packets may be as large as the link allows
} ReplicaTerms;

// Sends a snapshot with the entities that the client has most wrong, unless there is nothing to say.
void replica_send(Replica *replica, Connection *connection, const World *world, Motions *motions,
                  ReplicaTerms terms, double now_s);
