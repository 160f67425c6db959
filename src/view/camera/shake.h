// What the player's taste does to a camera that is driven from: a wider or narrower view, and a tremble.
#pragma once

#include "render/taste.h"
#include "view/camera/camera.h"

// Zero is at rest.
typedef struct {
    float jolt, rumble; // from 0 to 1: of impacts, and of rough ground
    float kick;         // from 0 to 1: of a boost, which widens the view
    float time_s;
} Shake;

// `hit_mps` is the car's hardest impact in the last `dt_s`.
void shake_follow(Shake *shake, const Entity *car, float hit_mps, float dt_s);
Camera shake_camera(const Shake *shake, Camera camera, CameraKind kind, Taste taste);
