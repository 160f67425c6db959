// The tracks that ship with the game.
#include "editor/sketch.h"
#include "level/track_library.h"
#include "support/home.h"
#include "support/session/rig.h"

static void assert_bot_laps(const Level *level) {
    Setup setup = rig_setup(0, 1, SKILL_HARD, 1);
    Match *match = match_create(level, &setup);
    World *world = match_world(match);
    int resets = 0;
    while (!world->state.over && world->state.tick < 200 * TICK_HZ) {
        match_step(match, NULL);
        resets += rig_count_events(world, 0, EVENT_RESET);
    }
    Standing rows[MAX_SEATS];
    setup.mode->standings(world, rows);
    if (!rows[0].finished || resets > 0) {
        fail_msg("%s: finished %d, with %d resets", level->track.name, rows[0].finished, resets);
    }
    match_free(match);
}

static bool has_bridge(const Road *road) {
    for (int i = 0; i < road->count; i++) {
        if (road->samples[i].bridge) {
            return true;
        }
    }
    return false;
}

TEST(six_tracks_in_every_theme_are_lapped_by_a_bot) {
    Arena arena = {0};
    TrackLibrary library = track_library_list(&arena);
    assert_int_equal(library.count, 6);
    int themes = 0, bridges = 0;
    for (int i = 0; i < library.count; i++) {
        Track track;
        Error error;
        assert_true(track_library_read(&library.entries[i], &track, &error));
        assert_drivable(&track);
        Level *level = level_build(&track);
        themes |= 1 << track.theme;
        bridges += has_bridge(&level->road);
        assert_bot_laps(level);
        level_free(level);
    }
    assert_int_equal(themes, (1 << THEME_COUNT) - 1);
    assert_int_equal(bridges, 1);
    arena_free(&arena);
}

int main(void) {
    const struct CMUnitTest tests[] = {AT_HOME(six_tracks_in_every_theme_are_lapped_by_a_bot)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
