#include "level/nav.h"
#include "level/props.h"
#include "level/ring.h"
#include "level/seeds.h"
#include "level/siting.h"
#include "support/check.h"

static float beyond_verge_m(const Level *level, vec3s position) {
    NavPoint point = nav_locate(level, position);
    return fabsf(point.offset_m) - road_at(&level->road, point.distance_m).half_width_m - ROAD_VERGE_M;
}

static void check_gates_and_grid(const Level *level) {
    assert_near(level->gates[0].distance_m, 0, 0);
    for (int i = 0; i < level->gate_count; i++) {
        const Gate *next = &level->gates[(i + 1) % level->gate_count];
        assert_between(road_gap_m(&level->road, level->gates[i].distance_m, next->distance_m), 260, 440);
    }
    float ahead_m = -2;
    for (int i = 0; i < LEVEL_GRID_SLOTS; i++) {
        NavPoint slot = nav_locate(level, level->grid[i].position);
        float distance_m = road_gap_m(&level->road, 0, slot.distance_m);
        assert_near(ahead_m - distance_m, 4.5, 0.6);
        assert_int_equal(slot.zone, ZONE_ROAD);
        assert_near(slot.height_m, 0, 0.001);
        assert_near(glms_vec3_dot(axes_of(level->grid[i].orientation).forward, level->gates[0].axes.forward),
                    1, 1e-4);
        ahead_m = distance_m;
    }
}

TEST(gates_are_evenly_spread_and_the_grid_stands_behind_the_line) {
    for_some_levels(check_gates_and_grid);
}

static bool is_guarded(const Level *level, float distance_m, Side side) {
    for (int i = 0; i < level->barrier_count; i++) {
        const Barrier *barrier = &level->barriers[i];
        float from_m = nav_locate(level, barrier->points[0]).distance_m;
        float to_m = nav_locate(level, barrier->points[barrier->count - 1]).distance_m;
        bool within = from_m + 1 < to_m ? distance_m > from_m && distance_m < to_m
                                        : distance_m > from_m || distance_m < to_m;
        if (barrier->side == side && within) {
            return true;
        }
    }
    return false;
}

static void check_barrier(const Level *level, const Barrier *barrier) {
    vec3s first = barrier->points[0];
    vec3s last = barrier->points[barrier->count - 1];
    if (!glms_vec3_eqv(first, last)) {
        assert_between(beyond_verge_m(level, first), 1.5, 2.2);
        assert_between(beyond_verge_m(level, last), 1.5, 2.2);
    }
    for (int i = 1; i < barrier->count; i++) {
        vec3s middle = glms_vec3_lerp(barrier->points[i - 1], barrier->points[i], 0.5f);
        assert_between(beyond_verge_m(level, middle), -0.05, 2);
        assert_between(middle.z - terrain_height(&level->terrain, v3_xy(middle)), -0.2, 0.5);
    }
}

static void check_barriers(const Level *level) {
    float length_m = 0;
    int segments = 0;
    for (int i = 0; i < level->barrier_count; i++) {
        const Barrier *barrier = &level->barriers[i];
        check_barrier(level, barrier);
        for (int j = 1; j < barrier->count; j++, segments++) {
            length_m += glms_vec3_distance(barrier->points[j - 1], barrier->points[j]);
        }
    }
    assert_between(length_m / segments, 4, 48);
    for (int i = 1; i < level->road.count; i += 5) {
        float curvature = level->road.samples[i].curvature;
        assert_true(fabsf(curvature) < 0.01f ||
                    is_guarded(level, i * level->road.spacing_m, curvature > 0 ? SIDE_RIGHT : SIDE_LEFT));
    }
}

static void check_drops(const Level *level) {
    for (int i = 1; i < level->road.count; i += 5) {
        const RoadSample *sample = &level->road.samples[i];
        for (Side side = 0; side < SIDE_COUNT; side++) {
            vec3s out = v3_along(sample->centre, sample->axes.left, side_sign(side) * 28);
            float drop_m = sample->centre.z - terrain_height(&level->terrain, v3_xy(out));
            assert_true(drop_m < 6.5f || is_guarded(level, i * level->road.spacing_m, side));
        }
    }
}

TEST(barriers_guard_every_drop) {
    for_some_levels(check_drops);
}

TEST(barriers_guard_bends_from_just_outside_the_verge) {
    for_some_levels(check_barriers);
}

static void check_props(const Level *level) {
    int counts[PROP_KIND_COUNT] = {0};
    for (int i = 0; i < level->prop_count; i++) {
        const Prop *prop = &level->props[i];
        counts[prop->kind]++;
        assert_between(beyond_verge_m(level, prop->position) - prop->radius_m, PROP_RUN_OFF_M - 0.5,
                       INFINITY);
        assert_near(prop->position.z, terrain_height(&level->terrain, v3_xy(prop->position)), 0.001);
        assert_between(terrain_normal(&level->terrain, v3_xy(prop->position)).z, 0.7, 1.001);
        assert_true(terrain_contains(&level->terrain, v3_xy(prop->position)));
        assert_between(lake_inland_m(&level->terrain.lake, v3_xy(prop->position)), 5, INFINITY);
        assert_false(siting_in_yard(level, v3_xy(prop->position), 0));
    }
    bool desert = level->track.theme == THEME_DESERT;
    assert_between(counts[PROP_CONIFER] + counts[PROP_BROADLEAF], desert ? 0 : 600, desert ? 0 : 14000);
    assert_between(counts[PROP_CACTUS], desert ? 200 : 0, desert ? 3000 : 0);
    assert_between(counts[PROP_HOODOO], desert ? 10 : 0, desert ? 1000 : 0);
    assert_between(counts[PROP_BOULDER], level->track.theme == THEME_CAMPUS ? 0 : 50, 1500);
}

TEST(props_stand_on_the_ground_clear_of_the_road) {
    for_some_levels(check_props);
}

TEST(a_rail_that_goes_all_the_way_round_is_closed) {
    static Track track;
    ring_track(&track, 80, 0);
    Level *level = level_build(&track);
    assert_int_equal(level->barriers[0].side, SIDE_RIGHT);
    assert_true(
        glms_vec3_eqv(level->barriers[0].points[0], level->barriers[0].points[level->barriers[0].count - 1]));
    level_free(level);
}

// Players share seeds, so a seed's place must never change. A change that moves these hashes needs a new
// TRACK_GENERATOR_VERSION, with the old one kept for old tracks.
TEST(seeds_keep_their_hashes) {
    static const struct {
        uint32_t seed;
        Theme theme;
        uint64_t hash;
    } pinned[] = {
        {0, THEME_NIGHT, 0x3b0b64918ffe4dc3},  {1, THEME_NIGHT, 0xfaee03c02cd0e55d},
        {42, THEME_NIGHT, 0x19c73e634ef4c298}, {4294967295, THEME_NIGHT, 0x1b99e8e67ebd167a},
        {2, THEME_ALPINE, 0xea734daa210ca732}, {3, THEME_DESERT, 0x285b698d52f799c8},
        {4, THEME_CAMPUS, 0x1d9ea5fa8b1d30e6},
    };
    for (int i = 0; i < COUNT_OF(pinned); i++) {
        Level *level = level_from_seed(pinned[i].seed, pinned[i].theme);
        assert_int_equal(level->hash, pinned[i].hash);
        level_free(level);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(gates_are_evenly_spread_and_the_grid_stands_behind_the_line),
        cmocka_unit_test(barriers_guard_bends_from_just_outside_the_verge),
        cmocka_unit_test(barriers_guard_every_drop),
        cmocka_unit_test(props_stand_on_the_ground_clear_of_the_road),
        cmocka_unit_test(a_rail_that_goes_all_the_way_round_is_closed),
        cmocka_unit_test(seeds_keep_their_hashes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
