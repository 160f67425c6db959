// Cameras that follow a car.
#pragma once

#include "render/scene.h"
#include "sim/world.h"

typedef enum { CAMERA_CHASE, CAMERA_BONNET, CAMERA_TOP_DOWN, CAMERA_KIND_COUNT } CameraKind;
extern const char *const camera_names[CAMERA_KIND_COUNT];

// Zero is a chase camera on seat 0 that has yet to see its first frame. `kind` and `seat` may be changed
// between frames.
typedef struct {
    CameraKind kind;
    int seat;
} CameraRig;

// Moves the rig on by `dt_s`, with the same result at any frame rate.
Camera camera_follow(CameraRig *rig, const World *world, const WorldState *shown, float dt_s);
