#include "core/maths.h"
#include "net/connection.h"
#include "net/memory_net.h"
#include "support/check.h"

#include <string.h>

typedef struct {
    Arena arena;
    MemoryNet *net;
    Connection ends[2];
    Random expected; // makes the messages again at the receiving end
    int delivered;
} Pair;

static Pair *pair_open(LinkFaults faults, uint32_t seed) {
    Arena arena = {0};
    Pair *pair = ARENA_NEW(&arena, Pair);
    pair->arena = arena;
    pair->net = memory_net_create(&pair->arena, 256, seed);
    pair->net->hosts[0].faults = faults;
    const uint8_t token[TOKEN_SIZE] = {1, 2, 3};
    for (int end = 0; end < 2; end++) {
        connection_open(&pair->ends[end], memory_net_link(pair->net, end), &pair->net->hosts[!end].address,
                        end, token, 0);
    }
    return pair;
}

static Packet send_one(Pair *pair, int end) {
    Packet packet;
    Bits payload = connection_begin(&pair->ends[end], &packet, STREAM_BUDGET_ALONE, pair->net->now_s);
    connection_send(&pair->ends[end], &packet, &payload);
    return packet;
}

static int make_message(Random *random, uint8_t message[MESSAGE_SIZE]) {
    int size = 1 + random_below(random, random_chance(random, 0.1f) ? MESSAGE_SIZE : 40);
    for (int i = 0; i < size; i++) {
        message[i] = random_bits(random);
    }
    return size;
}

static void take_mail(Pair *pair, int end) {
    Bits payload;
    for (Packet packet; link_receive(pair->ends[end].link, &packet);) {
        connection_receive(&pair->ends[end], &packet, pair->net->now_s, &payload);
        uint8_t message[MESSAGE_SIZE];
        uint8_t expected[MESSAGE_SIZE];
        for (int size; (size = stream_take(&pair->ends[end].stream, message)) > 0; pair->delivered++) {
            assert_int_equal(size, make_message(&pair->expected, expected));
            assert_memory_equal(message, expected, size);
        }
    }
}

// Both ends send 30 packets a second.
static void run(Pair *pair, double seconds) {
    for (int ms = 0; ms < seconds * 1000; ms++) {
        pair->net->now_s += 0.001;
        for (int end = 0; end < 2; end++) {
            take_mail(pair, end);
            if (ms % 33 == 0) {
                send_one(pair, end);
            }
        }
    }
}

TEST(messages_arrive_once_and_in_order_over_a_terrible_link) {
    for (uint32_t seed = 1; seed <= 5; seed++) {
        Pair *pair = pair_open((LinkFaults){0.1f, 0.04f, 0.25f, 0.2f}, seed);
        Random random = pair->expected = random_stream(seed, "messages");
        for (int i = 0; i < 1000; i++) {
            uint8_t message[MESSAGE_SIZE];
            stream_put(&pair->ends[0].stream, message, make_message(&random, message));
        }
        run(pair, 60);
        assert_int_equal(pair->delivered, 1000);
        assert_int_equal(pair->ends[0].stream.backlog_size, 0);
        assert_in_range(pair->net->hosts[0].largest_sent, 1000, 1199);
        arena_free(&pair->arena);
    }
}

TEST(it_measures_the_round_trip_and_the_loss) {
    Pair *pair = pair_open((LinkFaults){0.05f, 0.01f, 0.1f, 0}, 1);
    run(pair, 30);
    assert_near(pair->ends[0].rtt_s, 0.1, 0.008);
    assert_near(pair->ends[0].loss, 0.1, 0.05);
    arena_free(&pair->arena);
}

TEST(a_cut_changed_repeated_reflected_or_stale_packet_changes_nothing) {
    Pair *pair = pair_open((LinkFaults){0}, 1);
    Packet stale = send_one(pair, 0);
    run(pair, 1);
    Packet repeated = send_one(pair, 0);
    take_mail(pair, 1);
    Packet reflected = send_one(pair, 1);
    stream_put(&pair->ends[0].stream, (const uint8_t *)"hello", 5);
    const Packet good = send_one(pair, 0);

    Connection *end = &pair->ends[1];
    Connection *before = memcpy(ARENA_NEW(&pair->arena, Connection), end, sizeof *end);
    Bits payload;
    assert_false(connection_receive(end, &stale, 2, &payload));
    assert_false(connection_receive(end, &repeated, 2, &payload));
    assert_false(connection_receive(end, &reflected, 2, &payload));
    for (int bit = 0; bit < 8 * good.size; bit++) {
        Packet bad = good;
        bad.bytes[bit / 8] ^= 1 << bit % 8;
        assert_false(connection_receive(end, &bad, 2, &payload));
        bad = good;
        bad.size = bit / 8;
        assert_false(connection_receive(end, &bad, 2, &payload));
    }
    assert_memory_equal(end, before, sizeof *end);
    assert_true(connection_receive(end, &good, 2, &payload));
    arena_free(&pair->arena);
}

TEST(it_goes_on_after_the_numbers_on_the_wire_wrap) {
    Pair *pair = pair_open((LinkFaults){0}, 1);
    Packet first = send_one(pair, 0);
    while (pair->ends[0].sent < 65536) {
        take_mail(pair, 1);
        send_one(pair, 0);
    }
    take_mail(pair, 1);
    Bits payload;
    assert_false(connection_receive(&pair->ends[1], &first, 0, &payload));
    send_one(pair, 0);
    take_mail(pair, 1);
    assert_int_equal(pair->ends[1].newest_heard, 65537);
    arena_free(&pair->arena);
}

TEST(a_farewell_says_why_and_ten_silent_seconds_end_it) {
    Pair *pair = pair_open((LinkFaults){0}, 1);
    assert_true(connection_check(&pair->ends[1], 9.9));
    connection_close(&pair->ends[1], PARTING_KICKED, 0);
    take_mail(pair, 0);
    assert_int_equal(pair->ends[0].parting, PARTING_KICKED);
    pair->ends[0].parting = PARTING_NONE;
    assert_false(connection_check(&pair->ends[0], 10.1));
    assert_int_equal(pair->ends[0].parting, PARTING_SILENCE);
    arena_free(&pair->arena);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(messages_arrive_once_and_in_order_over_a_terrible_link),
        cmocka_unit_test(it_measures_the_round_trip_and_the_loss),
        cmocka_unit_test(a_cut_changed_repeated_reflected_or_stale_packet_changes_nothing),
        cmocka_unit_test(it_goes_on_after_the_numbers_on_the_wire_wrap),
        cmocka_unit_test(a_farewell_says_why_and_ten_silent_seconds_end_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
