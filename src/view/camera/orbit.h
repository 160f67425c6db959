// A camera that the player swings round a car.
#pragma once

#include "level/level.h"
#include "render/scene.h"
#include "sim/entity.h"

typedef struct {
    Camera first; // it glides over from this one
    float age_s;
    float yaw_rad, pitch_rad; // of the way from the car to the camera
    float distance_m;
} Orbit;

Orbit orbit_start(Camera camera, const Entity *entity);
// Skips the glide, which a moving car would leave behind.
void orbit_land(Orbit *orbit);
// Positive angles move the camera anticlockwise and up. Its distance is multiplied by `recession`.
void orbit_move(Orbit *orbit, vec2s turn_rad, float recession, float dt_s);
Camera orbit_camera(const Orbit *orbit, const Level *level, const Entity *entity);
