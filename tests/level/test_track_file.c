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

TEST(an_undrivable_road_is_refused_with_the_cause) {
    ring_track(&track, 0, 0);
    assert_track_refused("0 m long");
    ring_track(&track, 2000, 0);
    assert_track_refused("4000 m across");
    ring_track(&track, 80, 0);
    track.point_count = 2;
    assert_track_refused("a list of 3 to");
    ring_track(&track, 80, 0);
    track.closed = false;
    assert_track_refused("open");
    ring_track(&track, 80, 0);
    track.points[2].position.z = 12;
    assert_track_refused("steeper than 20%");
    ring_track(&track, 80, 0);
    track.points[2].handle_out = v3(-10, 10, 0);
    assert_track_refused("near point 3 has a radius under 12 m");
    ring_track(&track, 80, 0);
    for (int i = 0; i < RING_POINTS; i++) {
        track.points[i].position.z = 900;
    }
    assert_track_refused("from the ground");
    ring_track(&track, 80, 0);
    memcpy(&track.points[RING_POINTS], track.points, RING_POINTS * sizeof *track.points);
    track.point_count *= 2;
    assert_track_refused("runs into itself");
}

TEST(whatever_passes_the_check_builds) {
    Random random = random_stream(1, "edits");
    int built = 0;
    for (int i = 0; i < 60; i++) {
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
    assert_between(built, 10, 55);
}

static int remove_file(__attribute__((unused)) void **state) {
    return remove(path);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_saved_track_loads_back_bit_for_bit),
        cmocka_unit_test(a_damaged_file_is_refused_with_the_cause),
        cmocka_unit_test(an_undrivable_road_is_refused_with_the_cause),
        cmocka_unit_test(whatever_passes_the_check_builds),
    };
    return cmocka_run_group_tests(tests, NULL, remove_file);
}
