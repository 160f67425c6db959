#include "support/session/lan.h"

static const Entity *true_car(const Lan *lan, int seat) {
    return &server_world(lan->server)->state.entities[seat];
}

static Lan *at_green(int people, LinkFaults faults) {
    Lan *lan = lan_create(lan_server_desc(people));
    for (int i = 0; i < people; i++) {
        lan_join(lan, (ClientDesc){0}, faults);
        lan_run(lan, 1.5);
    }
    lan_run_until(lan, PHASE_RACING, 10);
    lan_run(lan, 4);
    return lan;
}

TEST(steering_has_no_lag_and_needs_no_correction) {
    Lan *lan = at_green(1, lan_faults(250, 10, 0));
    LanGuest *guest = &lan->guests[0];
    client_drive(guest->client, rig_command(1, 1, 0));
    lan_run(lan, 2 * TICK_S);
    assert_between(guest->view.shown.entities[0].car.steer_rad, 0.05, 0.3);
    assert_near(true_car(lan, 0)->car.steer_rad, 0, 0);
    // Into the barriers and the trees, and back by a reset.
    lan_run(lan, 6);
    client_drive(guest->client, (Command){.buttons = BUTTON_RESET});
    client_drive(guest->client, rig_command(-0.2f, 1, 0));
    lan_run(lan, 6);
    assert_int_equal(true_car(lan, 0)->car.resets, 1);
    assert_int_equal(guest->view.stats.corrections, 0);
    assert_near(lan_errors(lan).own_worst_m, 0, 0);
    lan_free(lan);
}

TEST(all_see_green_together_whatever_their_ping) {
    Lan *lan = lan_create(lan_server_desc(3));
    lan_join_bots(lan, 1, lan_faults(2, 0, 0));
    lan_join_bots(lan, 1, lan_faults(100, 10, 0.05f));
    lan_join_bots(lan, 1, lan_faults(250, 10, 0.05f));
    lan_run(lan, 8);
    assert_true(lan->guests[0].green_s > 0);
    assert_near(lan->guests[1].green_s, lan->guests[0].green_s, 0.02);
    assert_near(lan->guests[2].green_s, lan->guests[0].green_s, 0.02);
    lan_free(lan);
}

TEST(at_250_ms_and_20_percent_loss_all_agree_on_the_result_and_no_car_jumps_back) {
    ServerDesc server = lan_server_desc(3);
    server.rules.bots = 2;
    Lan *lan = lan_create(server);
    lan_join_bots(lan, 3, (LinkFaults){0.125f, 0.02f, 0.2f, 0.05f});
    lan_run_until(lan, PHASE_RESULTS, 130);
    lan_run(lan, 4);
    lan_assert_same_standings(lan);
    assert_between(lan_errors(lan).own_p95_m, 0, 0.3);
    assert_between(lan_errors(lan).own_worst_m, 0, 4);
    for (int seat = 0; seat < 5; seat++) {
        assert_true(server_world(lan->server)->setup.mode->hud(server_world(lan->server), seat).finished);
        for (int tick = 3 * TICK_HZ; tick < lan->last_tick; tick++) {
            vec3s drawn_step =
                glms_vec3_sub(lan->guests[0].drawn[tick][seat], lan->guests[0].drawn[tick - 1][seat]);
            vec3s true_step = glms_vec3_sub(lan->truth[tick][seat], lan->truth[tick - 1][seat]);
            if (glms_vec3_distance(lan->truth[tick][seat], lan->truth[tick][lan->guests[0].view.seat]) < 60) {
                assert_between(glms_vec3_dot(drawn_step, true_step), 0, 10);
            }
        }
    }
    lan_free(lan);
}

TEST(a_bot_drives_through_a_three_second_blackout_and_the_player_takes_over_again) {
    Lan *lan = lan_create(lan_server_desc(2));
    lan_join_bots(lan, 2, lan_faults(100, 10, 0.05f));
    lan_run(lan, 12);
    LanGuest *guest = &lan->guests[0];
    int seat = guest->view.seat;
    guest->host->faults.loss = 1;
    lan_run(lan, 3);
    guest->host->faults.loss = 0.05f;
    assert_between(glms_vec3_norm(true_car(lan, seat)->body.velocity), 12, 70);
    lan_run(lan, 3);
    int corrections = guest->view.stats.corrections;
    lan_run(lan, 1);
    assert_int_equal(guest->view.status, CLIENT_JOINED);
    assert_in_range(guest->view.stats.corrections - corrections, 0, 2);
    assert_near(glms_vec3_distance(guest->drawn[lan->last_tick][seat], lan->truth[lan->last_tick][seat]), 0,
                0.05);
    lan_free(lan);
}

TEST(a_released_key_does_not_stick_under_loss) {
    Lan *lan = at_green(1, lan_faults(100, 10, 0.4f));
    for (int press = 0; press < 20; press++) {
        client_drive(lan->guests[0].client, rig_command(1, 0, 0));
        lan_run(lan, 0.3);
        client_drive(lan->guests[0].client, rig_command(0, 0, 0));
        lan_run(lan, 0.6);
        assert_near(true_car(lan, 0)->car.steer, 0, 0);
    }
    lan_free(lan);
}

TEST(a_shunt_looks_like_one_on_both_screens) {
    Lan *lan = at_green(3, lan_faults(100, 10, 0.05f));
    // Seat 2 starts in line behind seat 0.
    client_drive(lan->guests[2].client, rig_command(0, 1, 0));
    lan_run(lan, 3);
    assert_between(glms_vec3_distance(lan->truth[0][0], true_car(lan, 0)->body.position), 5, 50);
    for (int screen = 0; screen <= 2; screen += 2) {
        const LanGuest *guest = &lan->guests[screen];
        for (int tick = 0; tick < lan->last_tick; tick++) {
            // Two cars of 3.95 m: on the pushed one's screen the other's slowing is news that comes late.
            assert_between(glms_vec3_distance(guest->drawn[tick][0], guest->drawn[tick][2]), 3.5, 10);
            assert_near(glms_vec3_distance(guest->drawn[tick][screen], lan->truth[tick][screen]), 0, 0.5);
        }
    }
    lan_free(lan);
}

// The longest that the guest's picture stands still, in the next seconds.
static double longest_wait_s(LanGuest *guest, double seconds) {
    double longest_s = 0;
    double waited_s = 0;
    for (int i = 0; i < seconds * 100; i++) {
        int32_t tick = guest->view.shown.tick;
        lan_run(guest->lan, 0.01);
        waited_s = guest->view.shown.tick == tick ? waited_s + 0.01 : 0;
        longest_s = fmax(longest_s, waited_s);
    }
    return longest_s;
}

TEST(a_very_slow_player_costs_the_others_no_pause_at_the_green_light) {
    Lan *lan = lan_create(lan_server_desc(2));
    lan_join_bots(lan, 1, lan_faults(2, 0, 0));
    lan_join_bots(lan, 1, lan_faults(500, 0, 0));
    lan_run_until(lan, PHASE_RACING, 10);
    lan_run(lan, 2);
    assert_between(longest_wait_s(&lan->guests[0], 4), 0, 0.025);
    lan_free(lan);
}

TEST(a_stalled_server_catches_up_with_its_clients) {
    for (int stall_s = 2; stall_s <= 6; stall_s += 4) {
        Lan *lan = at_green(1, lan_faults(20, 0, 0));
        lan->stalled = true;
        lan_run(lan, stall_s);
        lan->stalled = false;
        lan_run(lan, 0.5);
        assert_between(longest_wait_s(&lan->guests[0], 3), 0, 0.025);
        assert_between(lan->guests[0].view.stats.lead_ms, 0, 250);
        assert_near(glms_vec3_norm(true_car(lan, 0)->body.velocity), 0, 0.01);
        lan_free(lan);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(steering_has_no_lag_and_needs_no_correction),
        cmocka_unit_test(all_see_green_together_whatever_their_ping),
        cmocka_unit_test(at_250_ms_and_20_percent_loss_all_agree_on_the_result_and_no_car_jumps_back),
        cmocka_unit_test(a_bot_drives_through_a_three_second_blackout_and_the_player_takes_over_again),
        cmocka_unit_test(a_released_key_does_not_stick_under_loss),
        cmocka_unit_test(a_shunt_looks_like_one_on_both_screens),
        cmocka_unit_test(a_very_slow_player_costs_the_others_no_pause_at_the_green_light),
        cmocka_unit_test(a_stalled_server_catches_up_with_its_clients),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
