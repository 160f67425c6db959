#include "level/city/city.h"
#include "level/city/commons.h"
#include "level/city/loop.h"
#include "level/city/names.h"
#include "level/city/routes.h"
#include "level/road.h"
#include "support/check.h"

enum { SEEDS = 16 };
static Arena arena;
static const City *cities[SEEDS];

static int build_cities(__attribute__((unused)) void **state) {
    for (uint32_t i = 0; i < SEEDS; i++) {
        cities[i] = city_build(i * 2654435761U, &arena);
    }
    return 0;
}

static int free_cities(__attribute__((unused)) void **state) {
    arena_free(&arena);
    return 0;
}

// From the nearest wall; negative inside one.
static float clearance_m(const City *city, vec2s at) {
    float least_m = polygon_depth_m(&city->border, at);
    for (const Block *block = city->blocks; block < city->blocks + city->block_count; block++) {
        least_m = block->use == BLOCK_BUILT ? fminf(least_m, -polygon_depth_m(&block->plot, at)) : least_m;
    }
    for (const Sight *sight = city->sights; sight < city->sights + SIGHT_KIND_COUNT; sight++) {
        least_m = fminf(least_m, glms_vec2_distance(v3_xy(sight->position), at) - sight->radius_m);
    }
    return least_m;
}

TEST(blocks_tile_a_city_about_a_kilometre_across) {
    for (const City *const *city = cities; city < cities + SEEDS; city++) {
        float area_m2 = 0, uses[3] = {0};
        for (const Block *block = (*city)->blocks; block < (*city)->blocks + (*city)->block_count; block++) {
            area_m2 += polygon_area_m2(&block->outline);
            uses[block->use]++;
            assert_true(block->use != BLOCK_BUILT || block->building_count > 0);
        }
        assert_near(area_m2 / polygon_area_m2(&(*city)->ring), 1, 0.001);
        assert_between(2 * sqrtf(area_m2 / PI), 950, 1150);
        assert_between(uses[BLOCK_PARK], 6, 12);
        assert_between(uses[BLOCK_PLAZA], 6, 20);
        // Euler's formula holds only if no street crosses another without a junction.
        assert_int_equal((*city)->junction_count - (*city)->street_count + (*city)->block_count, 1);
    }
}

TEST(every_street_is_clear_and_no_steeper_than_a_hill_town) {
    for (const City *const *city = cities; city < cities + SEEDS; city++) {
        int kinds[STREET_KIND_COUNT] = {0};
        for (const Street *street = (*city)->streets; street < (*city)->streets + (*city)->street_count;
             street++) {
            vec2s middle = street_point(*city, street, street->length_m / 2, 0);
            kinds[street->kind]++;
            assert_between(street->length_m, 30, 400);
            assert_between(clearance_m(*city, middle), street_plans[street->kind].half_width_m - 0.1, 500);
            assert_near(city_height_m(*city, v2_along(middle, street->direction, 1)),
                        city_height_m(*city, middle), 0.17);
        }
        assert_true(kinds[STREET_AVENUE] > 40 && kinds[STREET_SIDE] > 60 && kinds[STREET_ALLEY] > 5);
    }
}

TEST(every_address_is_reached_by_a_way_of_the_length_given) {
    for (const City *const *city = cities; city < cities + SEEDS; city++) {
        StreetPlace from = routes_locate(*city, v3_xy((*city)->addresses[0].position));
        assert_between((*city)->address_count, 120, CITY_MAX_ADDRESSES);
        for (int i = 1; i < (*city)->address_count; i++) {
            const CityAddress *address = &(*city)->addresses[i];
            StreetPlace to = routes_locate(*city, v3_xy(address->position));
            assert_int_equal(to.street, address->street);
            Way way = routes_find(*city, from, to, v2(0, 0), 0);
            vec2s at = street_point(*city, &(*city)->streets[from.street], from.along_m, 0);
            float length_m = 0;
            for (int j = 0; j < way.count; j++) {
                assert_true(j == 0 ||
                            routes_street_between(*city, way.junctions[j - 1], way.junctions[j]) >= 0);
                length_m += glms_vec2_distance(at, (*city)->junctions[way.junctions[j]].at);
                at = (*city)->junctions[way.junctions[j]].at;
            }
            length_m +=
                glms_vec2_distance(at, street_point(*city, &(*city)->streets[to.street], to.along_m, 0));
            assert_near(way.length_m, length_m, 0.1);
        }
    }
}

TEST(no_two_addresses_share_a_name_and_each_sight_has_one) {
    static char names[CITY_MAX_ADDRESSES][CITY_NAME_SIZE];
    for (const City *const *city = cities; city < cities + SEEDS; city++) {
        int sights = 0;
        for (int i = 0; i < (*city)->address_count; i++) {
            names_of_address(*city, &(*city)->addresses[i], names[i]);
            sights += (*city)->addresses[i].sight >= 0;
            for (int j = 0; j < i; j++) {
                assert_string_not_equal(names[i], names[j]);
            }
        }
        assert_int_equal(sights, SIGHT_KIND_COUNT);
    }
}

TEST(the_centre_is_tall_and_the_suburbs_are_low) {
    for (const City *const *city = cities; city < cities + SEEDS; city++) {
        float tallest_m[DISTRICT_COUNT] = {0};
        for (const Block *block = (*city)->blocks; block < (*city)->blocks + (*city)->block_count; block++) {
            for (int i = 0; i < block->building_count; i++) {
                float *tallest = &tallest_m[block->district];
                *tallest = fmaxf(*tallest, (*city)->buildings[block->first_building + i].height_m);
            }
        }
        assert_between(tallest_m[DISTRICT_CENTRE], 110, 150);
        assert_between(tallest_m[DISTRICT_SUBURB], 6, 10);
    }
}

TEST(ramps_face_upwards_and_stand_in_the_open) {
    for (const City *const *city = cities; city < cities + SEEDS; city++) {
        assert_between((*city)->ramp_count, 8, CITY_MAX_RAMPS);
        for (const Ramp *ramp = (*city)->ramps; ramp < (*city)->ramps + (*city)->ramp_count; ramp++) {
            vec3s corners[RAMP_CORNERS];
            ramp_corners(*city, ramp, corners);
            assert_between(clearance_m(*city, ramp->centre), ramp->half_length_m, 500);
            for (int i = 0; i < RAMP_TRIANGLES; i++) {
                const int32_t *triangle = &ramp_triangles[3 * i];
                vec3s normal = glms_vec3_crossn(glms_vec3_sub(corners[triangle[1]], corners[triangle[0]]),
                                                glms_vec3_sub(corners[triangle[2]], corners[triangle[0]]));
                assert_between(normal.z, 0.85, 1);
            }
        }
    }
}

TEST(the_loop_is_a_road_that_lies_on_the_streets) {
    Track *track = ARENA_NEW(&arena, Track);
    for (const City *const *city = cities; city < cities + SEEDS; city++) {
        Loop loop = loop_pick(*city);
        loop_trace(*city, &loop, track);
        Road road;
        road_build(&road, track, &arena);
        assert_between(road.length_m, 1600, 3000);
        for (const RoadSample *sample = road.samples; sample < road.samples + road.count; sample += 2) {
            assert_between(clearance_m(*city, v3_xy(sample->centre)), sample->half_width_m, 500);
            assert_near(sample->centre.z, city_height_m(*city, v3_xy(sample->centre)), 0.1);
            assert_near(sample->curvature, 0, 1.0 / 8);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(blocks_tile_a_city_about_a_kilometre_across),
        cmocka_unit_test(every_street_is_clear_and_no_steeper_than_a_hill_town),
        cmocka_unit_test(every_address_is_reached_by_a_way_of_the_length_given),
        cmocka_unit_test(no_two_addresses_share_a_name_and_each_sight_has_one),
        cmocka_unit_test(the_centre_is_tall_and_the_suburbs_are_low),
        cmocka_unit_test(ramps_face_upwards_and_stand_in_the_open),
        cmocka_unit_test(the_loop_is_a_road_that_lies_on_the_streets),
    };
    return cmocka_run_group_tests(tests, build_cities, free_cities);
}
