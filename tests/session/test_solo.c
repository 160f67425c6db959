#include "net/reckoning.h"
#include "session/solo.h"
#include "support/session/rig.h"

TEST(solo_play_is_the_plain_race_tick_for_tick) {
    static ClientView view;
    Level *level = level_from_seed(1, THEME_NIGHT);
    Setup setup = rig_setup(1, MAX_SEATS - 1, SKILL_HARD, 1);
    Solo *solo = solo_create(&(SoloDesc){.level = level, .setup = setup});
    Match *match = match_create(level, &setup);
    for (int tick = 0; tick < COUNTDOWN_TICKS + 8 * TICK_HZ; tick++) {
        const Command commands[MAX_SEATS] = {rig_command(0.1f * sinf(tick / 20.0f), 1, 0)};
        solo_step(solo, commands[0]);
        match_step(match, commands);
        client_read(solo_client(solo), &view);
        const World *world = match_world(match);
        assert_int_equal(view.shown.tick, world->state.tick);
        for (int seat = 0; seat < MAX_SEATS; seat++) {
            assert_near(reckoning_error_m(&view.shown.entities[seat], &world->state.entities[seat]), 0, 0.2);
            assert_int_equal(setup.mode->hud(&view.world, seat).place, setup.mode->hud(world, seat).place);
        }
    }
    assert_int_equal(world_hash(solo_world(solo)), world_hash(match_world(match)));
    match_free(match);
    solo_free(solo);
    level_free(level);
}

TEST(four_people_among_obstacles_see_the_plain_race) {
    static ClientView view;
    static Track track;
    track_generate(&track, 1, THEME_NIGHT);
    rig_strew(&track, 40, 20, 5);
    Level *level = level_build(&track);
    Setup setup = rig_setup(MAX_LOCAL_PLAYERS, 2, SKILL_HARD, 1);
    Solo *solo = solo_create(&(SoloDesc){.level = level, .setup = setup});
    Match *match = match_create(level, &setup);
    for (int tick = 0; tick < COUNTDOWN_TICKS + 6 * TICK_HZ; tick++) {
        Command commands[MAX_SEATS] = {0};
        for (int player = 0; player < MAX_LOCAL_PLAYERS; player++) {
            commands[player] = rig_command(0.1f * sinf(player + tick / 20.0f), 1, 0);
            client_drive_player(solo_client(solo), player, commands[player]);
        }
        solo_step(solo, commands[0]);
        match_step(match, commands);
        client_read(solo_client(solo), &view);
        for (int i = 0; i < MAX_ENTITIES; i++) {
            assert_near(glms_vec3_distance(view.shown.entities[i].body.position,
                                           match_world(match)->state.entities[i].body.position),
                        0, 0.3);
        }
    }
    assert_int_equal(view.locals[3].seat, 3);
    assert_int_equal(world_hash(solo_world(solo)), world_hash(match_world(match)));
    match_free(match);
    solo_free(solo);
    level_free(level);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(solo_play_is_the_plain_race_tick_for_tick),
        cmocka_unit_test(four_people_among_obstacles_see_the_plain_race),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
