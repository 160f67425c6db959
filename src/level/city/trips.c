#include "level/city/trips.h"

#include "level/city/city_level.h"

static const float turning_m = 50;
static const float sight_chance = 0.25f;

static StreetPlace place_of(const City *city, int address) {
    const CityAddress *at = &city->addresses[address];
    const Street *street = &city->streets[at->street];
    vec2s out = glms_vec2_sub(v3_xy(at->position), city->junctions[street->ends[0]].at);
    return (StreetPlace){at->street, glms_vec2_dot(out, street->direction),
                         glms_vec2_cross(street->direction, out)};
}

Way trips_way(const City *city, StreetPlace from, vec2s heading, int address) {
    return routes_find(city, from, place_of(city, address), heading, turning_m);
}

float trips_between_m(const City *city, int address, int other) {
    return trips_way(city, place_of(city, address), v2(0, 0), other).length_m;
}

int trips_choose(const City *city, int from, float least_m, float most_m, Random *random) {
    bool sightseeing = random_chance(random, sight_chance);
    int best = from;
    float best_cost = INFINITY;
    for (int address = 0; address < city->address_count; address++) {
        float length_m = trips_between_m(city, from, address);
        float miss_m = fabsf(length_m - clamp(length_m, least_m, most_m));
        float cost =
            miss_m + random_range(random, 0, 1) - (sightseeing && city->addresses[address].sight >= 0);
        if (address != from && cost < best_cost) {
            best = address;
            best_cost = cost;
        }
    }
    return best;
}

Pose trips_approach(const City *city, int address, float before_m) {
    StreetPlace place = place_of(city, address);
    const Street *street = &city->streets[place.street];
    float way = place.offset_m > 0 ? -1 : 1;
    float along_m =
        clamp(place.along_m - way * before_m, street->mouths_m[0], street->length_m - street->mouths_m[1]);
    return city_reset_pose(city, street_point(city, street, along_m, 0),
                           glms_vec2_scale(street->direction, way));
}
