// What holds for every seed's city.
#pragma once

#include "level/city/city.h"
#include "level/city/commons.h"
#include "level/city/loop.h"
#include "level/city/names.h"
#include "level/city/routes.h"
#include "level/level.h"
#include "level/track_check.h"
#include "support/check.h"

// From the nearest wall; negative inside one.
static inline float clearance_m(const City *city, vec2s at) {
    float least_m = polygon_depth_m(&city->border, at);
    for (const Block *block = city->blocks; block < city->blocks + city->block_count; block++) {
        least_m = block->use == BLOCK_BUILT ? fminf(least_m, -polygon_depth_m(&block->plot, at)) : least_m;
    }
    for (const Sight *sight = city->sights; sight < city->sights + SIGHT_KIND_COUNT; sight++) {
        least_m = fminf(least_m, glms_vec2_distance(v3_xy(sight->position), at) - sight->radius_m);
    }
    return least_m;
}

static inline void check_blocks(const City *city) {
    float area_m2 = 0, uses[3] = {0};
    for (const Block *block = city->blocks; block < city->blocks + city->block_count; block++) {
        area_m2 += polygon_area_m2(&block->outline);
        uses[block->use]++;
        assert_true(block->use != BLOCK_BUILT || block->building_count > 0);
    }
    assert_near(area_m2 / polygon_area_m2(&city->ring), 1, 0.001);
    assert_between(2 * sqrtf(area_m2 / PI), 950, 1150);
    assert_between(uses[BLOCK_PARK], 6, 12);
    assert_between(uses[BLOCK_PLAZA], 6, 20);
    // Euler's formula holds only if no street crosses another without a junction.
    assert_int_equal(city->junction_count - city->street_count + city->block_count, 1);
}

static inline void check_streets(const City *city) {
    int kinds[STREET_KIND_COUNT] = {0};
    for (const Street *street = city->streets; street < city->streets + city->street_count; street++) {
        vec2s middle = street_point(city, street, street->length_m / 2, 0);
        kinds[street->kind]++;
        assert_between(street->length_m, 30, 400);
        assert_between(clearance_m(city, middle), street_plans[street->kind].half_width_m - 0.1, 500);
        assert_near(city_height_m(city, v2_along(middle, street->direction, 1)), city_height_m(city, middle),
                    0.17);
    }
    assert_true(kinds[STREET_AVENUE] > 40 && kinds[STREET_SIDE] > 60 && kinds[STREET_ALLEY] > 5);
}

static inline void check_ways(const City *city) {
    StreetPlace from = routes_locate(city, v3_xy(city->addresses[0].position));
    assert_between(city->address_count, 120, CITY_MAX_ADDRESSES);
    for (int i = 1; i < city->address_count; i++) {
        const CityAddress *address = &city->addresses[i];
        StreetPlace to = routes_locate(city, v3_xy(address->position));
        assert_int_equal(to.street, address->street);
        Way way = routes_find(city, from, to, v2(0, 0), 0);
        vec2s at = street_point(city, &city->streets[from.street], from.along_m, 0);
        float length_m = 0;
        for (int j = 0; j < way.count; j++) {
            assert_true(j == 0 || routes_street_between(city, way.junctions[j - 1], way.junctions[j]) >= 0);
            length_m += glms_vec2_distance(at, city->junctions[way.junctions[j]].at);
            at = city->junctions[way.junctions[j]].at;
        }
        length_m += glms_vec2_distance(at, street_point(city, &city->streets[to.street], to.along_m, 0));
        assert_near(way.length_m, length_m, 0.1);
    }
}

static inline void check_names(const City *city) {
    static char names[CITY_MAX_ADDRESSES][CITY_NAME_SIZE];
    int sights = 0;
    for (int i = 0; i < city->address_count; i++) {
        names_of_address(city, &city->addresses[i], names[i]);
        sights += city->addresses[i].sight >= 0;
        for (int j = 0; j < i; j++) {
            assert_string_not_equal(names[i], names[j]);
        }
    }
    assert_int_equal(sights, SIGHT_KIND_COUNT);
}

static inline void check_skyline(const City *city) {
    float tallest_m[DISTRICT_COUNT] = {0};
    for (const Block *block = city->blocks; block < city->blocks + city->block_count; block++) {
        for (int i = 0; i < block->building_count; i++) {
            float *tallest = &tallest_m[block->district];
            *tallest = fmaxf(*tallest, city->buildings[block->first_building + i].height_m);
        }
    }
    assert_between(tallest_m[DISTRICT_CENTRE], 110, 150);
    assert_between(tallest_m[DISTRICT_SUBURB], 6, 10);
}

static inline void check_ramps(const City *city) {
    assert_between(city->ramp_count, 8, CITY_MAX_RAMPS);
    for (const Ramp *ramp = city->ramps; ramp < city->ramps + city->ramp_count; ramp++) {
        vec3s corners[RAMP_CORNERS];
        ramp_corners(city, ramp, corners);
        assert_between(clearance_m(city, ramp->centre), ramp->half_length_m, 500);
        for (int i = 0; i < RAMP_TRIANGLES; i++) {
            const int32_t *triangle = &ramp_triangles[3 * i];
            vec3s normal = glms_vec3_crossn(glms_vec3_sub(corners[triangle[1]], corners[triangle[0]]),
                                            glms_vec3_sub(corners[triangle[2]], corners[triangle[0]]));
            assert_between(normal.z, 0.85, 1);
        }
    }
}

static inline void check_loop(const City *city) {
    Arena arena = {0};
    Track *track = ARENA_NEW(&arena, Track);
    Loop loop = loop_pick(city);
    loop_trace(city, &loop, track);
    Road road;
    road_build(&road, track, &arena);
    assert_between(road.length_m, 1600, 3000);
    for (const RoadSample *sample = road.samples; sample < road.samples + road.count; sample += 2) {
        assert_between(clearance_m(city, v3_xy(sample->centre)), sample->half_width_m, 500);
        assert_near(sample->centre.z, city_height_m(city, v3_xy(sample->centre)), 0.1);
        assert_near(sample->curvature, 0, 1.0 / 8);
    }
    arena_free(&arena);
}

static inline void check_street_circuit(const Level *level) {
    Error error;
    assert_true(track_check(&level->track, &error));
    assert_int_equal(level->barrier_count, SIDE_COUNT);
    for (const Barrier *wall = level->barriers; wall < level->barriers + SIDE_COUNT; wall++) {
        assert_near(glms_vec3_distance(wall->points[0], wall->points[wall->count - 1]), 0, 0.001);
    }
    for (int k = 0; k < level->city->fixture_count; k++) {
        assert_between(road_clearance_m(&level->road, level->city->fixtures[k].at), 0, INFINITY);
    }
}
