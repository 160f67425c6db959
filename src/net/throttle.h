// A rate limit: a bucket that drains at a steady rate and takes nothing that would make it overflow.
#pragma once

#include "core/maths.h"

// Zero is empty.
typedef struct {
    double empty_at_s;
} Throttle;

static inline bool throttle_allows(Throttle *throttle, double now_s, double per_s, int burst) {
    double empty_at_s = fmax(throttle->empty_at_s, now_s) + 1 / per_s;
    if (empty_at_s - now_s > burst / per_s) {
        return false;
    }
    throttle->empty_at_s = empty_at_s;
    return true;
}
