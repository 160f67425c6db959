#include "core/hash.h"
#include "core/random.h"
#include "support/check.h"

TEST(the_generator_and_the_hash_give_their_published_values) {
    Random zero = {0};
    assert_int_equal(random_bits(&zero), 0xe220a839);
    assert_int_equal(hash_bytes(HASH_START, "a", 1), 0xaf63dc4c8601ec8c);
}

TEST(streams_differ_by_seed_and_by_purpose) {
    Random streams[] = {random_stream(1, "road"), random_stream(1, "road"), random_stream(2, "road"),
                        random_stream(1, "trees")};
    uint32_t first = random_bits(&streams[0]);
    assert_int_equal(random_bits(&streams[1]), first);
    assert_int_not_equal(random_bits(&streams[2]), first);
    assert_int_not_equal(random_bits(&streams[3]), first);
}

TEST(draws_are_even_and_in_range) {
    Random random = random_stream(1, "dice");
    int counts[6] = {0};
    for (int i = 0; i < 60000; i++) {
        counts[random_below(&random, 6)]++;
        assert_between(random_range(&random, -2, 3), -2, 3);
    }
    for (int face = 0; face < 6; face++) {
        assert_near(counts[face], 10000, 400);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_generator_and_the_hash_give_their_published_values),
        cmocka_unit_test(streams_differ_by_seed_and_by_purpose),
        cmocka_unit_test(draws_are_even_and_in_range),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
