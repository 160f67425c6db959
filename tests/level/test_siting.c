#include "level/seeds.h"
#include "level/siting.h"
#include "support/check.h"

static void check_landmark(const Level *level, const Landmark *landmark) {
    Outline outline = landmark_outline(landmark);
    for (int i = 0; i < 4 * outline.count; i++) {
        vec2s at = glms_vec2_lerp(outline.corners[i / 4], outline.corners[(i / 4 + 1) % outline.count],
                                  i % 4 / 4.0f);
        assert_true(terrain_contains(&level->terrain, at));
        assert_between(road_clearance_m(&level->road, at), LANDMARK_RUN_OFF_M, INFINITY);
        float ground_m = terrain_height(&level->terrain, at) - landmark->position.z;
        bool rock = landmark_is_rock(landmark->kind);
        assert_between(ground_m, rock ? -15 : -5.5, rock ? 15 : 3.5);
        for (const Landmark *other = level->landmarks; other < level->landmarks + level->landmark_count;
             other++) {
            assert_true(other == landmark || landmark_distance_m(other, at) > 1);
        }
    }
}

static void check_landmarks(const Level *level) {
    static const int fewest[THEME_COUNT] = {[THEME_ALPINE] = 3, [THEME_DESERT] = 5, [THEME_CAMPUS] = 60};
    assert_between(level->landmark_count, fewest[level->track.theme], LEVEL_MAX_LANDMARKS);
    int counts[LANDMARK_KIND_COUNT] = {0};
    for (int i = 0; i < level->landmark_count; i++) {
        check_landmark(level, &level->landmarks[i]);
        counts[level->landmarks[i].kind]++;
    }
    if (level->track.theme == THEME_CAMPUS) {
        assert_true(counts[LANDMARK_CLOCK_TOWER] > 0 && counts[LANDMARK_LIBRARY] > 0 &&
                    counts[LANDMARK_FOUNTAIN] > 0);
    }
}

TEST(landmarks_stand_on_the_ground_clear_of_the_road_and_of_each_other) {
    for_some_levels(check_landmarks);
}

static void check_lake(const Level *level) {
    const Lake *lake = &level->terrain.lake;
    assert_int_equal(lake->radius_m > 0, level->track.theme == THEME_ALPINE);
    if (lake->radius_m == 0) {
        return;
    }
    for (int i = 0; i < 90; i++) {
        vec2s out = v2(cosf(TAU * i / 90), sinf(TAU * i / 90));
        float reach_m = lake_reach_m(lake, out);
        vec2s bed = glms_vec2_add(lake->centre, glms_vec2_scale(out, 0.5f * reach_m));
        vec2s bank = glms_vec2_add(lake->centre, glms_vec2_scale(out, reach_m + LAKE_BANK_M / 2));
        assert_near(terrain_height(&level->terrain, bed), lake->level_m - LAKE_DEPTH_M, 0.5);
        assert_between(terrain_height(&level->terrain, bank) - lake->level_m, 0.3, 30);
    }
    float shoreside_m = 0;
    for (const RoadSample *at = level->road.samples; at < level->road.samples + level->road.count; at++) {
        float inland_m = lake_inland_m(lake, v3_xy(at->centre));
        assert_between(inland_m, at->half_width_m + ROAD_VERGE_M + ROAD_SKIRT_M, INFINITY);
        assert_true(inland_m > 80 || at->centre.z > lake->level_m + 1.5f);
        shoreside_m += inland_m < 80 ? level->road.spacing_m : 0;
    }
    assert_between(shoreside_m, 100, INFINITY);
}

TEST(an_alpine_lake_holds_its_water_beside_a_dry_road) {
    for_some_levels(check_lake);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(landmarks_stand_on_the_ground_clear_of_the_road_and_of_each_other),
        cmocka_unit_test(an_alpine_lake_holds_its_water_beside_a_dry_road),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
