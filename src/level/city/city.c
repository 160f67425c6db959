#include "level/city/city.h"

#include "core/random.h"
#include "level/city/blocks.h"
#include "level/city/commons.h"
#include "level/city/kerbside.h"
#include "level/city/relief.h"
#include "level/city/routes.h"
#include "level/city/streets.h"

// Between its junctions' mouths, a street needs this much kerb to have an address.
static const float least_frontage_m = 24;
static const float from_kerb_m = 1.8f;

static void number_houses(City *city) {
    Random random = random_stream(city->seed, "addresses");
    int last_numbers[CITY_MAX_STREETS] = {0}; // by the street's name
    for (int i = 0; i < city->street_count; i++) {
        const Street *street = &city->streets[i];
        float frontage_m = street->length_m - street->mouths_m[0] - street->mouths_m[1];
        if (street->kind == STREET_ALLEY || frontage_m < least_frontage_m) {
            continue;
        }
        bool left = random_chance(&random, 0.5f);
        float along_m = street->mouths_m[0] + frontage_m * random_range(&random, 0.35f, 0.65f);
        float offset_m = (street_plans[street->kind].half_width_m - from_kerb_m) * (left ? 1 : -1);
        last_numbers[street->name] += 2 + 2 * random_below(&random, 6);
        city->addresses[city->address_count++] =
            (CityAddress){city_ground(city, street_point(city, street, along_m, offset_m)), i,
                          last_numbers[street->name] - left, -1};
    }
}

static void serve_sights(City *city) {
    for (int kind = 0; kind < SIGHT_KIND_COUNT; kind++) {
        CityAddress *nearest = city->addresses;
        for (CityAddress *address = nearest; address < city->addresses + city->address_count; address++) {
            if (glms_vec3_distance2(address->position, city->sights[kind].position) <
                glms_vec3_distance2(nearest->position, city->sights[kind].position)) {
                nearest = address;
            }
        }
        nearest->sight = kind;
    }
}

City *city_build_streets(uint32_t seed, Arena *arena) {
    City *city = ARENA_NEW(arena, City);
    Random random = random_stream(seed, "city");
    city->seed = seed;
    city->seaward = v2_heading(random_range(&random, 0, TAU));
    relief_raise_knolls(city);
    streets_lay_out(city);
    return city;
}

City *city_build(uint32_t seed, Arena *arena) {
    City *city = city_build_streets(seed, arena);
    blocks_survey(city);
    commons_lay_out(city);
    blocks_build_up(city);
    number_houses(city);
    serve_sights(city);
    kerbside_furnish(city);
    routes_measure(city, arena);
    return city;
}
