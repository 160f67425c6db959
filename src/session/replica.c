#include "session/replica.h"

#include "sim/behaviour.h"

#include <string.h>

// The error at which a car is sent again, by its distance from the car that the client is watching.
static const struct {
    float distance_m, error_m;
} thresholds[] = {{0, 0.05f}, {10, 0.06f}, {60, 0.15f}, {150, 0.6f}, {400, 3}};

enum {
    HEARTBEAT_NEAR_TICKS = 24,
    HEARTBEAT_FAR_TICKS = 60,
    // A client that moves something by itself goes wrong only slowly.
    FORESEEN_NEAR_TICKS = 12,
    FORESEEN_FAR_TICKS = 40,
    // What is sent only while it is near moves steadily, and there is much of it.
    HEARTBEAT_LOCAL_TICKS = 54,
    // Pods are aimed at, and dodge too quickly to wait until a lost update has been noticed.
    HEARTBEAT_COURT_TICKS = 4,
    OWN_EVERY_TICKS = 10,
    UPSET_TICKS = 6,
    // At 30 packets a second this holds a client under 8 kB/s, however many cars there are.
    METERED_PACKET_SIZE = 250,
    METERED_SIZE_A_PLAYER = 100, // more, for each after the first
    METERED_STREAM_SIZE = 100,
};

static const float near_m = 60;
static const float local_slack = 4, local_close_m = 12; // its thresholds are this much looser by `near_m`

void replica_start(Replica *replica, const int seats[MAX_LOCAL_PLAYERS]) {
    memset(replica, 0, sizeof *replica);
    for (int player = 0; player < MAX_LOCAL_PLAYERS; player++) {
        replica->viewers[player] =
            (Viewer){.seat = seats[player],
                     .watched_seat = player == 0 ? max_int(seats[0], 0) : seats[player],
                     .own_sent_tick = -2 * COUNTDOWN_TICKS,
                     .upset_tick = -2 * COUNTDOWN_TICKS};
    }
}

void replica_forget(Replica *replica) {
    memset(replica->sent_in, 0, sizeof replica->sent_in);
}

void replica_note_driving(Replica *replica, int player, bool driving, bool on_time, int32_t tick) {
    Viewer *viewer = &replica->viewers[player];
    if (driving != viewer->driving) {
        replica->sent_in[viewer->seat] = 0;
    }
    if (driving != viewer->driving || !on_time) {
        viewer->upset_tick = tick;
    }
    viewer->driving = driving;
}

void replica_note_event(Replica *replica, const Event *event, int32_t tick) {
    bool shunt = (event->type == EVENT_IMPACT && (event->other >= 0 || event->entity >= MAX_SEATS)) ||
                 event->type == EVENT_HIT || event->type == EVENT_KILL;
    if (!shunt && event->type != EVENT_RESET && event->type != EVENT_KNOCK) {
        return;
    }
    Seats upset = seats_only(event->seat) | (shunt ? seats_only(event->other) : 0);
    for (Viewer *viewer = replica->viewers; viewer < replica->viewers + MAX_LOCAL_PLAYERS; viewer++) {
        viewer->upset_tick = upset & seats_only(viewer->seat) ? tick : viewer->upset_tick;
    }
}

Seats replica_driven_seats(const Replica *replica) {
    Seats seats = 0;
    for (int i = 0; i < MAX_LOCAL_PLAYERS; i++) {
        seats |= replica->viewers[i].driving ? seats_only(replica->viewers[i].seat) : 0;
    }
    return seats;
}

Seats replica_followed_seats(const Replica *replica) {
    Seats seats = 0;
    for (int i = 0; i < MAX_LOCAL_PLAYERS; i++) {
        seats |= seats_only(replica->viewers[i].seat) | seats_only(replica->viewers[i].watched_seat);
    }
    return seats;
}

float replica_distance_m(const Replica *replica, const World *world, vec3s position) {
    float nearest_m = INFINITY;
    for (int i = 0; i < MAX_LOCAL_PLAYERS; i++) {
        int seat = replica->viewers[i].watched_seat;
        if (seat >= 0) {
            nearest_m =
                fminf(nearest_m, glms_vec3_distance(position, world->state.entities[seat].body.position));
        }
    }
    return nearest_m;
}

static float threshold_m(float distance_m) {
    int i = 1;
    while (i < COUNT_OF(thresholds) - 1 && distance_m > thresholds[i].distance_m) {
        i++;
    }
    return lerp(thresholds[i - 1].error_m, thresholds[i].error_m,
                ramp(thresholds[i - 1].distance_m, thresholds[i].distance_m, distance_m));
}

static bool looks_different(const Entity *sent, const Entity *now) {
    return behaviour_of(now)->looks_different && behaviour_of(now)->looks_different(sent, now);
}

// From 1 up, the entity is due. Only those that are dead reckoned go much beyond 2, so a heap of obstacles
// cannot crowd out a car that is being drawn in the wrong place.
static float urgency_of(const Replica *replica, int index, const World *world, Motions *motions,
                        float tolerance) {
    const Reckoning *sent = &replica->sent[index];
    const Entity *now = &motions->of[index].exact;
    const Behaviour *behaviour = behaviour_of(now);
    bool unknown = replica->sent_in[index] == 0 || sent->entity.type != now->type;
    float age_ticks = (float)(motions->of[index].tick - sent->tick);
    if (entity_rests(now) && !unknown && age_ticks == 0) {
        return 0;
    }
    float distance_m = replica_distance_m(replica, world, world->state.entities[index].body.position);
    // A laser reaches right across a court.
    bool near = distance_m < near_m || world->level->court;
    if (entity_rests(now)) {
        return 1 + near_m / (near_m + distance_m);
    }
    if (behaviour->foreseen) {
        float beats = age_ticks / (near ? FORESEEN_NEAR_TICKS : FORESEEN_FAR_TICKS);
        return unknown || looks_different(&sent->entity, now) ? 1.5f + near
                                                              : 2 * beats / (1 + beats) + (tolerance < 0);
    }
    float allowed_m = threshold_m(distance_m) * (tolerance > 0 ? tolerance : 1);
    float heartbeat_ticks = near ? HEARTBEAT_NEAR_TICKS : HEARTBEAT_FAR_TICKS;
    if (world->level->court) {
        heartbeat_ticks = HEARTBEAT_COURT_TICKS;
    } else if (behaviour->sent_within_m > 0) {
        if (distance_m > behaviour->sent_within_m) {
            return !unknown && age_ticks < RECKONING_FORGET_TICKS && !entity_continues(&sent->entity, now);
        }
        allowed_m *= lerp(1, local_slack, ramp(local_close_m, near_m, distance_m));
        heartbeat_ticks = HEARTBEAT_LOCAL_TICKS * (near ? 1 : 2);
    }
    const struct Motion *motion = motions_reckon(motions, world->level, index);
    bool changed = unknown || looks_different(&sent->entity, &motion->now.entity);
    Entity believed = reckoning_at(sent, world->level, motion->tick + LOOK_AHEAD_TICKS);
    float urgency =
        fmaxf(reckoning_error_m(&believed, &motion->ahead) / allowed_m, age_ticks / heartbeat_ticks);
    return urgency + (tolerance < 0 || unknown || (near && changed));
}

// The most urgent first.
static void choose_others(const Replica *replica, const World *world, Motions *motions, float tolerance,
                          Snapshot *snapshot) {
    Seats driven = replica_driven_seats(replica);
    float urgencies[MAX_ENTITIES];
    int order[MAX_ENTITIES];
    int due = 0;
    for (int i = 0; i < motions->count; i++) {
        bool wanted = motions->disturbed[i] && (i >= MAX_SEATS || !(driven & seats_only(i)));
        float urgency = wanted ? urgency_of(replica, i, world, motions, tolerance) : 0;
        if (urgency < 1) {
            continue;
        }
        int at = due++;
        for (; at > 0 && urgencies[at - 1] < urgency; at--) {
            urgencies[at] = urgencies[at - 1];
            order[at] = order[at - 1];
        }
        urgencies[at] = urgency;
        order[at] = i;
    }
    for (int i = 0; i < due && i < SNAPSHOT_MAX_ENTITIES; i++) {
        snapshot->indices[snapshot->count] = order[i];
        snapshot->others[snapshot->count++] = motions_reckon(motions, world->level, order[i])->now;
    }
}

// Returns whether they are told their exact states.
static bool tell_drivers(Replica *replica, const World *world, bool always, Snapshot *snapshot) {
    int32_t tick = world->state.tick;
    bool any = false;
    for (int player = 0; player < MAX_LOCAL_PLAYERS; player++) {
        Viewer *viewer = &replica->viewers[player];
        bool due = always || tick - viewer->upset_tick <= UPSET_TICKS ||
                   tick - viewer->own_sent_tick >= OWN_EVERY_TICKS;
        snapshot->own[player].driving = viewer->driving;
        any = any || (viewer->driving && due);
    }
    // Together, because to correct one car and replay it against another that is wrong would spoil both.
    for (int player = 0; player < MAX_LOCAL_PLAYERS && any; player++) {
        Viewer *viewer = &replica->viewers[player];
        if (viewer->driving) {
            snapshot->own[player] = (OwnNews){true, true, world->state.entities[viewer->seat]};
            viewer->own_sent_tick = tick;
        }
    }
    return any;
}

static int packet_size(const Replica *replica, ReplicaTerms terms) {
    int drivers = __builtin_popcount(replica_driven_seats(replica));
    return terms.unmetered || terms.tolerance < 0
               ? PACKET_SIZE
               : METERED_PACKET_SIZE + METERED_SIZE_A_PLAYER * max_int(drivers - 1, 0);
}

void replica_send(Replica *replica, Connection *connection, const World *world, Motions *motions,
                  ReplicaTerms terms, double now_s) {
    for (int i = 0; i < motions->count; i++) {
        if (replica->sent_in[i] != 0 && connection_lost(connection, replica->sent_in[i], now_s)) {
            replica->sent_in[i] = 0;
        }
    }
    // Its room for others, most of which goes unused, is too large to clear.
    Snapshot snapshot;
    memset(&snapshot, 0, offsetof(Snapshot, others));
    snapshot.round = terms.round % 256;
    snapshot.tick = world->state.tick;
    bool exact = tell_drivers(replica, world, terms.unmetered, &snapshot);
    choose_others(replica, world, motions, terms.tolerance, &snapshot);
    if (!exact && snapshot.count == 0 && !connection_is_due(connection, now_s)) {
        return;
    }

    Packet packet;
    Bits payload =
        connection_begin(connection, &packet, terms.unmetered ? PACKET_SIZE / 2 : METERED_STREAM_SIZE, now_s);
    bits_flag(&payload, true);
    snapshot_write(&payload, &snapshot, packet_size(replica, terms));
    connection_send(connection, &packet, &payload);
    for (int i = 0; i < snapshot.count; i++) {
        replica->sent[snapshot.indices[i]] = motions->of[snapshot.indices[i]].now;
        replica->sent_in[snapshot.indices[i]] = connection->sent;
    }
}
