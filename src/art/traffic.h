// Meshes for the traffic's vehicles, whose origin is on the ground under their middle.
#pragma once

#include "art/lod.h"
#include "art/traffic_design.h"
#include "core/arena.h"
#include "core/mesh.h"

typedef struct {
    BodyStyle style;
    vec3s size_m;
    float wheelbase_m, wheel_radius_m;
} Coachwork;

// Its paint takes the instance's tint, and its head and tail lamps glow. Beyond LOD_NEAR it has its wheels
// on.
Mesh traffic_body_mesh(const Coachwork *coach, Lod lod, Arena *arena);
// A left wheel about its hub.
Mesh traffic_wheel_mesh(const Coachwork *coach, Arena *arena);
// Wheels 0 and 1 are at the front, and the even ones on the left.
vec3s traffic_hub(const Coachwork *coach, int wheel);

typedef enum { SIGNAL_BRAKE, SIGNAL_LEFT, SIGNAL_RIGHT, SIGNAL_COUNT } Signal;
// Lit lamps, to be drawn over the body's unlit ones.
Mesh traffic_signal_mesh(const Coachwork *coach, Signal signal, Arena *arena);

typedef enum { LAMP_HEAD, LAMP_TAIL, LAMP_FRONT_INDICATOR, LAMP_REAR_INDICATOR, LAMP_KIND_COUNT } TrafficLamp;
// The middle of the left one.
vec3s traffic_lamp_at(const Coachwork *coach, TrafficLamp lamp);
