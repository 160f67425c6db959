#include "art/planting.h"
#include "level/nav.h"
#include "support/check.h"

static void check_forest(const Level *level, Planting forest) {
    assert_between(forest.count - level->prop_count, 2000, 20000);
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
        NavPoint near = nav_locate(level, plant->position);
        assert_between(fabsf(near.offset_m) - level->road.samples[near.cell].half_width_m, 2, 80);
        assert_between(plant->position.z - terrain_height(&level->terrain, v3_xy(plant->position)), 0, 1.5);
        glowing += plant_glows(plant);
    }
    assert_between(glowing / level->road.length_m, 0.1, 1);
}

TEST(every_tree_within_reach_is_solid_and_nothing_grows_on_the_road) {
    ThemeArt art = theme_art_load(THEME_NIGHT);
    for (int seed = 20; seed < 24; seed++) {
        Arena arena = {0};
        Level *level = level_from_seed(seed, THEME_NIGHT);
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
