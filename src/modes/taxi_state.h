// What the taxi modes keep in a world, and the ways to read it.
#pragma once

#include "level/city/trips.h"
#include "sim/mode.h"
#include "sim/stunts.h"

enum { FARES = 48 };
enum { TALLY_FARES, TALLY_TIPS, TALLY_BEST_FARE, TALLY_BEST_COMBO, TALLY_LOST, TALLY_COUNT };

// Clocks are kept as the ticks at which they run out, so nothing need be sent while they run.
typedef struct {
    int32_t earnings, resets, tallies[TALLY_COUNT];
    int32_t shift_end_tick, off_duty;
    int32_t wanted;                        // the fare that an empty cab should make for
    int32_t trip_m, destination, due_tick; // of the fare on board; with none, the trip is 0
    int32_t tips, combo;
    int32_t combo_end_tick, tipped_at_m;
    int32_t still_ticks;
    Stunts stunts;
} Cab;

// The fares that wait in the streets.
typedef struct {
    int32_t kinds[FARES]; // a MarkerKind; none from being picked up until it is back
    int32_t addresses[FARES];
    int32_t back_ticks[FARES];
} Kerbs;

_Static_assert(sizeof(Kerbs) <= sizeof(ModeSeat) && (int)FARES <= MAX_MARKERS && (int)FARES >= MAX_SEATS,
               "there is a fare for every cab, and room for them all");

static inline Cab *cab_of(const World *world, int seat) {
    return (Cab *)&world->state.mode_seats[seat];
}

static inline Kerbs *kerbs_of(const World *world) {
    return (Kerbs *)&world->state.mode_seats[MODE_SHARED];
}

static inline vec3s address_at(const World *world, int address) {
    return world->level->city->addresses[address % world->level->city->address_count].position;
}

static inline vec3s fare_at(const World *world, int fare) {
    return address_at(world, kerbs_of(world)->addresses[fare]);
}

static inline float cab_distance_m(const World *world, int seat, vec3s place) {
    return glms_vec3_distance(world->state.entities[seat].body.position, place);
}

static inline bool is_for_hire(const Cab *cab) {
    return !cab->off_duty && cab->trip_m == 0;
}

// The same for a city, a tick and a fare on every machine.
static inline Random luck(const World *world, int fare, const char *purpose) {
    return random_stream(world->level->city->seed + (uint32_t)(world->state.tick * FARES + fare), purpose);
}

static inline StreetPlace street_of(const World *world, int seat) {
    return routes_locate(world->level->city, v3_xy(world->state.entities[seat].body.position));
}
