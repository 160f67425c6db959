// The lights that are seen themselves, as halos and as streaks in a wet road: one quad each.
#pragma once

#include "render/lens.h"
#include "render/scene_lists.h"

typedef struct {
    vec3s position; // relative to the camera
    float halo_m;
    vec3s colour; // as seen from the camera
    float padding;
} Lamp;

// Those in front of the lens, fading out as they near `distance_m`. Returns how many there are.
int lamps_choose(Lamp chosen[SCENE_MAX_LIGHTS], const SceneLists *scene, const Lens *lens, float distance_m);
