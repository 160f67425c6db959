#include "session/replica.h"

// The error at which a car is sent again, by its distance from the car that the client is watching.
static const struct {
    float distance_m, error_m;
} thresholds[] = {{0, 0.05f}, {10, 0.06f}, {60, 0.15f}, {150, 0.6f}, {400, 3}};

enum {
    // Errors are judged this far ahead, about when a packet sent now takes effect.
    LOOK_AHEAD_TICKS = 12,
    HEARTBEAT_NEAR_TICKS = 24,
    HEARTBEAT_FAR_TICKS = 60,
    OWN_EVERY_TICKS = 10,
    UPSET_TICKS = 6,
    // At 30 packets a second this holds a client under 8 kB/s, however many cars there are.
    METERED_PACKET_SIZE = 250,
    METERED_STREAM_SIZE = 100,
};

static const float near_m = 60;
static const float motion_filter = 0.45f;
// No tyre gives this much. It was a blow, which is over.
static const float blow_mps2 = 28;

static void filter_motion(Motions *motions, int seat, const Entity *entity) {
    vec2s velocity = v3_xy(entity->body.velocity);
    vec2s change_mps2 = glms_vec2_scale(glms_vec2_sub(velocity, motions->filters[seat].velocity), TICK_HZ);
    float speed_mps = fmaxf(glms_vec2_norm(velocity), 1);
    if (glms_vec2_norm(change_mps2) < blow_mps2) {
        float *acceleration_mps2 = &motions->filters[seat].acceleration_mps2;
        float *turn_radps = &motions->filters[seat].turn_radps;
        *acceleration_mps2 =
            lerp(*acceleration_mps2, glms_vec2_dot(velocity, change_mps2) / speed_mps, motion_filter);
        *turn_radps =
            lerp(*turn_radps, glms_vec2_cross(velocity, change_mps2) / square(speed_mps), motion_filter);
    }
    motions->filters[seat].velocity = velocity;
}

static int steps_of(float value, float step, int most) {
    return clamp_int((int)lroundf(value / step), -most, most);
}

void motions_follow(Motions *motions, const World *world) {
    for (int seat = 0; seat < world->setup.seat_count; seat++) {
        const Entity *entity = &world->state.entities[seat];
        filter_motion(motions, seat, entity);
        Reckoning *now = &motions->now[seat];
        *now = (Reckoning){
            .tick = world->state.tick,
            .acceleration = steps_of(motions->filters[seat].acceleration_mps2, RECKONING_ACCELERATION_STEP,
                                     RECKONING_ACCELERATION_MAX),
            .turn = steps_of(motions->filters[seat].turn_radps, RECKONING_TURN_STEP, RECKONING_TURN_MAX),
            .entity = snapshot_coarsen(entity),
        };
        now->entity.car.nav_cell = entity->car.nav_cell;
        motions->ahead[seat] = reckoning_at(now, world->level, now->tick + LOOK_AHEAD_TICKS);
    }
}

Replica replica_start(int seat) {
    return (Replica){.seat = seat,
                     .watched_seat = max_int(seat, 0),
                     .own_sent_tick = -2 * COUNTDOWN_TICKS,
                     .upset_tick = -2 * COUNTDOWN_TICKS};
}

void replica_note_driving(Replica *replica, bool driving, bool on_time, int32_t tick) {
    if (driving != replica->driving) {
        replica->sent_in[replica->seat] = 0;
    }
    if (driving != replica->driving || !on_time) {
        replica->upset_tick = tick;
    }
    replica->driving = driving;
}

void replica_note_event(Replica *replica, const Event *event, int32_t tick) {
    bool shunt = event->type == EVENT_IMPACT && event->other >= 0 &&
                 (event->seat == replica->seat || event->other == replica->seat);
    if (shunt || (event->type == EVENT_RESET && event->seat == replica->seat)) {
        replica->upset_tick = tick;
    }
}

static float threshold_m(float distance_m) {
    int i = 1;
    while (i < COUNT_OF(thresholds) - 1 && distance_m > thresholds[i].distance_m) {
        i++;
    }
    return lerp(thresholds[i - 1].error_m, thresholds[i].error_m,
                ramp(thresholds[i - 1].distance_m, thresholds[i].distance_m, distance_m));
}

// Brake lamps, smoke and the start or end of a reset.
static bool looks_different(const Car *a, const Car *b) {
    float slip_change = 0;
    for (int i = 0; i < WHEEL_COUNT; i++) {
        slip_change = fmaxf(slip_change, fabsf(a->wheels[i].slip - b->wheels[i].slip));
    }
    return fabsf(a->brake - b->brake) > 0.4f || slip_change > 0.6f || a->handbrake != b->handbrake ||
           (a->ghost_ticks > 0) != (b->ghost_ticks > 0);
}

// From 1 up, the car is due.
static float urgency_of(const Replica *replica, int seat, const World *world, const Motions *motions,
                        float tolerance) {
    const Reckoning *sent = &replica->sent[seat];
    const Reckoning *now = &motions->now[seat];
    const Entity *entities = world->state.entities;
    float distance_m =
        glms_vec3_distance(entities[seat].body.position, entities[replica->watched_seat].body.position);
    Entity believed = reckoning_at(sent, world->level, now->tick + LOOK_AHEAD_TICKS);
    float error_m = reckoning_error_m(&believed, &motions->ahead[seat]);
    float heartbeat_ticks = distance_m < near_m ? HEARTBEAT_NEAR_TICKS : HEARTBEAT_FAR_TICKS;
    float urgency = fmaxf(error_m / (threshold_m(distance_m) * (tolerance > 0 ? tolerance : 1)),
                          (float)(now->tick - sent->tick) / heartbeat_ticks);
    bool must_go = tolerance < 0 || replica->sent_in[seat] == 0 ||
                   (distance_m < near_m && looks_different(&sent->entity.car, &now->entity.car));
    return urgency + must_go;
}

// The most urgent first.
static void choose_cars(const Replica *replica, const World *world, const Motions *motions, float tolerance,
                        Snapshot *snapshot) {
    float urgencies[MAX_SEATS];
    for (int seat = 0; seat < world->setup.seat_count; seat++) {
        float urgency = replica->driving && seat == replica->seat
                            ? 0
                            : urgency_of(replica, seat, world, motions, tolerance);
        if (urgency < 1) {
            continue;
        }
        int at = snapshot->car_count++;
        for (; at > 0 && urgencies[at - 1] < urgency; at--) {
            urgencies[at] = urgencies[at - 1];
            snapshot->seats[at] = snapshot->seats[at - 1];
        }
        urgencies[at] = urgency;
        snapshot->seats[at] = seat;
    }
    for (int i = 0; i < snapshot->car_count; i++) {
        snapshot->cars[i] = motions->now[snapshot->seats[i]];
    }
}

void replica_send(Replica *replica, Connection *connection, const World *world, const Motions *motions,
                  ReplicaTerms terms, double now_s) {
    for (int seat = 0; seat < world->setup.seat_count; seat++) {
        if (replica->sent_in[seat] != 0 && connection_lost(connection, replica->sent_in[seat], now_s)) {
            replica->sent_in[seat] = 0;
        }
    }
    int32_t tick = world->state.tick;
    Snapshot snapshot = {.round = terms.round % 256, .tick = tick, .driving = replica->driving};
    snapshot.has_own = replica->driving && (terms.unmetered || tick - replica->upset_tick <= UPSET_TICKS ||
                                            tick - replica->own_sent_tick >= OWN_EVERY_TICKS);
    if (snapshot.has_own) {
        snapshot.own = world->state.entities[replica->seat];
        replica->own_sent_tick = tick;
    }
    choose_cars(replica, world, motions, terms.tolerance, &snapshot);
    if (!snapshot.has_own && snapshot.car_count == 0 && !connection_is_due(connection, now_s)) {
        return;
    }

    Packet packet;
    Bits payload =
        connection_begin(connection, &packet, terms.unmetered ? PACKET_SIZE / 2 : METERED_STREAM_SIZE, now_s);
    bits_flag(&payload, true);
    snapshot_write(&payload, &snapshot,
                   terms.unmetered || terms.tolerance < 0 ? PACKET_SIZE : METERED_PACKET_SIZE);
    connection_send(connection, &packet, &payload);
    for (int i = 0; i < snapshot.car_count; i++) {
        replica->sent[snapshot.seats[i]] = snapshot.cars[i];
        replica->sent_in[snapshot.seats[i]] = connection->sent;
    }
}
