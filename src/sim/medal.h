// The times to beat against the clock. session/medals.h works them out.
#pragma once

#include "core/base.h"

typedef enum { MEDAL_NONE, MEDAL_BRONZE, MEDAL_SILVER, MEDAL_GOLD, MEDAL_COUNT } Medal;
extern const char *const medal_names[MEDAL_COUNT];

// Zero is not known.
typedef struct {
    int32_t ms[MEDAL_COUNT]; // the slowest time that earns each; 0 for MEDAL_NONE
} Medals;

// A time of 0 is no time, and earns nothing.
Medal medal_earned(const Medals *medals, int32_t ms);
