#include "os/file.h"
#include "support/check.h"

#include <ftw.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>

static char home[] = "/tmp/nightshift ł 日本 XXXXXX";

static int make_home(__attribute__((unused)) void **state) {
    return !mkdtemp(home) || setenv("HOME", home, true) || unsetenv("XDG_DATA_HOME");
}

static int remove_entry(const char *path, __attribute__((unused)) const struct stat *status,
                        __attribute__((unused)) int kind, __attribute__((unused)) struct FTW *walk) {
    return remove(path);
}

static int remove_home(__attribute__((unused)) void **state) {
    return nftw(home, remove_entry, 8, FTW_DEPTH | FTW_PHYS);
}

static void save(const char *name, const char *text, char path[PATH_SIZE]) {
    Error error;
    assert_true(file_player_path(FOLDER_DATA, name, path, &error));
    assert_true(file_save(path, text, strlen(text), &error));
}

static void assert_holds(const char *path, const char *text) {
    Arena arena = {0};
    FileBytes bytes;
    Error error;
    assert_true(file_read(path, 1024, &arena, &bytes, &error));
    assert_string_equal(bytes.data, text);
    arena_free(&arena);
}

TEST(a_home_folder_with_spaces_and_accents_works) {
    char path[PATH_SIZE];
    save("a.json", "one", path);
    assert_non_null(strstr(path, "/.local/share/nightshift/a.json"));
    assert_holds(path, "one");
}

TEST(a_failed_save_leaves_the_old_file) {
    char path[PATH_SIZE];
    save("b.json", "old", path);
    struct rlimit usual;
    getrlimit(RLIMIT_FSIZE, &usual);
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){4, usual.rlim_max});
    Error error;
    bool saved = file_save(path, "much too long", 13, &error);
    setrlimit(RLIMIT_FSIZE, &usual);
    assert_false(saved);
    assert_non_null(strstr(error.message, "b.json: File too large"));
    assert_holds(path, "old");
}

TEST(setting_aside_never_overwrites) {
    char path[PATH_SIZE];
    Error error;
    save("c", "first", path);
    assert_true(file_set_aside(path, &error));
    save("c", "second", path);
    assert_true(file_set_aside(path, &error));
    assert_true(file_player_path(FOLDER_DATA, "c.damaged-1", path, &error));
    assert_holds(path, "first");
}

TEST(an_endless_file_or_a_folder_is_refused_by_name) {
    Arena arena = {0};
    FileBytes bytes;
    Error error;
    assert_false(file_read("/dev/zero", 2048, &arena, &bytes, &error));
    assert_string_equal(error.message, "/dev/zero: larger than the limit of 2 KiB");
    assert_false(file_read("/", 2048, &arena, &bytes, &error));
    assert_string_equal(error.message, "cannot read /: Is a directory");
    arena_free(&arena);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_home_folder_with_spaces_and_accents_works),
        cmocka_unit_test(a_failed_save_leaves_the_old_file),
        cmocka_unit_test(setting_aside_never_overwrites),
        cmocka_unit_test(an_endless_file_or_a_folder_is_refused_by_name),
    };
    return cmocka_run_group_tests(tests, make_home, remove_home);
}
