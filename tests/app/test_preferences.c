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
    assert_true(preferences.values[PREFER_AUTOMATIC_SCALE]);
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

TEST(a_file_of_the_first_release_opens_whole) {
    Arena arena = {0};
    FileBytes bytes;
    char path[PATH_SIZE];
    Error error;
    assert_true(file_read(FIXTURES "/settings-v1.json", 4096, &arena, &bytes, &error) &&
                file_player_path(FOLDER_CONFIG, "settings.json", path, &error) &&
                file_save(path, bytes.data, bytes.size, &error));
    arena_free(&arena);
    Preferences preferences;
    load(&preferences, no_options(), PRESET_HIGH);
    const int expected[][2] = {{PREFER_CAR, 3},
                               {PREFER_PAINT, 7},
                               {PREFER_CAMERA, CAMERA_COCKPIT},
                               {PREFER_LAPS, 5},
                               {PREFER_BOTS, 2},
                               {PREFER_SKILL, SKILL_HARD},
                               {PREFER_PRESET, PRESET_MEDIUM},
                               {PREFER_MOTION_BLUR, 0},
                               {PREFER_VOLUMES + VOLUME_MUSIC, 15},
                               {PREFER_RENDER_SCALE, 100},
                               {PREFER_AUTOMATIC_SCALE, 0}};
    for (int i = 0; i < COUNT_OF(expected); i++) {
        assert_int_equal(preferences.values[expected[i][0]], expected[i][1]);
    }
    assert_string_equal(preferences.texts.name, "Żaneta Ω Юля");
    assert_string_equal(preferences.texts.address, "garage.local:47801");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        AT_HOME(only_the_first_run_picks_the_preset),
        AT_HOME(a_file_of_the_first_release_opens_whole),
        AT_HOME(the_command_line_is_obeyed_but_not_remembered),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
