// A mode's shared state, scores and tallies over a bad link.
#include "core/text.h"
#include "modes/modes.h"
#include "support/session/lan.h"

static void assert_same_markers(const World *world, const World *truth) {
    Marker markers[MAX_MARKERS], expected[MAX_MARKERS];
    mode_markers(world, markers);
    mode_markers(truth, expected);
    assert_memory_equal(markers, expected, sizeof markers);
}

TEST(fares_and_scores_agree_everywhere_at_250_ms_and_a_fifth_lost) {
    ServerDesc server = lan_server_desc(2);
    server.rules.mode = text_find("taxi", mode_names, MODE_COUNT);
    server.rules.bots = 1;
    server.rules.limit_ticks = 50 * TICK_HZ;
    Lan *lan = lan_create(server);
    LinkFaults faults = lan_faults(250, 20, 0.2f);
    lan_join_bots(lan, 2, faults);
    lan_run_until(lan, PHASE_RACING, 30);
    lan_run(lan, 35);
    lan_join_bots(lan, 1, faults);
    lan_run_until(lan, PHASE_RESULTS, 30);
    lan_run(lan, 3);

    const World *truth = server_world(lan->server);
    assert_int_equal(world_clock_ms(truth), 50000);
    lan_assert_same_standings(lan);
    for (int i = 0; i < lan->guest_count; i++) {
        assert_same_markers(&lan->guests[i].view.world, truth);
    }
    for (int seat = 0; seat < 2; seat++) {
        assert_true(truth->setup.mode->hud(truth, seat).tally > 0);
    }
    lan_free(lan);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(fares_and_scores_agree_everywhere_at_250_ms_and_a_fifth_lost)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
