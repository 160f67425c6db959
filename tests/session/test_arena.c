#include "level/track_file.h"
#include "model/library.h"
#include "modes/modes.h"
#include "support/disk.h"
#include "support/session/lan.h"

// The sample, grown by that many bytes that nothing refers to, as the only model in the player's folder.
static ModelHash install(size_t padding, char path[PATH_SIZE]) {
    Arena arena = {0};
    FileBytes sample = disk_read(FIXTURES "/deck-v1.nsm", &arena);
    size_t size = sample.size + padding;
    char *bytes = memcpy(ARENA_ARRAY(&arena, char, size), sample.data, sample.size);
    for (size_t i = sample.size; i < size; i++) {
        bytes[i] = (char)(i % 251);
    }
    ModelHeader *header = (ModelHeader *)bytes;
    header->size = (uint32_t)size;
    ModelHash hash = header->hash = model_hash_of(bytes, size);
    assert_true(file_player_path(FOLDER_DATA, "models/deck.nsm", path, &(Error){0}));
    assert_true(file_save(path, bytes, size, &(Error){0}));
    arena_free(&arena);
    return hash;
}

static Lan *serve(const char *path, int start_with) {
    static Track track;
    assert_true(track_load(path, &track, &(Error){0}));
    ServerDesc server = lan_server_desc(start_with);
    while (!mode_fits(modes[server.rules.mode], &track)) {
        server.rules.mode++;
    }
    server.track = &track;
    return lan_create(server);
}

// Server and clients share one folder here, so the file is removed once the server has it mapped.
TEST(an_arena_arrives_in_the_lobby_over_a_bad_link_while_chat_flows) {
    char path[PATH_SIZE];
    ModelHash hash = install(3 << 20, path);
    Lan *lan = serve(path, 0);
    assert_int_equal(remove(path), 0);
    LanGuest *guest =
        lan_join(lan, (ClientDesc){.profile.body = 77}, (LinkFaults){0.05f, 0.02f, 0.15f, 0.05f});
    for (int i = 0; i < 100 && (guest->view.missing_percent == 0 || guest->view.missing_percent > 95); i++) {
        lan_run(lan, 0.05);
    }
    int lines = guest->view.chat_count;
    int64_t bytes = lan->net->hosts[0].bytes_sent;
    client_send(guest->client, &(Message){.type = MESSAGE_CHAT, .chat.text = "hello"});
    lan_run(lan, 0.8);
    assert_int_equal(guest->view.chat_count, lines + 1);
    assert_between(guest->view.missing_percent, 1, 90);
    assert_between(guest->view.lobby.players[0].missing_percent, 1, 99);
    assert_int_equal(guest->view.lobby.players[0].profile.body, 77);
    assert_between((double)(lan->net->hosts[0].bytes_sent - bytes), 1e5, 3e6);
    lan_run(lan, 10);
    assert_true(model_library_has(hash));
    assert_int_equal(guest->view.missing_percent + guest->view.lobby.players[0].missing_percent, 0);
    assert_between((double)lan->net->hosts[0].bytes_sent, 3e6, 5e6);
    lan_free(lan);
}

TEST(one_who_is_fetching_does_not_hold_up_the_round_and_then_plays) {
    char path[PATH_SIZE];
    install(12 << 20, path);
    Lan *lan = serve(path, 2);
    LanGuest *ready = lan_join(lan, (ClientDesc){0}, (LinkFaults){0});
    lan_run(lan, 0.5);
    LanGuest *late = lan_join(lan, (ClientDesc){0}, lan_faults(100, 0, 0.3f));
    lan_run_until(lan, PHASE_LOADING, 5);
    late->frozen = true;
    lan_run(lan, 0.3);
    assert_true(ready->view.playing);
    assert_int_equal(remove(path), 0);
    late->frozen = false;
    lan_run_until(lan, PHASE_RACING, 4);
    assert_false(late->view.playing);
    for (int i = 0; i < 60 && !late->view.playing; i++) {
        lan_run(lan, 1);
    }
    assert_true(late->view.playing);
    assert_int_equal(late->level->hash, server_world(lan->server)->level->hash);
    lan_free(lan);
}

TEST(those_who_fetch_together_share_the_link) {
    char path[PATH_SIZE];
    install(8 << 20, path);
    Lan *lan = serve(path, 0);
    assert_int_equal(remove(path), 0);
    LanGuest *guests[6];
    for (int i = 0; i < COUNT_OF(guests); i++) {
        guests[i] = lan_join(lan, (ClientDesc){0}, (LinkFaults){0});
    }
    lan_run(lan, 2);
    for (int i = 0; i < COUNT_OF(guests); i++) {
        assert_between(100 - guests[i]->view.missing_percent, 27, 35);
    }
    lan_free(lan);
}

TEST(an_arena_that_is_not_what_was_announced_is_refused) {
    char path[PATH_SIZE];
    ModelHash hash = install(4096, path);
    Lan *lan = serve(path, 0);
    FILE *file = fopen(path, "r+b");
    assert_true(file && fseek(file, -1, SEEK_END) == 0 && fputc(255, file) == 255 && fclose(file) == 0);
    assert_int_equal(remove(path), 0);
    LanGuest *guest = lan_join(lan, (ClientDesc){0}, (LinkFaults){0});
    lan_run(lan, 2);
    assert_int_equal(guest->view.status, CLIENT_ENDED);
    assert_non_null(strstr(guest->view.ending.message, "hash"));
    assert_false(model_library_has(hash));
    lan_free(lan);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        AT_HOME(an_arena_arrives_in_the_lobby_over_a_bad_link_while_chat_flows),
        AT_HOME(one_who_is_fetching_does_not_hold_up_the_round_and_then_plays),
        AT_HOME(those_who_fetch_together_share_the_link),
        AT_HOME(an_arena_that_is_not_what_was_announced_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
