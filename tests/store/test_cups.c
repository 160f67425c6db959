#include "store/cups.h"

#include "support/disk.h"

static SavedCups cups, again;
static Error error;

static const char *path(void) {
    static char text[PATH_SIZE];
    assert_true(file_player_path(FOLDER_DATA, "cups.json", text, &error));
    return text;
}

static SavedRun open_sample(void) {
    disk_copy(FIXTURES "/cups-1.json", path());
    assert_true(cups_load(&cups, &error));
    assert_int_equal(cups.run_count, 1);
    return cups.runs[0];
}

TEST(the_sample_opens_and_survives_a_save) {
    SavedRun run = open_sample();
    assert_non_null(cups_find_run(&cups, "freshers", 1));
    assert_null(cups_find_run(&cups, "freshers", 2));
    assert_true(run.events_run == 3 && run.driver_count == 8 && run.drivers[4].places[2] == 8);
    assert_string_equal(run.drivers[0].name, "Zoë");
    assert_int_equal(run.drivers[0].paint, 0xe5322d);
    assert_int_equal(cups_best_place(&cups, "freshers", "normal"), 2);
    assert_int_equal(cups_best_place(&cups, "freshers", "hard"), 0);

    run.seed = UINT32_MAX;
    assert_true(cups_keep_run(&cups, &run, &error) && cups_load(&again, &error));
    assert_true(again.run_count == 1 && again.trophy_count == 3 && again.runs[0].seed == UINT32_MAX);
    assert_memory_equal(again.runs[0].drivers, run.drivers, sizeof run.drivers);
}

TEST(a_trophy_only_ever_gets_better) {
    SavedRun run = open_sample();
    const int places[] = {0, 4, 3, 1, 2, 0}, kept[] = {0, 0, 3, 1, 1, 1};
    for (int i = 0; i < COUNT_OF(places); i++) {
        assert_true(cups_end_run(&cups, &run, places[i], &error) && cups_load(&again, &error));
        assert_int_equal(cups_best_place(&again, "freshers", "hard"), kept[i]);
        assert_int_equal(again.run_count, 0);
    }
}

TEST(a_game_keeps_what_another_has_saved_meanwhile) {
    SavedRun run = open_sample(), pair = run;
    pair.people = 2;
    assert_true(cups_keep_run(&again, &pair, &error) && cups_end_run(&cups, &run, 1, &error));
    assert_true(cups.run_count == 1 && cups_find_run(&cups, "freshers", 2));
}

TEST(a_failed_write_leaves_the_file_whole) {
    SavedRun run = open_sample();
    disk_set_full(true);
    bool saved = cups_end_run(&cups, &run, 1, &error);
    disk_set_full(false);
    assert_false(saved);
    disk_assert_same(path(), FIXTURES "/cups-1.json");
}

TEST(a_damaged_file_is_set_aside_and_a_newer_one_left_alone) {
    SavedRun run = open_sample();
    const char *damaged =
        "{\"version\": 1, \"runs\": [], \"trophies\": [{\"cup\": \"a\", \"skill\": \"b\", \"place\": 4}]}";
    disk_write(path(), damaged);
    assert_false(cups_load(&cups, &error));
    assert_true(cups.trophy_count == 0 && strstr(error.message, "cups.json") &&
                strstr(error.message, "place"));
    disk_assert_set_aside(path(), damaged);
    disk_write(path(), "{\"version\": 2}");
    assert_false(cups_keep_run(&cups, &run, &error));
    disk_assert_holds(path(), "{\"version\": 2}");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        AT_HOME(the_sample_opens_and_survives_a_save),
        AT_HOME(a_trophy_only_ever_gets_better),
        AT_HOME(a_game_keeps_what_another_has_saved_meanwhile),
        AT_HOME(a_failed_write_leaves_the_file_whole),
        AT_HOME(a_damaged_file_is_set_aside_and_a_newer_one_left_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
