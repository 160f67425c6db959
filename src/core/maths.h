// Vectors (cglm's struct API) and scalar helpers. Everywhere: metres, x east, y north, z up, and angles in
// radians that grow anticlockwise seen from above.
#pragma once

#include "core/base.h"

// C++ gets the members x, y and z only when it asks.
#define CGLM_USE_ANONYMOUS_STRUCT 1

#include <cglm/struct/quat.h>
#include <cglm/struct/vec2.h>
#include <cglm/struct/vec3.h>
#include <math.h>

#define PI 3.14159265358979f
#define TAU (2 * PI)
#define GRAVITY_MPS2 9.81f

// libm's transcendental functions give different bits on different processors. Generation and simulation
// use these, which need only IEEE arithmetic. sqrtf, floorf, fabsf and fmodf are exact and safe anywhere.
float portable_sin(float angle);
float portable_cos(float angle);
float portable_atan2(float y, float x);

static inline int min_int(int a, int b) {
    return a < b ? a : b;
}

static inline int max_int(int a, int b) {
    return a > b ? a : b;
}

static inline int clamp_int(int value, int low, int high) {
    return min_int(max_int(value, low), high);
}

// The remainder that is never negative.
static inline int wrap_int(int value, int count) {
    return (value % count + count) % count;
}

static inline float clamp(float value, float low, float high) {
    return value < low ? low : (value > high ? high : value);
}

static inline float lerp(float from, float to, float t) {
    return from + (to - from) * t;
}

static inline float square(float value) {
    return value * value;
}

// 0 at `from`, 1 at `to`, and held there beyond them.
static inline float ramp(float from, float to, float value) {
    return clamp((value - from) / (to - from), 0, 1);
}

static inline float smoothstep(float from, float to, float value) {
    float t = ramp(from, to, value);
    return t * t * (3 - 2 * t);
}

// `value` moved towards `target` by at most `step`.
static inline float approach(float value, float target, float step) {
    return value + clamp(target - value, -step, step);
}

// The equivalent of `value` that lies within half a period of zero.
static inline float wrap_around(float value, float period) {
    return value - period * floorf(value / period + 0.5f);
}

static inline vec2s v2(float x, float y) {
    vec2s v = {{x, y}};
    return v;
}

static inline vec3s v3(float x, float y, float z) {
    vec3s v = {{x, y, z}};
    return v;
}

static inline vec2s v3_xy(vec3s v) {
    return v2(v.x, v.y);
}

// from + direction * distance
static inline vec3s v3_along(vec3s from, vec3s direction, float distance) {
    return v3(from.x + direction.x * distance, from.y + direction.y * distance,
              from.z + direction.z * distance);
}

// A rigid placement. Its own axes are x forward, y left, z up.
typedef struct {
    versors orientation;
    vec3s position;
} Pose;

typedef struct {
    vec3s forward, left, up;
} Axes;

// These accept a quaternion that rounding has left a little off unit length.
Axes axes_of(versors orientation);
static inline vec3s axes_to_world(Axes axes, vec3s local) {
    return v3_along(v3_along(glms_vec3_scale(axes.forward, local.x), axes.left, local.y), axes.up, local.z);
}

static inline vec3s axes_to_local(Axes axes, vec3s world) {
    return v3(glms_vec3_dot(axes.forward, world), glms_vec3_dot(axes.left, world),
              glms_vec3_dot(axes.up, world));
}

// The short way round.
versors orientation_blend(versors from, versors to, float t);
// `up` need not be at right angles to `forward`, which is kept.
versors orientation_facing(vec3s forward, vec3s up);
