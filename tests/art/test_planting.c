#include "art/planting.h"
#include "support/check.h"

static void check_forest(const Level *level, Planting forest) {
    assert_between(forest.count - level->prop_count, level->track.theme == THEME_DESERT ? 0 : 2000, 20000);
    for (int i = 0; i < level->prop_count; i++) {
        assert_true(glms_vec3_eqv(forest.plants[i].position, level->props[i].position));
        assert_int_equal(forest.plants[i].species == SPECIES_BOULDER, level->props[i].kind == PROP_BOULDER);
    }
    for (int i = level->prop_count; i < forest.count; i++) {
        assert_false(terrain_contains(&level->terrain, v3_xy(forest.plants[i].position)));
    }
}

static void check_undergrowth(const Level *level, Planting undergrowth) {
    int glowing = 0;
    for (const Plant *plant = undergrowth.plants; plant < undergrowth.plants + undergrowth.count; plant++) {
        assert_between(road_clearance_m(&level->road, v3_xy(plant->position)), -1, 130);
        assert_between(lake_inland_m(&level->terrain.lake, v3_xy(plant->position)), 0, INFINITY);
        assert_between(plant->position.z - terrain_height(&level->terrain, v3_xy(plant->position)), 0, 1.5);
        glowing += plant_glows(plant);
    }
    bool night = level->track.theme == THEME_NIGHT;
    assert_between(glowing / level->road.length_m, night ? 0.1 : 0, night ? 1 : 0);
}

TEST(every_tree_within_reach_is_solid_and_nothing_grows_on_the_road) {
    for (int seed = 20; seed < 24; seed++) {
        Arena arena = {0};
        ThemeArt art = theme_art_load(theme_of_seed(seed));
        Level *level = level_from_seed(seed, art.theme);
        Survey survey = survey_take(level, &art, &arena);
        check_forest(level, planting_forest(&survey, &arena));
        check_undergrowth(level, planting_undergrowth(&survey, &arena));
        arena_free(&arena);
        level_free(level);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_tree_within_reach_is_solid_and_nothing_grows_on_the_road),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
