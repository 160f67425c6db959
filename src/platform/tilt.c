#include "platform/tilt.h"

#define SETTLE_S 0.5f
#define DEAD_RAD 0.02f
#define WEAKEST_LOCK_RAD 1.2f
#define STRONGEST_LOCK_RAD 0.3f

void tilt_turn(Tilt *tilt, vec3s spin_radps, float dt_s) {
    tilt->up = glms_vec3_normalize(v3_along(tilt->up, glms_vec3_cross(tilt->up, spin_radps), dt_s));
}

void tilt_weigh(Tilt *tilt, vec3s acceleration_mps2, float dt_s) {
    vec3s felt = glms_vec3_normalize(acceleration_mps2);
    tilt->up = glms_vec3_normalize(glms_vec3_lerp(tilt->up, felt, fminf(dt_s / SETTLE_S, 1)));
}

float tilt_steer(const Tilt *tilt, float strength) {
    float roll_rad = asinf(clamp(tilt->up.x, -1, 1));
    float lock_rad = lerp(WEAKEST_LOCK_RAD, STRONGEST_LOCK_RAD, strength);
    return strength > 0 ? copysignf(ramp(DEAD_RAD, lock_rad, fabsf(roll_rad)), roll_rad) : 0;
}
