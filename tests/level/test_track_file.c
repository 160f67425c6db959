#include "core/random.h"
#include "level/level.h"
#include "level/ring.h"
#include "level/track_check.h"
#include "level/track_file.h"
#include "os/file.h"
#include "support/check.h"

#include <stdio.h>
#include <string.h>

static const char path[] = "level_track_file.json";
static Track track, loaded;

static void assert_refused(const char *cause) {
    Error error;
    assert_false(track_load(path, &loaded, &error));
    if (!strstr(error.message, path) || !strstr(error.message, cause)) {
        fail_msg("\"%s\" does not name the file and \"%s\"", error.message, cause);
    }
}

static void assert_track_refused(const char *cause) {
    Error error;
    assert_true(track_save(path, &track, &error));
    assert_refused(cause);
}

TEST(a_saved_track_loads_back_bit_for_bit) {
    Error error;
    for (uint32_t seed = 0; seed < 10; seed++) {
        track_generate(&track, seed, THEME_NIGHT);
        snprintf(track.name, sizeof track.name, "Łódź \"日本\" \\ %%s");
        track.points[3].position.x += 1.0f / 3000;
        assert_true(track_save(path, &track, &error));
        assert_true(track_load(path, &loaded, &error));
        assert_memory_equal(&track, &loaded, sizeof track);
    }
}

TEST(a_damaged_file_is_refused_with_the_cause) {
    static const struct {
        const char *find, *replace, *cause;
    } edits[] = {
        {"\"version\": 1", "\"version\": 3", "newer"},
        {"\"generator_version\": 1", "\"generator_version\": 2", "newer"},
        {"\"night\"", "\"noon\"", "\"theme\" must be night, alpine"},
        {"\"width_m\": 12", "\"width_m\": NaN", "line 10"},
        {"\"width_m\": 12", "\"width_m\": 1e999", "point 1: \"width_m\""},
        {"[80, ", "[8e30, ", "point 1: \"position\""},
        {"\"laps\": 3,", "\"laps\": 0,", "\"laps\""},
        {"\"width_m\": 12", "\"width\": 12", "point 1: \"width\" is unknown; did you mean \"width_m\"?"},
        {"  ]\n}", "", "cut off"},
    };
    ring_track(&track, 80, 0);
    Arena arena = {0};
    FileBytes good;
    Error error;
    assert_true(track_save(path, &track, &error));
    assert_true(file_read(path, 1 << 20, &arena, &good, &error));
    for (int i = 0; i < COUNT_OF(edits); i++) {
        const char *found = strstr(good.data, edits[i].find);
        assert_non_null(found);
        char text[4096];
        snprintf(text, sizeof text, "%.*s%s%s", (int)(found - good.data), good.data, edits[i].replace,
                 found + strlen(edits[i].find));
        assert_true(file_save(path, text, strlen(text), &error));
        assert_refused(edits[i].cause);
    }
    arena_free(&arena);
}

TEST(an_unfinished_track_is_saved_and_read_but_not_loaded) {
    Error error;
    for (int count = 0; count <= 2; count++) {
        ring_track(&track, 80, 0);
        memset(&track.points[count], 0, (RING_POINTS - count) * sizeof *track.points);
        track.point_count = count;
        assert_track_refused("at least 3 points");
        assert_true(track_read(path, &loaded, &error));
        assert_memory_equal(&track, &loaded, sizeof track);
    }
}

TEST(only_obstacles_need_version_2) {
    Error error;
    ring_track(&track, 80, 0);
    for (int count = 0; count <= TRACK_MAX_OBSTACLES; count += TRACK_MAX_OBSTACLES) {
        for (track.obstacle_count = 0; track.obstacle_count < count; track.obstacle_count++) {
            int i = track.obstacle_count;
            track.obstacles[i] = (Obstacle){i % OBSTACLE_KIND_COUNT, v3(80, i / 3.0f, 0.1f)};
        }
        TextBuffer text = {0};
        track_print(&track, &text);
        assert_non_null(strstr(text.text, count ? "\"version\": 2," : "\"version\": 1,"));
        assert_true(track_parse("a replay's track", text.text, text.size, &loaded, &error));
        assert_memory_equal(&track, &loaded, sizeof track);
        text_buffer_free(&text);
    }
}

TEST(a_version_1_file_is_its_seed) {
    Error error;
    track_generate(&track, 7, theme_of_seed(7));
    assert_true(track_load(FIXTURES "/track-v1.json", &loaded, &error));
    assert_memory_equal(&track, &loaded, sizeof track);
}

TEST(notes_in_a_version_1_file_are_never_taken_for_later_keys) {
    static const char *const notes[] = {"\"seed\": 5, \"modified\": \"May\", \"description\": \"Fast\"",
                                        "\"setting\": \"a lake\", \"obstacles\": \"none\""};
    for (int i = 0; i < COUNT_OF(notes); i++) {
        char text[256];
        Error error;
        int size = snprintf(text, sizeof text, "{\"version\": 1, %s, \"points\": [{\"position\": [1, 2]}]}",
                            notes[i]);
        if (!track_parse("noted.json", text, size, &loaded, &error)) {
            fail_msg("%s", error.message);
        }
        assert_int_equal(loaded.point_count, 1);
    }
}

TEST(what_a_version_2_file_leaves_out_is_filled_in) {
    Error error;
    assert_true(track_load(FIXTURES "/track-v2.json", &loaded, &error));
    assert_true(loaded.closed && loaded.laps == 3 && loaded.theme == THEME_DESERT);
    const TrackPoint *points = loaded.points;
    assert_near(points[0].handle_out.y, 47.14, 0.01);
    assert_near(points[0].handle_in.y, -47.14, 0.01);
    assert_near(points[1].handle_in.x, 47.14, 0.01);
    assert_near(points[1].position.z, 2, 0);
    assert_near(points[2].width_m, 12, 0);
    assert_near(points[3].bank_rad, 0, 0);
    assert_int_equal(points[2].surface, SURFACE_GRAVEL);
    assert_int_equal(loaded.obstacle_count, 2);
    assert_int_equal(loaded.obstacles[1].kind, OBSTACLE_TYRES);
    assert_near(loaded.obstacles[1].position.x, -98, 0);
}

TEST(whatever_passes_the_check_builds) {
    Random random = random_stream(1, "edits");
    int built = 0;
    for (int i = 0; i < 60; i += 3) {
        ring_track(&track, random_range(&random, 45, 140), 0);
        for (int j = 0; j < RING_POINTS; j++) {
            track.points[j].position.x += random_range(&random, -0.6f, 0.6f) * i;
            track.points[j].position.z += random_range(&random, -4, 4);
            track.points[j].width_m = random_range(&random, TRACK_NARROWEST_M, TRACK_WIDEST_M);
            track.points[j].bank_rad = random_range(&random, -0.35f, 0.35f);
        }
        Error error;
        if (track_check(&track, &error)) {
            Level *level = level_build(&track);
            assert_between(level->terrain.highest_m - level->terrain.lowest_m, 1, 400);
            for (int j = 0; j < level->road.count; j++) {
                assert_between(fabsf(level->line_offsets_m[j]), 0, level->road.samples[j].half_width_m);
            }
            level_free(level);
            built++;
        }
    }
    assert_between(built, 4, 20);
}

static int remove_file(__attribute__((unused)) void **state) {
    return remove(path);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_saved_track_loads_back_bit_for_bit),
        cmocka_unit_test(a_damaged_file_is_refused_with_the_cause),
        cmocka_unit_test(an_unfinished_track_is_saved_and_read_but_not_loaded),
        cmocka_unit_test(only_obstacles_need_version_2),
        cmocka_unit_test(a_version_1_file_is_its_seed),
        cmocka_unit_test(notes_in_a_version_1_file_are_never_taken_for_later_keys),
        cmocka_unit_test(what_a_version_2_file_leaves_out_is_filled_in),
        cmocka_unit_test(whatever_passes_the_check_builds),
    };
    return cmocka_run_group_tests(tests, NULL, remove_file);
}
