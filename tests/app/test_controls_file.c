#include "app/controls_file.h"

#include "support/home.h"

#include <string.h>

#define WHEEL_GUID "030000006d0400004fc2000011010000"

typedef struct {
    ControlsFile file;
    Devices devices;
    Error error;
} Loaded;

static void write_controls(const char *text) {
    char path[PATH_SIZE];
    Error error;
    assert_true(file_player_path(FOLDER_CONFIG, "controls.json", path, &error));
    assert_true(file_save(path, text, strlen(text), &error));
}

static bool load(Loaded *loaded) {
    devices_init(&loaded->devices);
    return controls_file_load(&loaded->file, &loaded->devices, &loaded->error);
}

static bool save(Loaded *loaded) {
    return controls_file_save(&loaded->file, &loaded->devices, &loaded->error);
}

static void assert_bound(const DeviceProfile *profile, Control control, int slot, const char *text) {
    assert_string_equal(source_text(profile->kind, profile->bindings[action_of(control)][slot]).text, text);
}

static void assert_is_the_sample(Devices *devices) {
    assert_true(devices->aids[0][AID_MANUAL_GEARS] && !devices->aids[0][AID_TRACTION_CONTROL]);
    assert_true(!devices->aids[1][AID_ABS] && devices->aids[1][AID_DRIFT_ASSIST] &&
                devices->aids[3][AID_ABS]);
    const DeviceProfile *keys = devices->slots[DEVICE_KEYBOARD].profile;
    assert_bound(keys, CONTROL_THROTTLE, 0, "I");
    assert_bound(keys, CONTROL_HANDBRAKE, 0, "");
    assert_bound(keys, CONTROL_HANDBRAKE, 1, "Left Shift");
    assert_bound(keys, CONTROL_RESET, 0, "");
    assert_bound(keys, CONTROL_BRAKE, 1, "S");
    const DeviceProfile *pad =
        devices_profile(devices, DEVICE_PAD, "030000005e040000ea02000001030000", "", false);
    assert_bound(pad, CONTROL_STEER_LEFT, 0, "rightx-");
    assert_int_equal(pad->tuning[TUNE_RUMBLE], 35);
    const DeviceProfile *wheel = devices_profile(devices, DEVICE_JOYSTICK, WHEEL_GUID, "", true);
    assert_string_equal(wheel->name, "Wheel ł");
    assert_bound(wheel, CONTROL_THROTTLE, 0, "axis 3-");
    assert_int_equal(wheel->travels[2].rest, 32000);
}

TEST(the_sample_opens_and_survives_a_save) {
    static Loaded first, second;
    Arena arena = {0};
    FileBytes sample;
    assert_true(file_read(FIXTURES "/controls-v1.json", 1 << 16, &arena, &sample, &first.error));
    write_controls(sample.data);
    arena_free(&arena);
    assert_true(load(&first));
    assert_is_the_sample(&first.devices);
    first.devices.aids[2][AID_MANUAL_GEARS] = true;
    assert_true(save(&first));
    assert_true(load(&second));
    assert_is_the_sample(&second.devices);
    assert_true(second.devices.aids[2][AID_MANUAL_GEARS]);
}

TEST(nothing_is_written_until_something_changes) {
    static Loaded loaded;
    assert_true(load(&loaded));
    devices_profile(&loaded.devices, DEVICE_JOYSTICK, WHEEL_GUID, "Wheel", true);
    assert_true(save(&loaded));
    assert_false(file_exists(loaded.file.path));
}

TEST(a_damaged_file_is_named_and_set_aside_and_none_of_it_is_used) {
    static Loaded loaded;
    const struct {
        const char *device, *cause;
    } cases[] = {
        {"{\"kind\": \"pad\", \"bindings\": {\"brake\": [\"Space\"]}}", "\"brake\" is bound to \"Space\""},
        {"{\"kind\": \"pad\", \"bindings\": {\"brake\": [\"a\", \"b\", \"x\"]}}", "\"brake\" must be a list"},
        {"{\"kind\": \"pad\", \"steering_range\": 0}", "\"steering_range\""},
        {"{\"kind\": \"yoke\"}", "\"kind\""},
        {"{\"kind\": \"joystick\", \"axes\": [{\"axis\": 17}]}", "\"axis\""},
        {"{\"kind\": \"joystick\", \"axes\": [{\"axis\": 1, \"low\": 0, \"rest\": 9, \"high\": 5}]}",
         "\"rest\""},
        {"7", "an object"},
        {"{\"kind\": ", "line 1"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        char text[256];
        snprintf(text, sizeof text, "{\"version\": 1, \"players\": [{\"abs\": false}], \"devices\": [%s]}",
                 cases[i].device);
        write_controls(text);
        assert_false(load(&loaded));
        assert_non_null(strstr(loaded.error.message, "controls.json"));
        assert_non_null(strstr(loaded.error.message, cases[i].cause));
        assert_false(file_exists(loaded.file.path));
        assert_true(loaded.devices.aids[0][AID_ABS]);
    }
}

TEST(a_newer_file_is_never_saved_over) {
    static Loaded loaded;
    write_controls("{\"version\": 2}");
    assert_false(load(&loaded));
    loaded.devices.aids[0][AID_ABS] = false;
    assert_true(save(&loaded));
    assert_false(load(&loaded));
    assert_non_null(strstr(loaded.error.message, "newer"));
}

static void an_older_file_gets_the_newer_actions_on_keys_that_it_leaves_free(void **state) {
    (void)state;
    static Loaded loaded;
    write_controls(
        "{\"version\": 1, \"devices\": [{\"kind\": \"keyboard\", \"bindings\": {\"reset\": [\"F\"]}}]}");
    assert_true(load(&loaded));
    DeviceProfile *keys = loaded.devices.slots[DEVICE_KEYBOARD].profile;
    assert_bound(keys, CONTROL_USE_ITEM, 0, "");
    assert_bound(keys, CONTROL_USE_ITEM, 1, "Left Ctrl");
    assert_bound(keys, CONTROL_FORWARD, 0, "W");
    keys->tuning[TUNE_AIM_SPEED] = 72;
    assert_true(save(&loaded) && load(&loaded));
    assert_bound(keys, CONTROL_FIRE, 0, "Mouse left");
    assert_int_equal(keys->tuning[TUNE_AIM_SPEED], 72);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        AT_HOME(the_sample_opens_and_survives_a_save),
        AT_HOME(nothing_is_written_until_something_changes),
        AT_HOME(a_damaged_file_is_named_and_set_aside_and_none_of_it_is_used),
        AT_HOME(an_older_file_gets_the_newer_actions_on_keys_that_it_leaves_free),
        AT_HOME(a_newer_file_is_never_saved_over),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
