#include "store/settings.h"

#include "support/home.h"

#include <glob.h>
#include <string.h>

enum { LAPS, SKILL, FIELD_COUNT };
static const char *const skills[] = {"easy", "normal", "hard"};
static const SettingField fields[FIELD_COUNT] = {{"laps", 1, 99, NULL}, {"skill", 0, 2, skills}};

static SettingsFile file_holding(const char *text) {
    SettingsFile file = {.fields = fields, .field_count = FIELD_COUNT};
    Error error;
    assert_true(file_player_path(FOLDER_CONFIG, "settings.json", file.path, &error));
    assert_true(!text || file_save(file.path, text, strlen(text), &error));
    return file;
}

// Among the settings file and whatever has been set aside from it.
static int files_that_hold(const SettingsFile *file, const char *text) {
    char pattern[PATH_SIZE + 1];
    snprintf(pattern, sizeof pattern, "%s*", file->path);
    glob_t found;
    assert_int_equal(glob(pattern, 0, NULL, &found), 0);
    Arena arena = {0};
    int count = 0;
    for (size_t i = 0; i < found.gl_pathc; i++) {
        FileBytes bytes;
        Error error;
        count += file_read(found.gl_pathv[i], 4096, &arena, &bytes, &error) && strcmp(bytes.data, text) == 0;
    }
    arena_free(&arena);
    globfree(&found);
    return count;
}

TEST(what_is_saved_is_loaded) {
    SettingsFile file = file_holding(NULL);
    int values[FIELD_COUNT] = {3, 1};
    Error error;
    assert_true(settings_load(&file, values, &error));
    assert_false(file.exists);
    assert_true(settings_save(&file, (int[]){99, 2}, &error));
    assert_true(settings_load(&file, values, &error));
    assert_int_equal(values[LAPS], 99);
    assert_int_equal(values[SKILL], 2);
}

TEST(a_text_keeps_its_default_until_one_is_saved) {
    SettingsFile file = file_holding("{\"version\": 1, \"laps\": 5}");
    char name[8] = "ann", later[4] = "";
    int values[FIELD_COUNT] = {3, 1};
    Error error;
    file.texts[0] = (SettingText){"name", name, sizeof name};
    assert_true(settings_load(&file, values, &error));
    assert_string_equal(name, "ann");
    snprintf(name, sizeof name, "\"ałż");
    assert_true(settings_save(&file, values, &error));
    file.texts[0] = (SettingText){"name", later, sizeof later};
    assert_true(settings_load(&file, values, &error));
    assert_string_equal(later, "\"a");
}

TEST(a_file_edited_by_hand_is_read) {
    SettingsFile file =
        file_holding("\xEF\xBB\xBF{\r\n\"Skill\": \"HARD\", \"other\": [], \"version\": 1\r\n}\r\n");
    int values[FIELD_COUNT] = {3, 1};
    Error error;
    assert_true(settings_load(&file, values, &error));
    assert_int_equal(values[LAPS], 3);
    assert_int_equal(values[SKILL], 2);
}

TEST(a_damaged_file_is_set_aside_and_changes_nothing) {
    const char *const damaged[] = {
        "",
        "[]",
        "{\"laps\": 5}",
        "{\"version\": 1, \"laps\": 5",
        "{\"version\": 1, \"laps\": 0}",
        "{\"version\": 1, \"laps\": 2.5}",
        "{\"version\": 1, \"laps\": 5, \"skill\": \"wild\"}",
    };
    for (int i = 0; i < COUNT_OF(damaged); i++) {
        SettingsFile file = file_holding(damaged[i]);
        int values[FIELD_COUNT] = {3, 1};
        Error error;
        assert_false(settings_load(&file, values, &error));
        assert_non_null(strstr(error.message, "set aside"));
        assert_int_equal(values[LAPS], 3);
        assert_true(settings_save(&file, values, &error));
        assert_int_equal(files_that_hold(&file, damaged[i]), 1);
        assert_true(settings_load(&file, values, &error));
    }
}

TEST(a_newer_version_is_left_alone) {
    const char *newer = "{\"version\": 2, \"laps\": {\"race\": 5}}";
    SettingsFile file = file_holding(newer);
    int values[FIELD_COUNT] = {3, 1};
    Error error;
    assert_false(settings_load(&file, values, &error));
    assert_non_null(strstr(error.message, "newer"));
    assert_true(settings_save(&file, values, &error));
    assert_int_equal(files_that_hold(&file, newer), 1);
    assert_false(settings_load(&file, values, &error));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        AT_HOME(what_is_saved_is_loaded),       AT_HOME(a_text_keeps_its_default_until_one_is_saved),
        AT_HOME(a_file_edited_by_hand_is_read), AT_HOME(a_damaged_file_is_set_aside_and_changes_nothing),
        AT_HOME(a_newer_version_is_left_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
