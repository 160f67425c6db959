#include "support/session/lan.h"

#include <string.h>

static const LinkFaults poor = {0.05f, 0.01f, 0.05f, 0.02f};

static ClientDesc sofa(int players) {
    return (ClientDesc){.profile.name = "Ann",
                        .companions = {{.name = "Bo", .car_model = 1}, {.name = "Cy"}, {.name = "Cy"}},
                        .companion_count = players - 1};
}

static LanGuest *join(Lan *lan, ClientDesc client) {
    LanGuest *guest = lan_join(lan, client, poor);
    lan_run(lan, 1.5);
    return guest;
}

static void ask(LanGuest *guest, Message message) {
    client_send(guest->client, &message);
    lan_run(guest->lan, 1);
}

static const char *name_of(const LanGuest *guest, int player) {
    assert_true(guest->view.locals[player].present);
    return guest->view.lobby.players[guest->view.locals[player].self].profile.name;
}

static const ChatLine *last_line(const LanGuest *guest) {
    return &guest->view.chat[(guest->view.chat_count - 1) % CHAT_LOG_SIZE];
}

static const Entity *true_car(const Lan *lan, int seat) {
    return &server_world(lan->server)->state.entities[seat];
}

TEST(local_players_are_added_renamed_withdrawn_and_kicked_one_at_a_time) {
    ServerDesc server = lan_server_desc(0);
    server.host_key = LAN_HOST_KEY;
    Lan *lan = lan_create(server);
    LanGuest *host = join(lan, (ClientDesc){.host_key = LAN_HOST_KEY});
    LanGuest *guest = join(lan, sofa(2));
    assert_false(guest->view.locals[2].present);
    ask(guest, (Message){.type = MESSAGE_PROFILE, .number = 3, .profile.name = "Di"});
    ask(guest, (Message){.type = MESSAGE_PROFILE, .number = 1, .profile.name = "Ann"});
    assert_string_equal(name_of(guest, 1), "Ann 2");
    ask(guest, (Message){.type = MESSAGE_CHAT, .number = 3, .chat.text = "Hello"});
    assert_string_equal(last_line(host)->name, "Di");
    assert_int_equal(lobby_present(&host->view.lobby), 4);

    ask(guest, (Message){.type = MESSAGE_WITHDRAW, .number = 1});
    ask(guest, (Message){.type = MESSAGE_WITHDRAW, .number = 0});
    assert_false(guest->view.locals[1].present);
    ask(host, (Message){.type = MESSAGE_START});
    lan_run(lan, 4);
    assert_int_equal(guest->view.locals[3].seat, 2);
    client_drive_player(guest->client, 3, rig_command(1, 0, 0));
    lan_run(lan, 1);
    assert_near(true_car(lan, 2)->car.steer, 1, 0);

    ask(host, (Message){.type = MESSAGE_KICK, .number = guest->view.locals[3].self});
    assert_true(guest->view.status == CLIENT_JOINED && !guest->view.locals[3].present);
    lan_run(lan, 2);
    assert_between(glms_vec3_norm(true_car(lan, 2)->body.velocity), 3, 60);
    assert_int_equal(world_players(server_world(lan->server)), seats_only(0) | seats_only(1));
    ask(guest, (Message){.type = MESSAGE_PROFILE, .number = 3, .profile.name = "Ed"});
    assert_true(guest->view.locals[3].present && guest->view.locals[3].seat == -1);
    ask(host, (Message){.type = MESSAGE_KICK, .number = guest->view.self});
    assert_int_equal(guest->view.status, CLIENT_ENDED);
    assert_int_equal(lobby_present(&host->view.lobby), 1);
    lan_free(lan);
}

TEST(local_cars_collide_with_no_correction_and_each_shifts_its_own_gears) {
    Lan *lan = lan_create(lan_server_desc(4));
    LanGuest *guest = lan_join(lan, sofa(4), lan_faults(200, 0, 0));
    lan_run_until(lan, PHASE_RACING, 10);
    lan_run(lan, 4);
    int corrections = guest->view.stats.corrections;
    // Seat 2 starts in line behind seat 0.
    client_drive_player(guest->client, 2, rig_command(0, 1, 0));
    static const uint16_t presses[] = {0, BUTTON_SHIFT_UP, BUTTON_SHIFT_UP, 0, BUTTON_SHIFT_UP, 0};
    for (int i = 0; i < COUNT_OF(presses); i++) {
        client_drive_player(guest->client, 3, (Command){.buttons = BUTTON_MANUAL_GEARS | presses[i]});
        lan_run(lan, 0.5);
    }
    // A press so short that it is only a tap, and one that is both tapped and held.
    for (int held = 0; held < 2; held++) {
        client_tap_player(guest->client, 3, (Command){.buttons = BUTTON_MANUAL_GEARS | BUTTON_SHIFT_UP}, 1);
        client_drive_player(guest->client, 3,
                            (Command){.buttons = BUTTON_MANUAL_GEARS | held * BUTTON_SHIFT_UP});
        lan_run(lan, 0.25);
    }
    assert_between(glms_vec3_distance(lan->truth[0][0], true_car(lan, 0)->body.position), 5, 50);
    assert_int_equal(true_car(lan, 3)->car.gear, 5);
    assert_int_equal(guest->view.stats.corrections, corrections);
    for (int seat = 0; seat < 4; seat++) {
        assert_near(glms_vec3_distance(guest->drawn[lan->last_tick][seat], lan->truth[lan->last_tick][seat]),
                    0, 0);
    }
    lan_free(lan);
}

TEST(after_a_crash_all_get_their_cars_back_and_drive_on_autopilot) {
    Lan *lan = lan_create(lan_server_desc(4));
    LanGuest *crashed = join(lan, sofa(4));
    lan_run(lan, 4);
    crashed->frozen = true;
    Address *address = &lan->net->hosts[2].address;
    *address = crashed->host->address;
    address->port++;
    ClientDesc client = sofa(4);
    client.autopilot = true;
    LanGuest *back = join(lan, client);
    lan_run(lan, 6);
    assert_int_equal(lobby_present(server_lobby(lan->server)), 4);
    assert_string_equal(name_of(back, 3), "Cy 2");
    assert_int_equal(server_world(lan->server)->absent, 0);
    for (int seat = 0; seat < 4; seat++) {
        assert_int_equal(back->view.locals[seat].seat, seat);
        assert_between(glms_vec3_norm(true_car(lan, seat)->body.velocity), 10, 70);
        assert_near(glms_vec3_distance(back->drawn[lan->last_tick][seat], lan->truth[lan->last_tick][seat]),
                    0, 0.02);
    }
    lan_free(lan);
}

TEST(a_party_gets_in_whole_or_not_at_all) {
    Lan *lan = lan_create(lan_server_desc(0));
    for (int i = 0; i < 7; i++) {
        lan_join(lan, sofa(4), poor);
    }
    LanGuest *pair = join(lan, sofa(2));
    assert_string_equal(join(lan, sofa(3))->view.ending.message,
                        "the server has no room for all of your players");
    assert_int_equal(join(lan, sofa(2))->view.status, CLIENT_JOINED);
    assert_string_equal(join(lan, sofa(1))->view.ending.message, "the server is full (32 players)");
    ask(pair, (Message){.type = MESSAGE_PROFILE, .number = 2});
    assert_false(pair->view.locals[2].present);
    assert_non_null(strstr(last_line(pair)->text, "no room"));
    lan_leave(pair);
    lan_run(lan, 1);
    assert_int_equal(lobby_present(server_lobby(lan->server)), MAX_PLAYERS - 2);
    lan_free(lan);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(local_players_are_added_renamed_withdrawn_and_kicked_one_at_a_time),
        cmocka_unit_test(local_cars_collide_with_no_correction_and_each_shifts_its_own_gears),
        cmocka_unit_test(after_a_crash_all_get_their_cars_back_and_drive_on_autopilot),
        cmocka_unit_test(a_party_gets_in_whole_or_not_at_all),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
