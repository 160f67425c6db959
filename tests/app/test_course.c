#include "app/course.h"

#include "support/check.h"

static void open_with_theme(Course *course, int theme) {
    Error error;
    assert_true(course_open(course, &(Options){.theme = theme}, &error));
}

TEST(the_game_always_opens_at_night) {
    Course course = {0};
    for (int run = 0; run < 12; run++) {
        open_with_theme(&course, OPTION_UNSET);
        assert_int_equal(course.track.theme, THEME_NIGHT);
    }
}

TEST(a_chosen_seed_brings_its_theme_unless_one_was_asked_for) {
    Course course = {0};
    for (uint32_t seed = 1; seed <= THEME_COUNT; seed++) {
        open_with_theme(&course, OPTION_UNSET);
        course.seed = seed;
        course_update(&course);
        assert_int_equal(course.track.theme, theme_of_seed(seed));
    }
    open_with_theme(&course, THEME_DESERT);
    course.seed = 1;
    course_update(&course);
    assert_int_equal(course.track.theme, THEME_DESERT);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_game_always_opens_at_night),
        cmocka_unit_test(a_chosen_seed_brings_its_theme_unless_one_was_asked_for),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
