#include "session/cup.h"

#include "modes/modes.h"
#include "support/session/lan.h"

#include <string.h>

static const LinkFaults poor = {0.03f, 0.01f, 0.05f, 0.02f};

static ServerDesc cup_server(int start_with) {
    ServerDesc server = lan_server_desc(start_with);
    server.rules.cup = CUP_FIRST;
    server.rules.bots = 2;
    server.rules.limit_ticks = TICK_HZ;
    return server;
}

static LanGuest *join(Lan *lan, const char *name, uint64_t host_key) {
    ClientDesc client = {.host_key = host_key};
    memcpy(client.profile.name, name, strlen(name));
    LanGuest *guest = lan_join(lan, client, poor);
    lan_run(lan, 1);
    return guest;
}

static void play_event(Lan *lan, int event) {
    lan_run_until(lan, PHASE_RACING, 20);
    const Setup *setup = &server_world(lan->server)->setup;
    const CupRun *run = &server_lobby(lan->server)->cup;
    assert_ptr_equal(setup->mode, modes[cup_load(CUP_FIRST, 0).events[event].mode]);
    assert_string_equal(setup->seats[setup->seat_count - 1].name, run->rivals[1].driver.name);
    lan_run_until(lan, PHASE_LOBBY, 20);
    lan_run(lan, 1);
    assert_int_equal(run->events_run, event + 1);
}

static CupPlaces places_of(const LanGuest *guest, const char *name) {
    CupTable table = cup_lobby_table(&guest->view.lobby);
    for (int rank = 0; rank < table.count; rank++) {
        if (strcmp(table.rows[rank].entrant.driver.name, name) == 0) {
            return table.rows[rank].entrant.places;
        }
    }
    fail_msg("%s is not in the table", name);
    return (CupPlaces){0};
}

static void assert_same_table(const Lan *lan, const LanGuest *guest) {
    CupTable truth = cup_lobby_table(server_lobby(lan->server)), seen = cup_lobby_table(&guest->view.lobby);
    assert_int_equal(seen.count, truth.count);
    for (int rank = 0; rank < truth.count; rank++) {
        assert_string_equal(seen.rows[rank].entrant.driver.name, truth.rows[rank].entrant.driver.name);
        assert_int_equal(seen.rows[rank].points, truth.rows[rank].points);
        assert_true(seen.rows[rank].points > 0);
    }
}

TEST(a_cup_runs_by_itself_while_players_come_and_go) {
    Lan *lan = lan_create(cup_server(2));
    LanGuest *ann = join(lan, "Ann", 0), *bo = join(lan, "Bo", 0);
    play_event(lan, 0);
    lan_leave(bo);
    LanGuest *cy = join(lan, "Cy", 0);
    play_event(lan, 1);
    Address *address = &lan->net->hosts[lan->guest_count + 1].address;
    *address = bo->host->address;
    address->port++;
    bo = join(lan, "Bo", 0);
    play_event(lan, 2);
    play_event(lan, 3);
    CupPlaces left = places_of(cy, "Bo"), late = places_of(bo, "Cy");
    assert_true(left.in[0] && !left.in[1] && left.in[2] && left.in[3]);
    assert_true(!late.in[0] && late.in[1] && late.in[2] && late.in[3]);
    assert_int_equal(cup_lobby_table(&ann->view.lobby).count, 5);
    assert_same_table(lan, ann);
    assert_same_table(lan, bo);
    assert_same_table(lan, cy);

    lan_run(lan, 10); // the ceremony is not cut short
    assert_true(cup_is_over(&ann->view.lobby.cup));
    lan_leave(ann);
    lan_leave(bo);
    lan_leave(cy);
    lan_run(lan, 70);
    assert_int_equal(server_lobby(lan->server)->cup.cup, CUP_NONE);
    lan_free(lan);
}

TEST(a_host_who_abandons_a_cup_is_back_to_single_rounds) {
    ServerDesc server = cup_server(0);
    server.host_key = LAN_HOST_KEY;
    Lan *lan = lan_create(server);
    LanGuest *host = join(lan, "Ann", LAN_HOST_KEY);
    client_send(host->client, &(Message){.type = MESSAGE_START});
    play_event(lan, 0);
    server.rules.cup = CUP_NONE;
    client_send(host->client, &(Message){.type = MESSAGE_RULES, .rules = server.rules});
    lan_run(lan, 20);
    const Lobby *lobby = server_lobby(lan->server);
    assert_true(lobby->phase == PHASE_LOBBY && lobby->rounds_played == 1 &&
                host->view.lobby.cup.cup == CUP_NONE);
    assert_false(cup_has_driven(lobby->players[0].places));
    lan_free(lan);
}

TEST(the_fullest_lobby_fits_a_message) {
    static Message message = {.type = MESSAGE_LOBBY, .lobby.rules.laps = 1};
    static Stream stream;
    Lobby *lobby = &message.lobby;
    lobby->cup = cup_begin(CUP_OF_SEED, 1, SKILL_HARD, &(Setup){0}, CUP_MAX_RIVALS);
    lobby->cup.events_run = CUP_EVENTS;
    memset(lobby->name, 'n', NAME_SIZE - 1);
    memset(lobby->rules.track_name, 't', TRACK_NAME_SIZE - 1);
    for (Player *player = lobby->players; player < lobby->players + MAX_PLAYERS; player++) {
        *player = (Player){.presence = PLAYER_PRESENT, .places = {{MAX_SEATS, 1, 0, MAX_SEATS}}};
        memset(player->profile.name, 'p', NAME_SIZE - 1);
    }
    message_send(&stream, message);
    assert_in_range(stream.backlog_size, MAX_PLAYERS * NAME_SIZE, MESSAGE_SIZE);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_cup_runs_by_itself_while_players_come_and_go),
        cmocka_unit_test(a_host_who_abandons_a_cup_is_back_to_single_rounds),
        cmocka_unit_test(the_fullest_lobby_fits_a_message),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
