#include "net/browser.h"
#include "net/dialler.h"
#include "net/listener.h"
#include "net/memory_net.h"
#include "support/check.h"

enum { SERVER, CLIENT, OTHER };

typedef struct {
    Arena arena;
    MemoryNet *net;
    Listener listener;
    Advert advert;
} Door;

static Door *door_open(const char *password) {
    Arena arena = {0};
    Door *door = ARENA_NEW(&arena, Door);
    door->arena = arena;
    door->net = memory_net_create(&door->arena, 1024, 1);
    door->advert = (Advert){.id = 5, .name = "A name as long as any can be 31", .players = MAX_PLAYERS};
    listener_open(&door->listener, memory_net_link(door->net, SERVER), password);
    return door;
}

// Returns how many joins it accepted.
static int answer_all(Door *door) {
    int joins = 0;
    Greeting join;
    for (Packet packet; link_receive(door->listener.link, &packet);) {
        int64_t before = door->net->hosts[SERVER].bytes_sent;
        joins += listener_answer(&door->listener, &packet, &door->advert, door->net->now_s, &join);
        assert_true(door->net->hosts[SERVER].bytes_sent - before <= packet.size);
    }
    return joins;
}

static int knock(Door *door, int host, Greeting greeting) {
    greeting_send(memory_net_link(door->net, host), &door->net->hosts[SERVER].address, greeting);
    return answer_all(door);
}

// Its kind is 0 if there is none.
static Greeting answer_to(Door *door, int host) {
    Packet packet;
    Greeting greeting = {0};
    if (link_receive(memory_net_link(door->net, host), &packet)) {
        assert_true(greeting_read(&packet, &greeting));
    }
    return greeting;
}

static Greeting join_with(Door *door, int host, const char *password) {
    knock(door, host, (Greeting){.kind = PACKET_HELLO, .nonce = 9});
    Greeting join = answer_to(door, host);
    assert_int_equal(join.kind, PACKET_CHALLENGE);
    uint8_t key[PASSWORD_KEY_SIZE];
    password_key(password, key);
    password_derive(key, &join, NULL, join.proof);
    join.kind = PACKET_JOIN;
    return join;
}

TEST(a_cookie_is_good_only_from_its_own_address_and_not_for_long) {
    Door *door = door_open(NULL);
    Greeting join = join_with(door, CLIENT, NULL);
    assert_int_equal(knock(door, OTHER, join), 0);
    assert_int_equal(answer_to(door, OTHER).kind, 0);
    door->net->now_s = 12;
    assert_int_equal(knock(door, CLIENT, join), 1);
    door->net->now_s = 21;
    assert_int_equal(knock(door, CLIENT, join), 0);
    arena_free(&door->arena);
}

TEST(a_wrong_password_is_refused_and_guessing_is_slowed) {
    Door *door = door_open("secret");
    Greeting right = join_with(door, CLIENT, "secret");
    Greeting wrong = join_with(door, CLIENT, "Secret");
    int refusals = 0;
    for (int i = 0; i < 50; i++) {
        assert_int_equal(knock(door, CLIENT, wrong), 0);
        refusals += answer_to(door, CLIENT).refusal == REFUSAL_PASSWORD;
    }
    assert_int_equal(refusals, 10);
    assert_int_equal(knock(door, CLIENT, right), 0);
    door->net->now_s = 2;
    assert_int_equal(knock(door, CLIENT, right), 1);
    arena_free(&door->arena);
}

TEST(a_request_without_its_padding_gets_no_answer_and_a_flood_gets_few) {
    Door *door = door_open(NULL);
    Packet hello;
    greeting_send(memory_net_link(door->net, CLIENT), &door->net->hosts[CLIENT].address,
                  (Greeting){.kind = PACKET_HELLO});
    assert_true(link_receive(memory_net_link(door->net, CLIENT), &hello));
    hello.address = door->net->hosts[SERVER].address;
    while (--hello.size >= 0) {
        link_send(memory_net_link(door->net, CLIENT), &hello);
        answer_all(door);
    }
    assert_int_equal(door->net->hosts[SERVER].bytes_sent, 0);
    int answers = 0;
    for (int i = 0; i < 1000; i++) {
        knock(door, CLIENT, (Greeting){.kind = PACKET_QUERY});
        answers += answer_to(door, CLIENT).kind == PACKET_ADVERT;
    }
    assert_in_range(answers, 199, 200);
    arena_free(&door->arena);
}

TEST(each_side_learns_that_the_other_is_another_version) {
    Door *door = door_open(NULL);
    knock(door, CLIENT, (Greeting){.kind = PACKET_HELLO, .version = PROTOCOL_VERSION + 1});
    Greeting refusal = answer_to(door, CLIENT);
    assert_true(refusal.kind == PACKET_REFUSAL && refusal.refusal == REFUSAL_VERSION);

    Dialler dialler;
    dialler_open(&dialler, memory_net_link(door->net, CLIENT), &door->net->hosts[SERVER].address, 1, NULL, 0);
    greeting_send(door->listener.link, &door->net->hosts[CLIENT].address,
                  (Greeting){.kind = PACKET_REFUSAL, .version = 7, .nonce = dialler.request.nonce});
    assert_int_equal(dialler_update(&dialler, NULL, 0), DIAL_WRONG_VERSION);
    assert_int_equal(dialler.server_version, 7);
    arena_free(&door->arena);
}

TEST(a_server_is_listed_once_whatever_its_addresses_and_until_it_stops) {
    Door *door = door_open(NULL);
    Browser browser;
    browser_open(&browser, memory_net_link(door->net, CLIENT));
    browser_ask(&browser, &door->net->hosts[SERVER].address, 1, 0);
    answer_all(door);
    const Address *client = &door->net->hosts[CLIENT].address;
    Link other = memory_net_link(door->net, OTHER);
    greeting_send(other, client,
                  (Greeting){.kind = PACKET_ADVERT, .nonce = browser.nonce, .advert = door->advert});
    greeting_send(other, client,
                  (Greeting){.kind = PACKET_ADVERT, .nonce = browser.nonce + 1, .advert.id = 6});
    greeting_send(other, client,
                  (Greeting){.kind = PACKET_ADVERT,
                             .version = 7,
                             .nonce = browser.nonce,
                             .advert = {.id = 7, .name = "Newer"}});
    browser_listen(&browser, 0);
    assert_int_equal(browser.count, 2);
    assert_string_equal(browser.servers[0].advert.name, door->advert.name);
    assert_true(browser.servers[0].compatible &&
                address_equal(&browser.servers[0].address, &door->net->hosts[SERVER].address));
    assert_string_equal(browser.servers[1].advert.name, "Newer");
    assert_false(browser.servers[1].compatible);
    browser_listen(&browser, 5);
    assert_int_equal(browser.count, 0);
    arena_free(&door->arena);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_cookie_is_good_only_from_its_own_address_and_not_for_long),
        cmocka_unit_test(a_wrong_password_is_refused_and_guessing_is_slowed),
        cmocka_unit_test(a_request_without_its_padding_gets_no_answer_and_a_flood_gets_few),
        cmocka_unit_test(each_side_learns_that_the_other_is_another_version),
        cmocka_unit_test(a_server_is_listed_once_whatever_its_addresses_and_until_it_stops),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
