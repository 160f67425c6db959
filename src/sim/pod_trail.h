// Lag compensation: where a pod has been, and from that, where it was drawn on somebody's screen.
#pragma once

#include "sim/laser.h"

// Marks are as far apart as snapshots. Those beyond the longest lag are for the picture's easing.
enum { TRAIL_MARKS = 16, TRAIL_STRIDE_TICKS = 2, TRAIL_WORDS = 11 * TRAIL_MARKS };

// Whole numbers, so that a mode can keep it among its words.
typedef struct {
    int32_t words[TRAIL_WORDS];
} PodTrail;

// Call after every step.
void pod_trail_follow(PodTrail *trail, const Entity *entity, int32_t tick);
// The pod as it looked before the step that has just brought it to `tick`, to a client whose news was then
// `lag_ticks` old. One that has died since is not there, even if it is back.
Target pod_trail_recall(const PodTrail *trail, const Entity *entity, int32_t tick, int lag_ticks);
