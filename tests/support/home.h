// An empty folder of the player's own for one test, with a name that is hard on careless code.
#pragma once

#include "os/file.h"
#include "support/check.h"

#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>

static inline int home_create(void **state) {
    (void)state;
    char folder[] = "/tmp/nightshift ł 日本 XXXXXX";
    return mkdtemp(folder) ? setenv("XDG_CONFIG_HOME", folder, 1) | setenv("XDG_DATA_HOME", folder, 1) : -1;
}

static inline int home_remove_entry(const char *path, const struct stat *status, int kind, struct FTW *walk) {
    (void)status, (void)kind, (void)walk;
    return remove(path);
}

static inline int home_remove(void **state) {
    (void)state;
    const char *folder = getenv("XDG_CONFIG_HOME");
    return folder ? nftw(folder, home_remove_entry, 4, FTW_DEPTH | FTW_PHYS) : -1;
}

#define AT_HOME(test) cmocka_unit_test_setup_teardown(test, home_create, home_remove)
