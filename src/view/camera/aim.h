// What every camera needs: aiming, blending, and keeping out of the ground.
#pragma once

#include "level/level.h"
#include "render/scene.h"

// With a level horizon.
Camera camera_looking(vec3s eye, vec3s target, float vertical_fov_rad);
// `t` of the way from one to the other, which must not face opposite ways.
Camera camera_blend(Camera from, Camera to, float t);
// Turns it left, so that what was in the middle is right of it by `share` of half the picture's height.
Camera camera_looking_past(Camera camera, float share);
// How many times nearer it brings things than a driver's view does; at least 1.
float camera_zoom(Camera camera);

vec3s camera_direction(float yaw_rad, float pitch_rad);
// The higher of the terrain and the road; `near_cell` is as for nav_follow.
float camera_ground_m(const Level *level, vec3s at, int near_cell);
// The height of `eye`, raised smoothly until it is clear of the ground and sees `target` over it.
float camera_safe_height_m(const Level *level, vec3s eye, vec3s target, int near_cell);
