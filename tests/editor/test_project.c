#include "editor/project.h"

#include "editor/recovery.h"
#include "editor/sketch.h"
#include "support/home.h"

#include <string.h>

enum { EDITS = 120, EDIT_KINDS = 16 };

static void edit_point(Draft *draft, int kind, int point, vec2s at, float share) {
    Track *track = &draft->track;
    if (kind == 5) {
        edit_move(draft, (Part){PART_POINT + (int)(3 * share), point}, at);
    } else if (kind == 6) {
        edit_remove(draft, (Part){PART_POINT, point});
    } else if (kind == 7) {
        edit_width(draft, point, 40 * share);
        edit_bank(draft, point, share - 0.5f);
    } else if (kind == 8) {
        edit_height(draft, point, at.x / 10, 300 * share);
    } else if (kind == 9) {
        edit_unpin(draft, point, PIN_HANDLES | PIN_HEIGHT);
    } else if (kind == 10) {
        edit_reverse(draft, point);
    } else if (kind == 11 && track->closed) {
        edit_start_at(draft, point);
    } else if (kind == 12 && share < 0.2f) {
        bridge_move_to_terrain(draft, point, 0);
    } else if (point < curve_span_count(track)) {
        edit_insert(draft, curve_at(track, point, share));
    }
}

static void edit_anything(Draft *draft, Random *random) {
    Track *track = &draft->track;
    int kind = random_below(random, EDIT_KINDS);
    float share = random_range(random, 0, 0.999f);
    float x = random_range(random, -300, 300);
    vec2s at = v2(x, random_range(random, -300, 300));
    if (kind == 0) {
        edit_place_obstacle(draft, (int)(share * OBSTACLE_KIND_COUNT), at);
    } else if (kind == 1 && track->obstacle_count > 0) {
        edit_move(draft, (Part){PART_OBSTACLE, track->obstacle_count - 1}, at);
        edit_remove(draft, (Part){PART_OBSTACLE, (int)(share * track->obstacle_count)});
    } else if (kind == 2) {
        edit_close(draft, !track->closed);
        edit_theme(draft, (int)(share * THEME_COUNT));
    } else if (kind < 5 && !track->closed) {
        edit_extend(draft, at, share < 0.5f);
    } else if (track->point_count > 0) {
        edit_point(draft, kind, random_below(random, track->point_count), at, share);
    }
}

static void assert_survives_on_disk(Project *project) {
    char path[PATH_SIZE], home[PATH_SIZE];
    Draft read;
    Error error;
    assert_true(project_path_for("any", path, &error));
    assert_true(recovery_save(path, &project->draft, "/some/ł 日本.json", &error));
    assert_true(recovery_load(path, &read, home, &error));
    assert_same_draft(&read, &project->draft);
    assert_string_equal(home, "/some/ł 日本.json");
    assert_true(project_save(project, project->draft.track.name, path, &error));
    if (!project_read(path, &read, home, &(Remarks){0}, &error)) {
        fail_msg("%s", error.message);
    }
    assert_same_track(&read.track, &project->draft.track);
    assert_string_equal(home, path);
}

TEST(any_run_of_edits_is_undone_redone_and_saved_exactly) {
    Project project = {0};
    Draft first, last;
    for (uint32_t seed = 1; seed <= 24; seed++) {
        Random random = random_stream(seed, "edits");
        if (seed % 2) {
            sketch_ring(&first, seed);
        } else {
            draft_blank(&first, seed);
        }
        project_open(&project, &first, "", false);
        for (int i = 0; i < EDITS; i++) {
            edit_anything(&project.draft, &random);
            project_commit(&project);
            if (random_chance(&random, 0.1f)) {
                project_undo(&project);
            }
        }
        project_redo(&project);
        project.draft.track.laps++;
        project_commit(&project);
        last = project.draft;
        while (history_can_undo(&project.history)) {
            project_undo(&project);
        }
        assert_same_draft(&project.draft, &first);
        assert_false(project_is_dirty(&project));
        while (history_can_redo(&project.history)) {
            project_redo(&project);
        }
        assert_same_draft(&project.draft, &last);
        assert_true(project_is_dirty(&project));
        assert_survives_on_disk(&project);
        assert_false(project_is_dirty(&project));
    }
    project_close(&project);
}

TEST(a_drag_is_one_small_step) {
    Project project = {0};
    Track track;
    Draft first;
    track_generate(&track, 1, THEME_NIGHT);
    draft_adopt(&first, &track);
    project_open(&project, &first, "", false);
    for (int i = 1; i <= 20; i++) {
        edit_move(&project.draft, (Part){PART_POINT, 0}, glms_vec2_adds(v3_xy(track.points[0].position), i));
        project_touch(&project);
    }
    project_commit(&project);
    assert_between(project.history.bytes, 1, 1500);
    project_undo(&project);
    assert_same_draft(&project.draft, &first);
    assert_false(history_can_undo(&project.history));
    project_close(&project);
}

TEST(a_name_is_never_a_path) {
    const char *cases[][2] = {{"../../My Track!", "/tracks/my-track.json"},
                              {"/", "/tracks/track.json"},
                              {"%s\n日本.csv", "/tracks/s日本-csv.json"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        char path[PATH_SIZE];
        Error error;
        assert_true(project_path_for(cases[i][0], path, &error));
        assert_string_equal(strstr(path, "/tracks/"), cases[i][1]);
    }
}

TEST(a_failed_save_says_why_and_changes_nothing) {
    Project project = {0};
    Draft draft;
    Error error;
    char path[PATH_SIZE];
    sketch_ring(&draft, 1);
    project_open(&project, &draft, "home.json", true);
    snprintf(path, sizeof path, "%s/no such folder/a.json", getenv("XDG_DATA_HOME"));
    assert_false(project_save(&project, "Other", path, &error));
    assert_non_null(strstr(error.message, path));
    assert_same_draft(&project.draft, &draft);
    assert_string_equal(project.home, "home.json");
    assert_true(project_is_dirty(&project));
    project_close(&project);
}

TEST(an_import_has_no_home_to_be_written_over) {
    const char *files[][2] = {
        {"ring.csv", "x,y\n0,0\n200,0\n300,100\n200,200\n0,200\n-100,100\n0,0\n"},
        {"ring.json", "{\"type\": \"LineString\", \"coordinates\": [[0, 0], [0.003, 0], [0.004, 0.002], "
                      "[0.003, 0.004], [0, 0.004], [-0.001, 0.002], [0, 0]]}"}};
    for (int i = 0; i < COUNT_OF(files); i++) {
        char path[PATH_SIZE], home[PATH_SIZE] = "stale";
        Draft draft;
        Error error;
        assert_true(file_player_path(FOLDER_DATA, files[i][0], path, &error));
        assert_true(file_save(path, files[i][1], strlen(files[i][1]), &error));
        if (!project_read(path, &draft, home, &(Remarks){0}, &error)) {
            fail_msg("%s", error.message);
        }
        assert_string_equal(home, "");
    }
}

TEST(the_sample_recovery_file_opens_and_no_part_of_it_does) {
    const char *sample = FIXTURES "/unsaved-track-v1.draft";
    char home[PATH_SIZE], path[PATH_SIZE];
    Draft draft;
    Error error;
    assert_true(recovery_load(sample, &draft, home, &error));
    assert_string_equal(draft.track.name, "New track");
    assert_int_equal(draft.track.terrain_seed, 7244);
    assert_int_equal(draft.track.point_count, 8);
    assert_true(draft.track.closed);

    Arena arena = {0};
    FileBytes file;
    assert_true(file_read(sample, 1 << 16, &arena, &file, &error));
    assert_true(file_player_path(FOLDER_DATA, "cut.draft", path, &error));
    for (size_t size = 0; size < file.size; size += 47) {
        assert_true(file_save(path, file.data, size, &error));
        assert_false(recovery_load(path, &draft, home, &error));
        assert_non_null(strstr(error.message, "cut.draft: it is damaged"));
    }
    file.data[4]++;
    assert_true(file_save(path, file.data, file.size, &error));
    assert_false(recovery_load(path, &draft, home, &error));
    assert_non_null(strstr(error.message, "newer"));
    arena_free(&arena);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        AT_HOME(any_run_of_edits_is_undone_redone_and_saved_exactly),
        cmocka_unit_test(a_drag_is_one_small_step),
        AT_HOME(a_name_is_never_a_path),
        AT_HOME(a_failed_save_says_why_and_changes_nothing),
        AT_HOME(an_import_has_no_home_to_be_written_over),
        AT_HOME(the_sample_recovery_file_opens_and_no_part_of_it_does),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
