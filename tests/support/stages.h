// The levels of rally stages.
#pragma once

#include "level/level.h"
#include "level/stage/stage.h"

static inline Level *stage_level(uint32_t seed) {
    static Track track;
    stage_generate(&track, seed, theme_of_seed(seed));
    return level_build(&track);
}
