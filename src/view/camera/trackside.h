// Cameras that stand beside the road, one to each stretch of it, and zoom to follow a car as it goes by.
#pragma once

#include "level/level.h"
#include "render/scene.h"
#include "sim/entity.h"

// Zero is none yet.
typedef struct {
    bool placed;
    float middle_m; // of its stretch, along the road
    vec3s position;
} CameraPost;

// Moves to the next post when the car has left this one's stretch. A post's place depends only on the level.
// In a city or a court it moves on as soon as a wall hides the car, or the car is far away.
Camera camera_trackside(CameraPost *post, const Level *level, const Entity *entity);
