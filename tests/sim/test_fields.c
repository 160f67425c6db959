#include "core/maths.h"
#include "core/random.h"
#include "sim/fields.h"
#include "support/check.h"

static const Field metres = {"metres", 0, 1, 0, 12, 0x1p-4f, FIELD_SIGNED, 0};

static float rounded(float value) {
    fields_round((FieldTable){&metres, 1}, &value);
    return value;
}

TEST(rounding_goes_to_the_nearest_step_and_then_stays) {
    Random random = random_stream(1, "fields");
    for (int i = 0; i < 10000; i++) {
        float value = random_range(&random, -127, 127);
        assert_near(rounded(value), value, 0x1p-5);
        assert_near(rounded(rounded(value)), rounded(value), 0);
        assert_near(rounded(-value), -rounded(value), 0);
    }
}

TEST(what_does_not_fit_is_clamped_and_zero_has_one_form) {
    assert_near(rounded(1e30f), 2047 / 16.0, 0);
    assert_near(rounded(-INFINITY), -2047 / 16.0, 0);
    assert_between(rounded(NAN), -128, 128);
    assert_false(signbit(rounded(-0.001f)));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(rounding_goes_to_the_nearest_step_and_then_stays),
        cmocka_unit_test(what_does_not_fit_is_clamped_and_zero_has_one_form),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
