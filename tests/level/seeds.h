// Runs a check on the levels of a few seeds, each in its own theme. Set NIGHTSHIFT_TEST_SEEDS for a longer
// sweep.
#pragma once

#include "level/level.h"

#include <stdlib.h>

static inline uint32_t seed_count(uint32_t usual) {
    const char *text = getenv("NIGHTSHIFT_TEST_SEEDS");
    return text ? (uint32_t)strtoul(text, NULL, 10) : usual;
}

static inline void for_some_levels(void (*check)(const Level *level)) {
    for (uint32_t seed = 1; seed <= seed_count(THEME_COUNT); seed++) {
        Level *level = level_from_seed(seed, theme_of_seed(seed));
        check(level);
        level_free(level);
    }
}
