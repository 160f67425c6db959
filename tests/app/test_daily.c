#include "app/daily.h"

#include "modes/modes.h"
#include "support/check.h"

#include <stdlib.h>
#include <time.h>

enum { DAY_S = 86400 };
static const int64_t leap_day_s = 1961625600; // the start of 2032-02-29

// Every version must agree on these, so they are never pinned again.
TEST(a_days_seed_theme_and_weather_never_change) {
    char themes[15] = "", weathers[15] = "";
    for (int day = 0; day < 14; day++) {
        Daily daily = daily_of(date_of(leap_day_s + (int64_t)day * DAY_S));
        assert_int_equal(daily.seed, day == 0 ? 20320229 : 20320300 + day);
        assert_string_equal(mode_names[daily.mode], "time-trial");
        themes[day] = theme_names[daily.theme][0];
        weathers[day] = weather_names[daily.weather][0];
    }
    assert_string_equal(themes, "nnadcnadcnadcn");
    assert_string_equal(weathers, "dddddfrdrdddrd");
}

TEST(the_day_turns_at_midnight_utc_in_every_time_zone) {
    setenv("TZ", "EAST-14", 1);
    tzset();
    assert_string_equal(date_text(date_of(leap_day_s - 1)).text, "2032-02-28");
    assert_string_equal(date_text(date_of(leap_day_s + DAY_S - 1)).text, "2032-02-29");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_days_seed_theme_and_weather_never_change),
        cmocka_unit_test(the_day_turns_at_midnight_utc_in_every_time_zone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
