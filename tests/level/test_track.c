#include "level/valid_circuit.h"

enum { SEEDS = 120 };

TEST(every_seed_keeps_the_limits) {
    static Track track;
    int clockwise = 0;
    for (int i = 0; i < SEEDS; i++) {
        track_generate(&track, UINT32_MAX - (uint32_t)i * 2654435761u, THEME_NIGHT);
        clockwise += check_circuit(&track);
    }
    assert_near(clockwise, 0.5 * SEEDS, 0.15 * SEEDS);
}

TEST(a_seed_always_gives_the_same_track_and_the_next_seed_another) {
    static Track first;
    static Track second;
    track_generate(&first, 7, THEME_NIGHT);
    track_generate(&second, 8, THEME_NIGHT);
    assert_memory_not_equal(first.points, second.points, sizeof first.points[0]);
    track_generate(&second, 7, THEME_NIGHT);
    assert_memory_equal(&first, &second, sizeof first);
}

static float gravel_share(const Track *track) {
    Arena arena = {0};
    Road road;
    road_build(&road, track, &arena);
    int gravel = 0;
    for (int i = 0; i < road.count; i++) {
        bool on_grid = i * road.spacing_m < 50 || i * road.spacing_m > road.length_m - 160;
        assert_true(!on_grid || road.samples[i].surface == SURFACE_TARMAC);
        gravel += road.samples[i].surface == SURFACE_GRAVEL;
    }
    arena_free(&arena);
    return (float)gravel / road.count;
}

TEST(a_theme_changes_only_surfaces_and_only_alpine_has_gravel) {
    static Track night;
    static Track other;
    for (uint32_t seed = 0; seed < 24; seed++) {
        track_generate(&night, seed, THEME_NIGHT);
        for (Theme theme = THEME_ALPINE; theme < THEME_COUNT; theme++) {
            track_generate(&other, seed, theme);
            bool alpine = theme == THEME_ALPINE;
            assert_between(gravel_share(&other), alpine ? 0.1 : 0, alpine ? 0.45 : 0);
            other.theme = THEME_NIGHT;
            for (int i = 0; i < other.point_count; i++) {
                other.points[i].surface = SURFACE_TARMAC;
            }
            assert_memory_equal(&night, &other, sizeof night);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_seed_keeps_the_limits),
        cmocka_unit_test(a_seed_always_gives_the_same_track_and_the_next_seed_another),
        cmocka_unit_test(a_theme_changes_only_surfaces_and_only_alpine_has_gravel),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
