// What can happen to a player's files.
#pragma once

#include "support/home.h"

#include <locale.h>
#include <signal.h>
#include <string.h>
#include <sys/resource.h>

static inline void disk_write(const char *path, const char *text) {
    assert_true(file_save(path, text, strlen(text), &(Error){0}));
}

static inline FileBytes disk_read(const char *path, Arena *arena) {
    FileBytes bytes;
    assert_true(file_read(path, 1 << 20, arena, &bytes, &(Error){0}));
    return bytes;
}

static inline void disk_copy(const char *from, const char *to) {
    Arena arena = {0};
    FileBytes bytes = disk_read(from, &arena);
    assert_true(file_save(to, bytes.data, bytes.size, &(Error){0}));
    arena_free(&arena);
}

static inline void disk_assert_holds(const char *path, const char *text) {
    Arena arena = {0};
    assert_string_equal(disk_read(path, &arena).data, text);
    arena_free(&arena);
}

static inline void disk_assert_same(const char *path, const char *other) {
    Arena arena = {0};
    disk_assert_holds(path, disk_read(other, &arena).data);
    arena_free(&arena);
}

static inline void disk_assert_set_aside(const char *path, const char *text) {
    char aside[PATH_SIZE + 16];
    snprintf(aside, sizeof aside, "%s.damaged-1", path);
    disk_assert_holds(aside, text);
}

// While it is full, no file grows past a few bytes.
static inline void disk_set_full(bool full) {
    struct rlimit limit;
    getrlimit(RLIMIT_FSIZE, &limit);
    limit.rlim_cur = full ? 8 : limit.rlim_max;
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &limit);
}

// It takes effect on a machine that has the locale, or where LOCPATH leads to it.
static inline void disk_speak_german(bool german) {
    setlocale(LC_ALL, german ? "de_DE.UTF-8" : "C");
}
