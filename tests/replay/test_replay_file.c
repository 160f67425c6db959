// The fixtures were written by version 1, and must open as they are for ever.
#include "replay/replay_file.h"

#include "replay/ghost.h"
#include "replay/playback.h"
#include "support/home.h"

#include <string.h>

#define SAMPLE FIXTURES "/race-v1.replay"
enum { VERSION_AT = 8 };

static FileBytes sample_bytes(Arena *arena) {
    FileBytes file;
    Error error;
    assert_true(file_read(SAMPLE, 1 << 20, arena, &file, &error));
    return file;
}

static void check_refused(const void *bytes, size_t size, const char *cause) {
    Error error;
    assert_null(replay_decode("bad.replay", bytes, size, &error));
    assert_non_null(strstr(error.message, "bad.replay: "));
    assert_non_null(strstr(error.message, cause));
}

TEST(the_version_1_replay_opens_whole) {
    Error error;
    Replay *replay = replay_load(SAMPLE, &error);
    assert_non_null(replay);
    assert_string_equal(replay->label.track_name, "Seed 2");
    assert_string_equal(replay->label.mode_name, "race");
    assert_int_equal(replay->setup.weather, WEATHER_RAIN);
    assert_int_equal(replay->setup.seat_count, 2);
    assert_int_equal(replay->clock_ms, 104983);
    assert_int_equal(replay->standings[0].lap_ms[0], 104173);
    assert_int_equal(replay->fingerprint, track_fingerprint(&replay->track));

    Level *level = level_build(&replay->track);
    Playback *playback = playback_create(replay, level, NULL);
    const World *world = playback_show(playback, 30 * TICK_HZ);
    assert_between(glms_vec3_distance(world->state.entities[1].body.position, v3(216.849f, -3.836f, 10.431f)),
                   0, 0.03);
    assert_near(world->setup.mode->hud(world, 1).race_ms, 30000, 2);
    playback_free(playback);
    level_free(level);
    replay_free(replay);
}

TEST(the_version_1_ghost_is_the_best_lap_of_that_replay) {
    Error error;
    ReplayLabel label;
    assert_true(replay_load_label(FIXTURES "/lap-v1.ghost", &label, &error));
    assert_true(label.is_ghost);
    Ghost *stored = ghost_load(FIXTURES "/lap-v1.ghost", &error), *cut = ghost_load(SAMPLE, &error);
    assert_int_equal(ghost_time_ms(stored), 104173);
    assert_true(glms_vec3_eqv(ghost_car(stored, 40.01).body.position, ghost_car(cut, 40.01).body.position));
    ghost_free(stored);
    ghost_free(cut);
}

TEST(a_file_that_is_cut_off_or_changed_is_refused_with_the_cause) {
    Arena arena = {0};
    FileBytes file = sample_bytes(&arena);
    check_refused(file.data, 0, "empty");
    check_refused("{}", 2, "not a Nightshift replay");
    check_refused(file.data, file.size + 1, "damaged");
    for (size_t at = 1; at < file.size; at += 1 + at / 4) {
        check_refused(file.data, at, "cut off");
        file.data[at] ^= 1;
        check_refused(file.data, file.size, at < REPLAY_HEAD_SIZE ? "it is" : "damaged");
        file.data[at] ^= 1;
    }
    replay_seal((uint8_t *)file.data, file.size / 2);
    check_refused(file.data, file.size / 2, "damaged");
    arena_free(&arena);
}

TEST(a_newer_file_is_told_from_a_damaged_one) {
    Arena arena = {0};
    FileBytes file = sample_bytes(&arena);
    file.data[VERSION_AT]++;
    check_refused(file.data, file.size, "version 2, from a newer Nightshift");
    char path[PATH_SIZE];
    Error error;
    assert_true(file_player_path(FOLDER_DATA, "newer.replay", path, &error));
    assert_true(file_save(path, file.data, file.size, &error));
    assert_true(replay_is_newer(path));
    assert_false(replay_is_newer(SAMPLE));
    arena_free(&arena);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_version_1_replay_opens_whole),
        cmocka_unit_test(the_version_1_ghost_is_the_best_lap_of_that_replay),
        cmocka_unit_test(a_file_that_is_cut_off_or_changed_is_refused_with_the_cause),
        AT_HOME(a_newer_file_is_told_from_a_damaged_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
