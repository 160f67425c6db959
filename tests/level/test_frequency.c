#include "level/frequency.h"
#include "support/check.h"

TEST(distance_is_the_shorter_way_round) {
    static const int from_red[FREQUENCY_COUNT] = {0, 0, 1, 2, 2, 1};
    for (Frequency other = 0; other < FREQUENCY_COUNT; other++) {
        assert_int_equal(frequency_distance(FREQUENCY_RED, other, 5), from_red[other]);
        assert_int_equal(frequency_distance(FREQUENCY_WHITE, other, 5), 0);
        assert_int_equal(frequency_distance(FREQUENCY_GREEN, other, 0), 0);
    }
    assert_int_equal(frequency_distance(FREQUENCY_RED, FREQUENCY_GREEN, 3), 1);
    assert_int_equal(frequency_distance(FREQUENCY_RED, FREQUENCY_BLUE, 3), 1);
}

TEST(three_frequencies_are_red_green_and_blue) {
    assert_int_equal(frequency_shifted(FREQUENCY_RED, 1, 3), FREQUENCY_GREEN);
    assert_int_equal(frequency_shifted(FREQUENCY_GREEN, 1, 3), FREQUENCY_BLUE);
    assert_int_equal(frequency_shifted(FREQUENCY_RED, -1, 3), FREQUENCY_BLUE);
    assert_int_equal(frequency_in_ring(FREQUENCY_YELLOW, 3), FREQUENCY_RED);
    assert_int_equal(frequency_in_ring(FREQUENCY_PURPLE, 3), FREQUENCY_BLUE);
}

TEST(masks_overlap_exactly_at_distance_zero) {
    static const int rings[] = {0, 3, 5};
    for (int i = 0; i < COUNT_OF(rings) * FREQUENCY_COUNT * FREQUENCY_COUNT; i++) {
        Frequency a = i % FREQUENCY_COUNT, b = i / FREQUENCY_COUNT % FREQUENCY_COUNT;
        int ring = rings[i / (FREQUENCY_COUNT * FREQUENCY_COUNT)], distance = frequency_distance(a, b, ring);
        assert_int_equal((frequency_mask(a, ring) & frequency_mask(b, ring)) != 0, distance == 0);
        assert_int_equal(distance, frequency_distance(b, a, ring));
        assert_true(distance <= ring / 2);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(distance_is_the_shorter_way_round),
        cmocka_unit_test(three_frequencies_are_red_green_and_blue),
        cmocka_unit_test(masks_overlap_exactly_at_distance_zero),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
