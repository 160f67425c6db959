// Steering by turning the pad like a wheel, whether it is held flat or upright.
#pragma once

#include "core/maths.h"

// In SDL's axes for a pad: x right, y out of its face, z towards the player. Zero until it has felt gravity.
typedef struct {
    vec3s up;
} Tilt;

// The gyro is quick but drifts, and the accelerometer is true but feels every shake; each corrects the other.
void tilt_turn(Tilt *tilt, vec3s spin_radps, float dt_s);
void tilt_weigh(Tilt *tilt, vec3s acceleration_mps2, float dt_s);
// From -1 to 1; positive is left. `strength` is from 0, for off, to 1.
float tilt_steer(const Tilt *tilt, float strength);
