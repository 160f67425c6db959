// What every part of a hunter is given in a tick: its own pod, and the lie of the land.
#pragma once

#include "bot/hunter_talent.h"
#include "core/random.h"
#include "level/court/nav_search.h"
#include "sim/pod.h"

typedef struct {
    const World *world;
    const NavGraph *graph;
    NavSearch *search;
    const Talent *talent;
    Random *random;
    const Pod *pod;
    int seat;
    int32_t tick;
    Frequency frequency;
    vec3s eye, feet, velocity;
    bool may_shift;
} Situation;

static inline vec3s eye_over(vec3s floor) {
    return v3(floor.x, floor.y, floor.z + POD_HOVER_M);
}

static inline vec3s floor_under(vec3s eye) {
    return v3(eye.x, eye.y, eye.z - POD_HOVER_M);
}

static inline vec2s level_way(vec3s from, vec3s to) {
    return glms_vec2_normalize(v2(to.x - from.x, to.y - from.y));
}
