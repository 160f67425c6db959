#include "sim/behaviour.h"
#include "support/session/lan.h"

static Lan *strewn_lan(int people, int obstacles) {
    static Track track;
    track_generate(&track, 1, THEME_NIGHT);
    track.obstacle_count = 0;
    rig_strew(&track, obstacles, 30, 6);
    ServerDesc server = lan_server_desc(people);
    server.track = &track;
    server.rules.laps = 3;
    return lan_create(server);
}

// Returns how many are no longer where they began.
static int assert_same_places(const LanGuest *guest) {
    const World *world = server_world(guest->lan->server);
    int moved = 0;
    for (int i = 0; i < world->level->track.obstacle_count; i++) {
        const Entity *truth = &world->state.entities[MAX_SEATS + i];
        assert_true(entity_rests(truth));
        assert_true(fields_equal(entity_fields[truth->type], &guest->view.shown.entities[MAX_SEATS + i],
                                 truth, FIELD_CARRIED));
        moved += glms_vec3_distance(truth->body.position, world->level->track.obstacles[i].position) > 1;
    }
    return moved;
}

static int first_knock(const ClientView *view) {
    for (int i = 0; i < view->event_count; i++) {
        if (view->events[i].type == EVENT_KNOCK) {
            return view->events[i].entity;
        }
    }
    return -1;
}

TEST(what_the_player_hits_reacts_before_the_server_knows_and_needs_no_correction) {
    Lan *lan = strewn_lan(1, 12);
    LanGuest *guest = lan_join(lan, (ClientDesc){0}, lan_faults(250, 0, 0));
    lan_run_until(lan, PHASE_RACING, 10);
    lan_run(lan, 3);
    int corrections = guest->view.stats.corrections;
    client_drive(guest->client, rig_command(0, 1, 0));
    for (int tick = 0; tick < 10 * TICK_HZ && first_knock(&guest->view) < 0; tick++) {
        lan_run(lan, TICK_S);
    }
    int struck = first_knock(&guest->view);
    assert_in_range(struck, MAX_SEATS, MAX_SEATS + 11);
    assert_false(entity_rests(&guest->view.shown.entities[struck]));
    assert_true(entity_rests(&server_world(lan->server)->state.entities[struck]));
    lan_run(lan, 2);
    assert_int_equal(guest->view.stats.corrections, corrections);
    lan_free(lan);
}

TEST(on_a_bad_link_all_end_in_the_same_places_for_a_late_joiner_too_and_then_cost_nothing) {
    const LinkFaults bad = {0.075f, 0.02f, 0.2f, 0.05f};
    Lan *lan = strewn_lan(2, 70);
    for (int i = 0; i < 2; i++) {
        lan_join(lan, (ClientDesc){0}, bad);
    }
    lan_run_until(lan, PHASE_RACING, 20);
    for (int i = 0; i < 2; i++) {
        client_drive(lan->guests[i].client, rig_command(0, 1, 0));
    }
    lan_run(lan, 10);
    for (int i = 0; i < 2; i++) {
        client_drive(lan->guests[i].client, (Command){.buttons = BUTTON_HANDBRAKE});
    }
    lan_run(lan, 20);
    lan_join(lan, (ClientDesc){0}, bad);
    lan_run(lan, 10);
    for (int i = 0; i < 3; i++) {
        assert_in_range(assert_same_places(&lan->guests[i]), 8, 70);
    }
    int64_t before = lan->guests[0].host->bytes_addressed;
    lan_run(lan, 2);
    assert_between((lan->guests[0].host->bytes_addressed - before) / 2.0, 100, 1100);
    lan_free(lan);
}

TEST(a_blow_that_the_server_never_saw_is_taken_back_and_what_it_removes_goes) {
    Lan *lan = strewn_lan(1, 12);
    LanGuest *guest = lan_join(lan, (ClientDesc){0}, lan_faults(40, 0, 0));
    lan_run_until(lan, PHASE_RACING, 10);
    lan_run(lan, 4);
    client_drive(guest->client, rig_command(0, 1, 0));
    World *world = (World *)server_world(lan->server);
    for (int tick = 0; tick < 10 * TICK_HZ && first_knock(&guest->view) < 0; tick++) {
        lan_run(lan, TICK_S);
    }
    assert_true(first_knock(&guest->view) >= 0);
    // The server is a few ticks behind, and there the car never arrives.
    rig_launch_on_road(world, 0, 600, 0, 0);
    world_remove(world, MAX_SEATS + 11);
    lan_run(lan, 2);
    assert_int_equal(guest->view.shown.entities[MAX_SEATS + 11].type, ENTITY_NONE);
    assert_int_equal(assert_same_places(guest), 1);
    lan_free(lan);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(what_the_player_hits_reacts_before_the_server_knows_and_needs_no_correction),
        cmocka_unit_test(
            on_a_bad_link_all_end_in_the_same_places_for_a_late_joiner_too_and_then_cost_nothing),
        cmocka_unit_test(a_blow_that_the_server_never_saw_is_taken_back_and_what_it_removes_goes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
