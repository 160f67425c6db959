#include "level/track_library.h"
#include "support/home.h"

#include <string.h>

static Track track;

static void keep(const char *name, const char *text) {
    char path[PATH_SIZE];
    Error error;
    assert_true(track_library_path(name, path, &error) && file_save(path, text, strlen(text), &error));
}

TEST(own_tracks_follow_the_bundled_ones_and_damaged_files_say_why) {
    keep("a ring.CSV", "x,y\n0,0\n300,0\n300,300\n0,300\n");
    keep("b.geojson", "{\"type\":");
    keep("c.json", "{\"version\": 1, \"name\": \"Begun\", \"points\": []}");
    keep("notes.txt", "not a track");
    Arena arena = {0};
    Error error;
    TrackLibrary library = track_library_list(&arena);
    assert_true(library.count >= 3);
    const TrackEntry *own = &library.entries[library.count - 3];
    for (const TrackEntry *entry = library.entries; entry < own; entry++) {
        assert_true(entry->bundled && entry->drivable && track_library_load(entry, &track, &error));
    }

    assert_string_equal(own[0].name, "a ring");
    assert_near(own[0].length_m, 1200, 12);
    assert_true(!own[0].bundled && own[0].drivable && track_library_load(&own[0], &track, &error));
    assert_int_equal(track_fingerprint(&track), own[0].fingerprint);

    assert_string_equal(own[1].name, "b.geojson");
    assert_false(own[1].readable || own[1].drivable);
    assert_non_null(strstr(own[1].error.message, "b.geojson: line 1"));

    assert_string_equal(own[2].name, "Begun");
    assert_non_null(strstr(own[2].error.message, "at least 3 points"));
    assert_true(own[2].readable && track_library_read(&own[2], &track, &error));
    assert_false(own[2].drivable || track_library_load(&own[2], &track, &error));
    arena_free(&arena);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        AT_HOME(own_tracks_follow_the_bundled_ones_and_damaged_files_say_why),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
