#include "level/seeds.h"
#include "support/check.h"

static float above_ground_m(const Level *level, vec3s point) {
    return point.z - terrain_height(&level->terrain, v3_xy(point));
}

static void check_road_bed(const Level *level) {
    for (int step = 0; step * 0.7f < level->road.length_m; step++) {
        RoadSample sample = road_at(&level->road, step * 0.7f);
        vec3s section[SECTION_POINTS];
        road_section(&sample, section);
        for (int i = 0; i <= 24; i++) {
            vec3s point =
                glms_vec3_lerp(section[SECTION_RIGHT_VERGE], section[SECTION_LEFT_VERGE], i / 24.0f);
            assert_between(above_ground_m(level, point), 0.03, 0.45);
        }
        assert_between(above_ground_m(level, section[SECTION_RIGHT_SKIRT]), -1.2, -0.05);
        assert_between(above_ground_m(level, section[SECTION_LEFT_SKIRT]), -1.2, -0.05);
    }
}

TEST(the_ground_lies_just_under_the_road_and_buries_the_skirts_foot) {
    for_some_levels(check_road_bed);
}

static void check_surroundings(const Level *level) {
    const Terrain *terrain = &level->terrain;
    Bounds bounds = road_bounds(&level->road);
    assert_true(terrain_contains(terrain, glms_vec2_subs(bounds.low, 200)));
    assert_true(terrain_contains(terrain, glms_vec2_adds(bounds.high, 200)));
    vec2s far = terrain_point(terrain, terrain->columns - 1, terrain->rows - 1);
    float ridges_m = 0;
    for (int i = 0; i < 100; i++) {
        vec2s along = glms_vec2_lerp(terrain->origin, far, i / 99.0f);
        const vec2s rims[] = {v2(along.x, terrain->origin.y), v2(along.x, far.y),
                              v2(terrain->origin.x, along.y), v2(far.x, along.y)};
        const vec2s outwards[] = {v2(0, -1), v2(0, 1), v2(-1, 0), v2(1, 0)};
        for (int side = 0; side < COUNT_OF(rims); side++) {
            vec2s outside = glms_vec2_add(rims[side], glms_vec2_scale(outwards[side], 0.01f));
            assert_false(terrain_contains(terrain, outside));
            assert_near(terrain_height(terrain, outside), terrain_height(terrain, rims[side]), 0.1);
        }
        vec2s horizon = v2(3500 * cosf(TAU * i / 100), 3500 * sinf(TAU * i / 100));
        ridges_m = fmaxf(ridges_m, terrain_height(terrain, horizon));
    }
    assert_between(ridges_m, terrain->highest_m + 100, 1500);
}

TEST(the_land_goes_on_without_a_seam_and_rises_to_ridges) {
    for_some_levels(check_surroundings);
}

TEST(a_cell_is_split_as_bullet_splits_it) {
    float heights[] = {0, 0, 0, 4};
    Terrain terrain = {.heights = heights, .columns = 2, .rows = 2, .cell_m = 4};
    assert_near(terrain_height(&terrain, v2(2, 2)), 0, 1e-6);
    assert_near(terrain_height(&terrain, v2(3, 3)), 2, 1e-6);
    assert_near(terrain_height(&terrain, v2(4, 4)), 4, 1e-6);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_ground_lies_just_under_the_road_and_buries_the_skirts_foot),
        cmocka_unit_test(the_land_goes_on_without_a_seam_and_rises_to_ridges),
        cmocka_unit_test(a_cell_is_split_as_bullet_splits_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
