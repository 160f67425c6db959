#include "art/shadows.h"
#include "support/check.h"

enum { SIDE = 81, BEARINGS = 11 };
#define CELL_M 4.0f
#define HILL_HEIGHT_M 30.0f
#define HILL_RADIUS_M 24.0f
#define SUN_SLOPE 0.25f

// A plain with a flat-topped hill at the origin.
static Level hill_level(Arena *arena) {
    Level level = {.terrain = {ARENA_ARRAY(arena, float, SIDE *SIDE), SIDE, SIDE, CELL_M,
                               glms_vec2_fill(-CELL_M * (SIDE - 1) / 2), .highest_m = HILL_HEIGHT_M}};
    for (int i = 0; i < SIDE * SIDE; i++) {
        bool on_hill = glms_vec2_norm(terrain_point(&level.terrain, i % SIDE, i / SIDE)) < HILL_RADIUS_M;
        level.terrain.heights[i] = on_hill ? HILL_HEIGHT_M : 0;
    }
    return level;
}

TEST(a_hill_shades_the_ground_behind_it_as_far_as_the_sun_says) {
    ThemeArt art = theme_art_load(THEME_DESERT);
    for (int i = 0; i < BEARINGS; i++) {
        Arena arena = {0};
        Level level = hill_level(&arena);
        Survey survey = survey_take(&level, &art, &arena);
        vec2s away = v2(cosf(TAU * i / BEARINGS), sinf(TAU * i / BEARINGS));
        vec3s to_sun = glms_vec3_normalize(v3(-away.x, -away.y, SUN_SLOPE));
        shadows_cast(&survey, to_sun);
        float end_m = HILL_RADIUS_M + HILL_HEIGHT_M / SUN_SLOPE;
        vec2s behind = glms_vec2_scale(away, 0.7f * end_m);
        assert_near(survey_shadow(&survey, behind, 0), 1, 0.01);
        assert_near(survey_shadow(&survey, behind, HILL_HEIGHT_M / 2), 0, 0.01);
        assert_near(survey_shadow(&survey, glms_vec2_scale(away, end_m + 2 * CELL_M), 0), 0, 0.01);
        assert_near(survey_shadow(&survey, glms_vec2_negate(behind), 0), 0, 0.01);
        assert_near(survey_shadow(&survey, v2(behind.y, -behind.x), 0), 0, 0.01);
        assert_near(survey_shadow(&survey, v2(0, 0), 0), 0, 0.01);

        vec3s normal = survey_vertex(&survey, v3(behind.x, behind.y, 0), v3(0, 0, 1)).normal;
        assert_near(glms_vec3_dot(normal, to_sun), 0, 0.01);
        assert_between(normal.z, 0.9, 1);
        arena_free(&arena);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_hill_shades_the_ground_behind_it_as_far_as_the_sun_says),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
