#include "app/preferences.h"

#include "support/home.h"

static Options no_options(void) {
    char name[] = "nightshift";
    Options options;
    Error error;
    assert_true(options_parse(&options, 1, (char *[]){name, NULL}, &error));
    return options;
}

static void load(Preferences *preferences, Options options, Preset first_preset) {
    Error error;
    assert_true(preferences_load(preferences, &options, first_preset, &error));
}

TEST(only_the_first_run_picks_the_preset) {
    Preferences preferences;
    Error error;
    load(&preferences, no_options(), PRESET_LOW);
    assert_true(preferences_save(&preferences, &error));
    load(&preferences, no_options(), PRESET_ULTRA);
    assert_int_equal(preferences.values[PREFER_PRESET], PRESET_LOW);
}

TEST(the_command_line_is_obeyed_but_not_remembered) {
    Options options = no_options();
    options.laps = 9;
    Preferences preferences;
    Error error;
    load(&preferences, options, PRESET_LOW);
    assert_int_equal(preferences.values[PREFER_LAPS], 9);
    preferences.values[PREFER_BOTS] = 0;
    assert_true(preferences_save(&preferences, &error));

    load(&preferences, no_options(), PRESET_LOW);
    assert_int_equal(preferences.values[PREFER_LAPS], 3);
    assert_int_equal(preferences.values[PREFER_BOTS], 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        AT_HOME(only_the_first_run_picks_the_preset),
        AT_HOME(the_command_line_is_obeyed_but_not_remembered),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
