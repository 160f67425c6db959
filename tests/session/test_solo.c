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

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(solo_play_is_the_plain_race_tick_for_tick),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
