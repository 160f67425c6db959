#include "support/check.h"
#include "view/tuning.h"

TEST(things_thin_out_with_distance) {
    Tuning tuning = tuning_of(FREQUENCY_RED, 5);
    assert_true(tuning_opacity(&tuning, FREQUENCY_RED) == 1 && tuning_opacity(&tuning, FREQUENCY_WHITE) == 1);
    assert_between(tuning_opacity(&tuning, FREQUENCY_BLUE), 0.2, 0.5);
    assert_between(tuning_opacity(&tuning, FREQUENCY_GREEN), 0.05, 0.15);
    tuning = tuning_of(FREQUENCY_RED, 3);
    assert_true(tuning_opacity(&tuning, FREQUENCY_YELLOW) == 1);
}

TEST(a_shift_eases_in_and_ends_exactly_solid) {
    Tuning tuning = tuning_of(FREQUENCY_RED, 5);
    tuning_follow(&tuning, FREQUENCY_BLUE, 5, 0.05f);
    assert_between(tuning_opacity(&tuning, FREQUENCY_BLUE), 0.35, 0.9);
    for (int i = 0; i < 20; i++) {
        tuning_follow(&tuning, FREQUENCY_BLUE, 5, 1 / 60.0f);
    }
    assert_true(tuning_opacity(&tuning, FREQUENCY_BLUE) == 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(things_thin_out_with_distance),
        cmocka_unit_test(a_shift_eases_in_and_ends_exactly_solid),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
