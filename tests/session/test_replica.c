#include "level/nav.h"
#include "session/replica.h"
#include "support/session/lan.h"

TEST(a_reckoned_car_follows_its_bend_and_stays_on_the_road) {
    Level *level = level_from_seed(1, THEME_NIGHT);
    Setup setup = rig_setup(0, 1, SKILL_HARD, 1);
    Match *match = match_create(level, &setup);
    World *world = match_world(match);
    static Motions motions;
    const int horizon = 15;
    double total_m = 0;
    int trials = 0;
    while (!world->state.over) {
        Entity guess =
            reckoning_at(&motions_reckon(&motions, level, 0)->now, level, world->state.tick + horizon);
        for (int tick = 0; tick < horizon; tick++) {
            match_step(match, NULL);
            motions_follow(&motions, world);
        }
        if (world->state.tick > TICK_HZ) {
            total_m += reckoning_error_m(&guess, &world->state.entities[0]);
            trials++;
            assert_near(nav_locate(level, guess.body.position).height_m,
                        nav_locate(level, rig_body(world)->position).height_m, 0.06);
        }
    }
    // Going straight on would be out by 0.4 m in every bend.
    assert_between(total_m / trials, 0, 0.06);
    match_free(match);
    level_free(level);
}

TEST(eight_cars_on_a_bad_link_are_drawn_closely_within_the_byte_budget) {
    ServerDesc server = lan_server_desc(8);
    server.rules.limit_ticks = 30 * TICK_HZ;
    Lan *lan = lan_create(server);
    lan_join_bots(lan, 8, lan_faults(100, 10, 0.05f));
    lan_run_until(lan, PHASE_RESULTS, 40);
    LanErrors errors = lan_errors(lan);
    assert_between(errors.own_p95_m, 0, 0.1);
    assert_between(errors.near_p95_m, 0.01, 0.5);
    for (int i = 0; i < 8; i++) {
        assert_between(lan->guests[i].host->bytes_addressed / 33.5, 500, 2950);
        assert_between(lan->guests[i].host->bytes_sent / 33.5, 400, 1200);
    }
    lan_free(lan);
}

TEST(a_full_server_stays_under_8_kb_a_client_and_admits_only_its_own) {
    ServerDesc server = lan_server_desc(MAX_PLAYERS);
    Lan *lan = lan_create(server);
    lan_join_bots(lan, MAX_PLAYERS, lan_faults(40, 5, 0.02f));
    lan_run_until(lan, PHASE_RACING, 10);
    lan_run(lan, 4);
    MemoryHost before = lan->net->hosts[16];
    lan_run(lan, 5);
    assert_between((lan->net->hosts[16].bytes_addressed - before.bytes_addressed) / 5.0, 2000, 8000);
    assert_in_range(lan->net->hosts[0].largest_sent, 100, 1199);
    assert_between(lan_errors(lan).near_p95_m, 0.01, 0.5);

    LanGuest *latecomer = lan_join(lan, (ClientDesc){0}, (LinkFaults){0});
    lan_run(lan, 0.2);
    assert_int_equal(latecomer->view.status, CLIENT_ENDED);
    assert_string_equal(latecomer->view.ending.message, "the server is full (32 players)");

    lan->guests[0].frozen = true;
    lan_run(lan, 1.2);
    Address *address = &lan->net->hosts[lan->guest_count + 1].address;
    *address = lan->guests[0].host->address;
    address->port++;
    LanGuest *back = lan_join(lan, (ClientDesc){.profile.name = "Guest 1"}, (LinkFaults){0});
    lan_run(lan, 0.2);
    assert_true(back->view.playing && back->view.seat == lan->guests[0].view.seat);
    lan_free(lan);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_reckoned_car_follows_its_bend_and_stays_on_the_road),
        cmocka_unit_test(eight_cars_on_a_bad_link_are_drawn_closely_within_the_byte_budget),
        cmocka_unit_test(a_full_server_stays_under_8_kb_a_client_and_admits_only_its_own),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
