#include "modes/taxi_fares.h"

enum { KERB_TRIES = 12 };
// A fare appears no nearer than this to a cab, and an empty cab with none in reach is sent one.
static const float clear_m = 35, reach_m = 140;
// What an empty cab weighs against the way to a fare.
static const float rival_costs_m = 120, changing_costs_m = 25, grade_costs_m = 20;

static float nearest_fare_m(const World *world, vec3s place) {
    float nearest_m = INFINITY;
    for (int fare = 0; fare < FARES; fare++) {
        if (kerbs_of(world)->kinds[fare] != MARKER_NONE) {
            nearest_m = fminf(nearest_m, glms_vec3_distance(place, fare_at(world, fare)));
        }
    }
    return nearest_m;
}

static float nearest_cab_m(const World *world, vec3s place) {
    float nearest_m = INFINITY;
    for (int seat = 0; seat < world->setup.seat_count; seat++) {
        nearest_m = fminf(nearest_m, cab_distance_m(world, seat, place));
    }
    return nearest_m;
}

void fares_post(World *world, int fare, int seat) {
    Kerbs *kerbs = kerbs_of(world);
    Random random = luck(world, fare, "kerb");
    int count = world->level->city->address_count, best = -1;
    float best_m = 2 * MARKER_RADIUS_M;
    for (int i = 0; i < (seat < 0 ? KERB_TRIES : count); i++) {
        int address = seat < 0 ? random_below(&random, count) : i;
        vec3s place = address_at(world, address);
        if ((seat < 0 || cab_distance_m(world, seat, place) < reach_m - clear_m) &&
            nearest_cab_m(world, place) > clear_m && nearest_fare_m(world, place) > best_m) {
            best = address;
            best_m = nearest_fare_m(world, place);
        }
    }
    if (best >= 0) {
        kerbs->addresses[fare] = best;
        kerbs->kinds[fare] = MARKER_SHORT_FARE + random_below(&random, 3);
    }
}

// The fare that is furthest from every cab will not be missed.
void fares_send_if_far(World *world, int seat) {
    if (nearest_fare_m(world, world->state.entities[seat].body.position) <= reach_m) {
        return;
    }
    int spare = 0;
    for (int fare = 1; fare < FARES; fare++) {
        spare = nearest_cab_m(world, fare_at(world, fare)) > nearest_cab_m(world, fare_at(world, spare))
                    ? fare
                    : spare;
    }
    fares_post(world, spare, seat);
}

static Way way_to(const World *world, int seat, StreetPlace from, int address) {
    vec2s heading = v3_xy(axes_of(world->state.entities[seat].body.orientation).forward);
    return trips_way(world->level->city, from, heading, address);
}

static bool is_anothers(const World *world, int seat, int fare) {
    vec3s place = fare_at(world, fare);
    for (int rival = 0; rival < world->setup.seat_count; rival++) {
        if (is_for_hire(cab_of(world, rival)) && cab_of(world, rival)->wanted == fare &&
            cab_distance_m(world, rival, place) < cab_distance_m(world, seat, place)) {
            return true;
        }
    }
    return false;
}

void fares_choose(World *world, int seat) {
    const Kerbs *kerbs = kerbs_of(world);
    Cab *cab = cab_of(world, seat);
    StreetPlace from = street_of(world, seat);
    int before = cab->wanted;
    float best_m = INFINITY;
    for (int fare = 0; fare < FARES; fare++) {
        float cost_m = way_to(world, seat, from, kerbs->addresses[fare]).length_m +
                       grade_costs_m * kerbs->kinds[fare] + changing_costs_m * (fare != before) +
                       rival_costs_m * is_anothers(world, seat, fare);
        if (kerbs->kinds[fare] != MARKER_NONE && cost_m < best_m) {
            cab->wanted = fare;
            best_m = cost_m;
        }
    }
}
