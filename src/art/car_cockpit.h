// The inside of a car as its driver sees it. The meshes are in the car's axes, from the driver's eye.
#pragma once

#include "art/car_body.h"

enum { DIAL_SPEED, DIAL_REVS, DIAL_COUNT };

// Dash, dials, pillars, roof and doors, for a driver who sits `seat_y_m` left of the middle. Trim takes the
// tint. One who sits in the middle is under a bubble canopy.
Mesh cockpit_build(float seat_y_m, Arena *arena);

// These two turn about their own x axes.
Mesh cockpit_wheel_build(Arena *arena);
Mesh cockpit_needle_build(Arena *arena);
// A positive turn is to the left.
Pose cockpit_wheel_pose(float turn_rad);
// `reading` runs from 0 to 1.
Pose cockpit_needle_pose(int dial, float reading);

// The faces of a body's layer that lie beyond the dash, with the eye at `eye` in the design's space. They
// stay in that space, and share the layer's vertices.
Mesh cockpit_bonnet(const Mesh *layer, vec3s eye, Arena *arena);
