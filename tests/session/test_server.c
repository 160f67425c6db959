#include "modes/modes.h"
#include "net/dialler.h"
#include "net/snapshot.h"
#include "support/session/lan.h"

#include <string.h>

static const LinkFaults poor = {0.05f, 0.01f, 0.05f, 0.02f};

static LanGuest *join_as(Lan *lan, const char *name, uint64_t host_key) {
    ClientDesc client = {.host_key = host_key, .autopilot = true};
    strncpy(client.profile.name, name, NAME_SIZE - 1);
    LanGuest *guest = lan_join(lan, client, poor);
    lan_run(lan, 1.5);
    return guest;
}

static Lan *hosted(LanGuest **host) {
    ServerDesc server = lan_server_desc(0);
    server.host_key = LAN_HOST_KEY;
    Lan *lan = lan_create(server);
    *host = join_as(lan, "Host", LAN_HOST_KEY);
    return lan;
}

static void ask(LanGuest *guest, Message message) {
    client_send(guest->client, &message);
    lan_run(guest->lan, 1);
}

static const Player *player_of(const LanGuest *guest) {
    return &guest->view.lobby.players[guest->view.self];
}

static const ChatLine *last_line(const LanGuest *guest) {
    return &guest->view.chat[(guest->view.chat_count - 1) % CHAT_LOG_SIZE];
}

TEST(the_lobby_shares_names_cars_pings_and_chat) {
    LanGuest *host;
    Lan *lan = hosted(&host);
    LanGuest *guest = join_as(lan, "Host", 0);
    ask(guest, (Message){.type = MESSAGE_PROFILE, .profile = {"Host", 1, 0x123456, .ready = true}});
    ask(guest, (Message){.type = MESSAGE_CHAT, .chat = {"Somebody else", "100%s \x1b[1mżółć"}});
    const Player *seen = &host->view.lobby.players[guest->view.self];
    assert_string_equal(seen->profile.name, "Host 2");
    assert_true(seen->profile.car_model == 1 && seen->profile.paint == 0x123456 && seen->profile.ready &&
                !seen->host);
    assert_in_range(seen->ping_ms, 85, 115);
    assert_string_equal(last_line(host)->name, "Host 2");
    assert_string_equal(last_line(host)->text, "100%s [1mżółć");

    int lines = host->view.chat_count;
    for (int i = 0; i < 50; i++) {
        client_send(guest->client, &(Message){.type = MESSAGE_CHAT, .chat.text = "spam"});
    }
    lan_run(lan, 1);
    assert_in_range(host->view.chat_count - lines, 1, 6);
    lan_free(lan);
}

TEST(only_the_host_sets_rules_starts_and_kicks) {
    LanGuest *host;
    Lan *lan = hosted(&host);
    LanGuest *guest = join_as(lan, "Guest", LAN_HOST_KEY + 1);
    Message rules = {.type = MESSAGE_RULES, .rules = host->view.lobby.rules};
    rules.rules.laps = 5;
    rules.rules.bots = BOTS_FILL_GRID;
    ask(guest, rules);
    ask(guest, (Message){.type = MESSAGE_START});
    ask(guest, (Message){.type = MESSAGE_KICK, .number = host->view.self});
    assert_true(host->view.lobby.rules.laps == 1 && host->view.lobby.phase == PHASE_LOBBY &&
                host->view.status == CLIENT_JOINED);

    ask(host, rules);
    ask(host, (Message){.type = MESSAGE_START});
    assert_true(guest->view.playing && guest->view.world.setup.laps == 5 &&
                guest->view.world.setup.seat_count == 8);
    ask(host, (Message){.type = MESSAGE_KICK, .number = guest->view.self});
    assert_string_equal(guest->view.ending.message, "the host removed you from the game");
    assert_int_equal(lobby_present(&host->view.lobby), 1);
    lan_free(lan);
}

TEST(each_way_of_not_getting_in_or_being_left_has_its_own_message) {
    ServerDesc server = lan_server_desc(0);
    server.password = "open sesame";
    server.host_key = LAN_HOST_KEY;
    Lan *lan = lan_create(server);
    LanGuest *none = lan_join(lan, (ClientDesc){0}, poor);
    LanGuest *wrong = lan_join(lan, (ClientDesc){.password = "open barley"}, poor);
    LanGuest *right = lan_join(lan, (ClientDesc){.password = "open sesame"}, poor);
    LanGuest *cut_off = lan_join(lan, (ClientDesc){.password = "open sesame"}, poor);
    LanGuest *unheard = lan_join(lan, (ClientDesc){0}, lan_faults(0, 0, 1));
    lan_run(lan, 2);
    cut_off->host->faults.loss = 1;
    lan_run(lan, 11);
    server_free(lan->server, lan->net->now_s);
    lan->server = NULL;
    lan_run(lan, 1);
    assert_string_equal(none->view.ending.message, "the server needs a password");
    assert_string_equal(wrong->view.ending.message, "wrong password for the server");
    assert_true(none->view.needs_password && wrong->view.needs_password);
    assert_string_equal(right->view.ending.message, "the host left the game");
    assert_string_equal(cut_off->view.ending.message, "the connection to the server was lost");
    assert_non_null(strstr(unheard->view.ending.message, "no answer"));
    lan_free(lan);
}

TEST(a_late_joiner_spectates_then_races_and_points_run_on) {
    ServerDesc server = lan_server_desc(1);
    server.rounds = 2;
    Lan *lan = lan_create(server);
    LanGuest *first = join_as(lan, "First", 0);
    lan_run(lan, 30);
    LanGuest *late = join_as(lan, "Late", 0);
    assert_true(late->view.playing && late->view.seat == -1);
    assert_near(glms_vec3_distance(late->drawn[lan->last_tick][0], lan->truth[lan->last_tick][0]), 0, 0.5);
    lan_run_until(lan, PHASE_RESULTS, 90);
    lan_run(lan, 1);
    lan_assert_same_standings(lan);
    assert_false(server_is_done(lan->server));

    lan_run_until(lan, PHASE_RACING, 12);
    lan_run_until(lan, PHASE_RESULTS, 100);
    lan_run(lan, 1);
    lan_assert_same_standings(lan);
    assert_int_equal(late->view.seat, 1);
    assert_int_equal(player_of(first)->points + player_of(late)->points, 25 + 25 + 18);
    assert_true(server_is_done(lan->server));
    lan_free(lan);
}

TEST(a_dropped_players_car_goes_to_a_bot_and_only_they_get_it_back) {
    Lan *lan = lan_create(lan_server_desc(2));
    join_as(lan, "Stays", 0);
    LanGuest *crashed = join_as(lan, "Crashes", 0);
    lan_run(lan, 6);
    crashed->frozen = true;
    const Car *car = &server_world(lan->server)->state.entities[1].car;
    lan_run(lan, 14);
    assert_between(car->distance_m, 300, 900);
    assert_int_equal(server_lobby(lan->server)->players[1].presence, PLAYER_DROPPED);
    assert_int_equal(join_as(lan, "Crashes", 0)->view.seat, -1);

    // The same machine, from another port, with nobody at the wheel but a foot on the brake.
    Address *address = &lan->net->hosts[lan->guest_count + 1].address;
    *address = crashed->host->address;
    address->port++;
    LanGuest *back = lan_join(lan, (ClientDesc){.profile.name = "Crashes"}, poor);
    lan_run(lan, 1.5);
    assert_int_equal(back->view.seat, 1);
    client_drive(back->client, rig_command(0, 0, 1));
    lan_run(lan, 6);
    assert_int_equal(car->gear, -1);
    assert_int_equal(back->view.shown.entities[1].car.gear, -1);
    lan_free(lan);
}

TEST(a_custom_track_reaches_a_clean_client_once) {
    LanGuest *host;
    Lan *lan = hosted(&host);
    LanGuest *guest = join_as(lan, "Guest", 0);
    Track *track = ARENA_NEW(&lan->arena, Track);
    track_generate(track, 5, THEME_NIGHT);
    track->points[3].width_m += 1;
    strncpy(track->name, "Wider", sizeof track->name);
    client_send_track(host->client, track);
    Message rules = {.type = MESSAGE_RULES, .rules = host->view.lobby.rules};
    rules.rules.custom = true;
    ask(host, rules);

    int64_t sent[2];
    for (int round = 0; round < 2; round++) {
        int64_t before = guest->host->bytes_addressed;
        client_send(host->client, &(Message){.type = MESSAGE_START});
        lan_run_until(lan, PHASE_LOADING, 3);
        lan_run_until(lan, PHASE_RACING, 5);
        sent[round] = guest->host->bytes_addressed - before;
        assert_int_equal(guest->view.world.level->hash, server_world(lan->server)->level->hash);
        ask(host, (Message){.type = MESSAGE_END_ROUND});
        assert_true(guest->view.world.state.over);
    }
    assert_string_equal(guest->view.lobby.rules.track_name, "Wider");
    assert_near(guest->level->track.points[3].width_m, track->points[3].width_m, 0);
    assert_between(sent[1], 100, sent[0] - 40 * track->point_count);
    lan_free(lan);
}

TEST(a_client_that_builds_the_seed_differently_is_sent_the_track_or_told) {
    Lan *lan = lan_create(lan_server_desc(1));
    LanGuest *guest = join_as(lan, "Odd", 0);
    Level *other = lan->levels[lan->level_count++] = level_from_seed(2, THEME_NIGHT);
    int load = guest->view.load;
    client_load(guest->client, load, other);
    lan_run(lan, 2);
    assert_true(guest->view.playing && guest->view.load == load + 1);
    client_load(guest->client, load + 1, other);
    lan_run(lan, 0);
    assert_non_null(strstr(guest->view.ending.message, "builds the track differently"));
    lan_free(lan);
}

// A client of the test's own that speaks the protocol but keeps to no clock.
typedef struct {
    Dialler dialler;
    Connection connection;
} Rogue;

static void rogue_send(Rogue *rogue, Lan *lan, int32_t first_tick) {
    Bits payload;
    Message message;
    for (Packet packet; link_receive(rogue->connection.link, &packet);) {
        connection_receive(&rogue->connection, &packet, lan->net->now_s, &payload);
        while (message_receive(&rogue->connection.stream, &message)) {
        }
    }
    CommandBatch batch = {.round = 1, .count = COMMANDS_A_PACKET, .first_tick = first_tick};
    for (int i = 0; i < batch.count; i++) {
        batch.commands[i] = rig_command(0, 1, 0);
    }
    Packet packet;
    payload = connection_begin(&rogue->connection, &packet, STREAM_BUDGET_ALONE / 2, lan->net->now_s);
    bits_flag(&payload, true);
    command_batch_code(&payload, &batch);
    connection_send(&rogue->connection, &packet, &payload);
}

TEST(sending_more_commands_is_no_faster_and_moves_no_other_seat) {
    Lan *lan = lan_create(lan_server_desc(3));
    LanGuest *honest = lan_join(lan, (ClientDesc){0}, (LinkFaults){0});
    lan_join(lan, (ClientDesc){0}, (LinkFaults){0});
    Rogue *rogue = ARENA_NEW(&lan->arena, Rogue);
    dialler_open(&rogue->dialler, memory_net_link(lan->net, LAN_STRANGER), &lan->net->hosts[0].address, 1,
                 NULL, lan->net->now_s);
    while (dialler_update(&rogue->dialler, &rogue->connection, lan->net->now_s) == DIAL_WAITING) {
        lan_run(lan, 0.1);
    }
    message_send(&rogue->connection.stream, (Message){.type = MESSAGE_PROFILE});
    rogue_send(rogue, lan, 0);
    lan_run(lan, 0.5);
    message_send(&rogue->connection.stream, (Message){.type = MESSAGE_LOADED, .number = 1});
    client_drive(honest->client, rig_command(0, 1, 0));
    const WorldState *truth = &server_world(lan->server)->state;
    while (truth->tick < 2 * TICK_HZ) {
        for (int i = 0; i < 20; i++) {
            rogue_send(rogue, lan, truth->tick + i * COMMANDS_A_PACKET);
        }
        lan_run(lan, TICK_S);
    }
    assert_between(glms_vec3_norm(truth->entities[0].body.velocity), 15, 25);
    assert_near(glms_vec3_norm(truth->entities[1].body.velocity), 0, 0.01);
    assert_near(glms_vec3_norm(truth->entities[2].body.velocity),
                glms_vec3_norm(truth->entities[0].body.velocity), 0.1);
    lan_free(lan);
}

static uint64_t race_hash(bool noisy) {
    Lan *lan = lan_create(lan_server_desc(1));
    LanGuest *guest = lan_join(lan, (ClientDesc){.autopilot = true}, (LinkFaults){0});
    MemoryHost *stranger = &lan->net->hosts[LAN_STRANGER];
    Random random = random_stream(1, "noise");
    for (int i = 0; i < 3000; i++) {
        // Each seems to come from the other end of the session.
        stranger->address = i % 2 ? guest->host->address : lan->net->hosts[0].address;
        Packet packet = {.address = i % 2 ? lan->net->hosts[0].address : guest->host->address,
                         .size = random_below(&random, 200)};
        for (int byte = 0; byte < packet.size; byte++) {
            packet.bytes[byte] = random_below(&random, byte == 0 ? 9 : 256);
        }
        if (noisy) {
            link_send(memory_net_link(lan->net, LAN_STRANGER), &packet);
        }
        stranger->address.port = 0;
        lan_run(lan, 0.002);
    }
    assert_int_equal(guest->view.status, CLIENT_JOINED);
    lan_run_until(lan, PHASE_RACING, 0);
    while (server_world(lan->server)->state.tick < 4 * TICK_HZ) {
        lan_run(lan, 0.002);
    }
    uint64_t hash = world_hash(server_world(lan->server));
    lan_free(lan);
    return hash;
}

TEST(random_packets_from_the_right_addresses_change_nothing) {
    assert_int_equal(race_hash(true), race_hash(false));
}

TEST(a_player_who_is_back_at_once_gets_their_car_and_a_namesake_does_not) {
    Lan *lan = lan_create(lan_server_desc(1));
    LanGuest *first = join_as(lan, "Twin", 0);
    for (int i = 1; i <= 2; i++) {
        lan->net->hosts[1 + i].address = first->host->address;
        lan->net->hosts[1 + i].address.port += i;
    }
    LanGuest *namesake = join_as(lan, "Twin", 0);
    assert_string_equal(player_of(namesake)->profile.name, "Twin 2");
    first->frozen = true;
    LanGuest *back = join_as(lan, "Twin", 0);
    lan_run(lan, 1);
    assert_string_equal(player_of(back)->profile.name, "Twin");
    assert_int_equal(back->view.seat, 0);
    assert_int_equal(namesake->view.status, CLIENT_JOINED);
    lan_free(lan);
}

TEST(a_dedicated_server_does_not_wait_for_ever_on_the_idle_or_the_absent) {
    ServerDesc server = lan_server_desc(1);
    server.rules.laps = MAX_LAPS;
    Lan *lan = lan_create(server);
    LanGuest *idle = lan_join(lan, (ClientDesc){0}, poor);
    lan_run(lan, 55);
    assert_int_equal(idle->view.lobby.phase, PHASE_RACING);
    lan_run_until(lan, PHASE_RESULTS, 15);

    lan_run_until(lan, PHASE_RACING, 15);
    lan_leave(idle);
    lan_run(lan, 70);
    assert_int_equal(server_lobby(lan->server)->phase, PHASE_RACING);
    LanGuest *next = join_as(lan, "Next", 0);
    lan_run(lan, 10);
    assert_int_equal(next->view.seat, 0);
    assert_int_equal(server_lobby(lan->server)->players[0].presence, PLAYER_NONE);
    lan_free(lan);
}

TEST(fewer_than_the_starting_number_go_on_when_all_are_ready) {
    ServerDesc server = lan_server_desc(3);
    server.rules.limit_ticks = 1;
    Lan *lan = lan_create(server);
    lan_join_bots(lan, 3, poor);
    lan_run_until(lan, PHASE_RESULTS, 10);
    lan_leave(&lan->guests[1]);
    lan_leave(&lan->guests[2]);
    LanGuest *newcomer = lan_join(lan, (ClientDesc){.profile.ready = true}, poor);
    lan_run(lan, 10);
    assert_int_equal(newcomer->view.lobby.phase, PHASE_LOBBY);
    ask(&lan->guests[0], (Message){.type = MESSAGE_PROFILE, .profile.ready = true});
    assert_true(newcomer->view.playing && newcomer->view.seat == 1);
    lan_free(lan);
}

TEST(modes_take_turns_and_the_lobby_shows_the_next) {
    ServerDesc server = lan_server_desc(0);
    server.rules.limit_ticks = 1;
    server.results_s = 1;
    server.turns[server.turn_count++] = (Turn){.mode = 0, .laps = 1};
    server.turns[server.turn_count++] = (Turn){.mode = MODE_COUNT - 1, .laps = 2};
    Lan *lan = lan_create(server);
    LanGuest *guest = join_as(lan, "Guest", 0);
    for (int round = 0; round < 3; round++) {
        Turn turn = server.turns[round % 2];
        assert_int_equal(guest->view.lobby.phase, PHASE_LOBBY);
        assert_int_equal(guest->view.lobby.rules.mode, turn.mode);
        assert_int_equal(guest->view.lobby.rules.laps, turn.laps);
        ask(guest, (Message){.type = MESSAGE_PROFILE, .profile.ready = true});
        lan_run_until(lan, PHASE_RESULTS, 10);
        assert_ptr_equal(guest->view.world.setup.mode, modes[turn.mode]);
        lan_run(lan, 2);
    }
    lan_free(lan);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(modes_take_turns_and_the_lobby_shows_the_next),
        cmocka_unit_test(the_lobby_shares_names_cars_pings_and_chat),
        cmocka_unit_test(only_the_host_sets_rules_starts_and_kicks),
        cmocka_unit_test(each_way_of_not_getting_in_or_being_left_has_its_own_message),
        cmocka_unit_test(a_late_joiner_spectates_then_races_and_points_run_on),
        cmocka_unit_test(a_dropped_players_car_goes_to_a_bot_and_only_they_get_it_back),
        cmocka_unit_test(a_custom_track_reaches_a_clean_client_once),
        cmocka_unit_test(a_client_that_builds_the_seed_differently_is_sent_the_track_or_told),
        cmocka_unit_test(sending_more_commands_is_no_faster_and_moves_no_other_seat),
        cmocka_unit_test(random_packets_from_the_right_addresses_change_nothing),
        cmocka_unit_test(a_player_who_is_back_at_once_gets_their_car_and_a_namesake_does_not),
        cmocka_unit_test(a_dedicated_server_does_not_wait_for_ever_on_the_idle_or_the_absent),
        cmocka_unit_test(fewer_than_the_starting_number_go_on_when_all_are_ready),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
