// Lag compensation: where a pod has been, and from that, where it may have been drawn on somebody's screen.
#pragma once

#include "sim/laser.h"

// Marks are as far apart as snapshots. No lag is made up for beyond the oldest.
enum { TRAIL_MARKS = 16, TRAIL_STRIDE_TICKS = 2, TRAIL_WORDS = 11 * TRAIL_MARKS };

// Whole numbers, so that a mode can keep it among its words.
typedef struct {
    int32_t words[TRAIL_WORDS];
} PodTrail;

// Call after every step.
void pod_trail_follow(PodTrail *trail, const Entity *entity, int32_t tick);
// The pod as it was before the step that has just ended.
Target pod_trail_before(const Entity *entity);
// Of all the ways in which it can have looked then, to a client whose news was up to `shot->lag_ticks` old,
// the one that suits the shot best. `way` is the shot's. A pod that has died since is not there, even if it
// is back.
Target pod_trail_recall(const PodTrail *trail, const Entity *entity, int32_t tick, const Event *shot,
                        vec3s way);
