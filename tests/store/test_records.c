#include "store/records.h"

#include "core/random.h"
#include "level/ring.h"
#include "support/disk.h"

#include <inttypes.h>
#include <sys/wait.h>
#include <unistd.h>

#define SAMPLE FIXTURES "/records-1.json"

static const BoardKey wet_lap = {"time-trial", "rain", "vixen", 0, .by_score = false},
                      three_laps = {"race", "dry", "bison", 3, .by_score = false},
                      shift = {"taxi", "dry", "cab", 0, .by_score = true};
static Track track;
static Arena arena;
static Error error;
static char path[PATH_SIZE];

static int set_up(void **state) {
    ring_track(&track, 80, 0.05f);
    strcpy(track.name, "Łódź 日本");
    char name[64];
    snprintf(name, sizeof name, "records/%016" PRIx64 ".json", track_fingerprint(&track));
    return home_create(state) || !file_player_path(FOLDER_DATA, name, path, &error);
}

static int tear_down(void **state) {
    arena_free(&arena);
    return home_remove(state);
}

static bool try_to_add(const BoardKey *key, int32_t value, Placing *placing) {
    return records_add(&track, key, (Record){"Ann", value, {"2031-04-08"}, ""}, placing, &error);
}

static Placing add(const BoardKey *key, int32_t value) {
    Placing placing;
    assert_true(try_to_add(key, value, &placing));
    return placing;
}

static const Board *load(const BoardKey *key) {
    TrackRecords records;
    assert_true(records_load(track_fingerprint(&track), &arena, &records, &error));
    return records_find(&records, key);
}

TEST(the_sample_opens_whole_and_is_what_is_written_in_any_locale) {
    disk_speak_german(true);
    add(&wet_lap, 70001);
    add(&three_laps, 200500);
    add(&shift, 1250);
    Placing placing;
    assert_true(records_add(&track, &wet_lap, (Record){"Zoë \"%s\"", 61234, {"2031-04-09"}, "gold"}, &placing,
                            &error));
    disk_assert_same(path, SAMPLE);
    const Record *best = load(&wet_lap)->records;
    assert_string_equal(best->player, "Zoë \"%s\"");
    assert_string_equal(best->medal, "gold");
    assert_string_equal(best->date.text, "2031-04-09");
    assert_int_equal(best->value, 61234);
    assert_int_equal(load(&three_laps)->records[0].value, 200500);
    assert_int_equal(load(&shift)->records[0].value, 1250);
    disk_speak_german(false);
}

TEST(the_track_is_kept_with_its_records) {
    add(&wet_lap, 70001);
    Track *kept = ARENA_NEW(&arena, Track);
    assert_true(records_load_track(track_fingerprint(&track), kept, &error));
    assert_string_equal(kept->name, track.name);
}

TEST(a_board_keeps_the_best_ten_in_order) {
    Random random = random_stream(1, "times");
    int32_t times[24];
    for (int i = 0; i < COUNT_OF(times); i++) {
        times[i] = 60000 + random_below(&random, 20);
        int rank = 1, best = INT32_MAX;
        for (int earlier = 0; earlier < i; earlier++) {
            rank += times[earlier] <= times[i];
            best = min_int(best, times[earlier]);
        }
        Placing placing = add(&wet_lap, times[i]);
        assert_int_equal(placing.rank, rank <= BOARD_SIZE ? rank : 0);
        assert_int_equal(placing.board.count, min_int(i + 1, BOARD_SIZE));
        assert_true(i == 0 ? !placing.had_best : placing.old_best == best);
    }
}

TEST(only_like_is_compared_with_like) {
    BoardKey one_lap = three_laps, other_car = three_laps, any_car = three_laps;
    one_lap.laps = 1;
    strcpy(other_car.car, "sabre");
    any_car.car[0] = '\0';
    add(&one_lap, 60000);
    assert_false(add(&three_laps, 190000).had_best);
    assert_false(add(&other_car, 180000).had_best);
    assert_int_equal(load(&any_car)->records[0].value, 180000);
    add(&shift, 100);
    assert_int_equal(add(&shift, 300).rank, 1);

    track.points[2].width_m++;
    assert_null(load(&three_laps));
    add(&three_laps, 1);
    TrackRecords *all;
    int count;
    assert_true(records_load_all(&arena, &all, &count, &error));
    assert_int_equal(count, 2);
}

TEST(two_running_games_lose_none_of_each_others_records) {
    enum { EACH = 12 };
    pid_t child = fork();
    bool added = true;
    for (int laps = 1; laps <= EACH; laps++) {
        BoardKey key = three_laps;
        key.laps = laps;
        added &= try_to_add(&key, child ? 1000 : 2000, &(Placing){0});
    }
    if (child == 0) {
        _exit(!added);
    }
    int status;
    waitpid(child, &status, 0);
    assert_true(added && status == 0);
    for (BoardKey key = three_laps; key.laps <= EACH; key.laps++) {
        assert_int_equal(load(&key)->count, 2);
    }
}

TEST(a_failed_write_keeps_the_old_file) {
    disk_copy(SAMPLE, path);
    disk_set_full(true);
    bool added = try_to_add(&wet_lap, 1000, &(Placing){0});
    disk_set_full(false);
    assert_false(added);
    assert_non_null(strstr(error.message, path));
    disk_assert_same(path, SAMPLE);
}

TEST(a_damaged_file_is_set_aside_and_the_new_record_is_kept) {
    const char *cut_off = "{\"version\": 1, \"track\": \"Ring\", \"boards\": [{\"mo";
    disk_write(path, cut_off);
    assert_false(try_to_add(&wet_lap, 1000, &(Placing){0}));
    assert_non_null(strstr(error.message, "set aside"));
    disk_assert_set_aside(path, cut_off);
    assert_int_equal(load(&wet_lap)->count, 1);
}

TEST(a_newer_file_is_left_alone_and_hides_no_others) {
    disk_write(path, "{\"version\": 2}");
    Placing placing;
    assert_false(try_to_add(&wet_lap, 1000, &placing));
    assert_int_equal(placing.rank, 0);
    assert_non_null(strstr(error.message, "newer"));
    track.terrain_seed++;
    add(&wet_lap, 1000);
    TrackRecords *all;
    int count;
    assert_false(records_load_all(&arena, &all, &count, &error));
    assert_int_equal(count, 1);
    disk_assert_holds(path, "{\"version\": 2}");
}

#define WITH_RING(test) cmocka_unit_test_setup_teardown(test, set_up, tear_down)

int main(void) {
    const struct CMUnitTest tests[] = {
        WITH_RING(the_sample_opens_whole_and_is_what_is_written_in_any_locale),
        WITH_RING(the_track_is_kept_with_its_records),
        WITH_RING(a_board_keeps_the_best_ten_in_order),
        WITH_RING(only_like_is_compared_with_like),
        WITH_RING(two_running_games_lose_none_of_each_others_records),
        WITH_RING(a_failed_write_keeps_the_old_file),
        WITH_RING(a_damaged_file_is_set_aside_and_the_new_record_is_kept),
        WITH_RING(a_newer_file_is_left_alone_and_hides_no_others),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
