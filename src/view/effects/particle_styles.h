// The kinds of particle: how each looks and moves through its life.
#pragma once

#include "render/scene.h"

typedef enum {
    PARTICLE_TYRE_SMOKE,
    PARTICLE_DUST,
    PARTICLE_PLUME,
    PARTICLE_GRIT,
    PARTICLE_SPRAY,
    PARTICLE_SPARK,
    PARTICLE_FLAME,
    PARTICLE_FIRE_SMOKE,
    PARTICLE_EMBER,
    PARTICLE_MIST,
    PARTICLE_SPLASH,
    PARTICLE_FALLING_LEAF,
    PARTICLE_KICKED_LEAF,
    PARTICLE_ENGINE_SMOKE,
    PARTICLE_ENGINE_FLAME,
    PARTICLE_FIREBALL,
    PARTICLE_KIND_COUNT
} ParticleKind;

// Pairs are at birth and at death.
typedef struct {
    ParticleShape shape;
    float life_s;
    float radius_m[2];
    float opacity;
    float fade_in, fade_out;  // shares of its life
    vec3s glow[3];            // at birth, in mid-life and at death
    float drag_per_s;         // how soon it comes to drift with the wind
    float rise_mps;           // and how fast it then rises
    float streak_s;           // it is stretched over the way it goes in this time
    float tallness, wideness; // or else upwards or sideways, by these many radii
    float spin_radps, churn_per_s;
    float flutter_m;
    float distance_m; // within which all are drawn, on the high preset
} ParticleStyle;

extern const ParticleStyle particle_styles[PARTICLE_KIND_COUNT];
