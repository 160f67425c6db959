#include "store/favourites.h"

#include "support/disk.h"

#define SAMPLE FIXTURES "/favourites-1.json"

static const Favourite answer = {42, THEME_NIGHT}, last = {UINT32_MAX, THEME_DESERT};
static Favourites ours, theirs;
static Error error;

static const char *path(void) {
    static char found[PATH_SIZE];
    assert_true(file_player_path(FOLDER_DATA, "favourites.json", found, &error));
    return found;
}

TEST(two_games_together_write_the_sample_in_any_locale) {
    disk_speak_german(true);
    assert_true(favourites_load(&ours, &error) && favourites_load(&theirs, &error));
    assert_true(favourites_set(&ours, answer, true, &error));
    assert_true(favourites_set(&theirs, last, true, &error));
    assert_true(favourites_set(&ours, answer, true, &error));
    disk_assert_same(path(), SAMPLE);
    assert_true(favourites_have(&ours, last));
    assert_false(favourites_have(&ours, (Favourite){42, THEME_ALPINE}));
    assert_true(favourites_set(&ours, last, false, &error) && favourites_load(&theirs, &error));
    assert_true(theirs.count == 1 && favourites_have(&theirs, answer));
    disk_speak_german(false);
}

TEST(a_seed_typed_in_with_no_theme_has_its_own) {
    disk_write(path(), "{\"version\": 1, \"seeds\": [{\"seed\": 7}, {\"seed\": 7}]}");
    assert_true(favourites_load(&ours, &error));
    assert_true(ours.count == 1 && favourites_have(&ours, (Favourite){7, theme_of_seed(7)}));
}

TEST(a_failed_write_changes_nothing) {
    disk_copy(SAMPLE, path());
    disk_set_full(true);
    bool saved = favourites_set(&ours, answer, false, &error);
    disk_set_full(false);
    assert_true(!saved && favourites_have(&ours, answer));
    disk_assert_same(path(), SAMPLE);
}

TEST(a_damaged_file_is_set_aside_and_a_newer_one_left_alone) {
    const char *damaged = "{\"version\": 1, \"seeds\": [{\"seed\": 1}, {\"seed\": -1}]}";
    disk_write(path(), damaged);
    assert_false(favourites_load(&ours, &error));
    assert_int_equal(ours.count, 0);
    disk_assert_set_aside(path(), damaged);

    disk_write(path(), "{\"version\": 2}");
    assert_false(favourites_set(&ours, answer, true, &error));
    assert_non_null(strstr(error.message, "favourites.json: it is version 2"));
    disk_assert_holds(path(), "{\"version\": 2}");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        AT_HOME(two_games_together_write_the_sample_in_any_locale),
        AT_HOME(a_seed_typed_in_with_no_theme_has_its_own),
        AT_HOME(a_failed_write_changes_nothing),
        AT_HOME(a_damaged_file_is_set_aside_and_a_newer_one_left_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
