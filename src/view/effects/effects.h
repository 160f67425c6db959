// The particles and skid marks of one round. They move on whether or not anything is drawn, by whole ticks
// and from seeded streams, so a moment looks the same at any frame rate.
#pragma once

#include "render/quality.h"
#include "render/scene.h"
#include "sim/world.h"

typedef struct Effects Effects;

// Borrows the world's level.
Effects *effects_create(const World *world);
// May be called with null.
void effects_free(Effects *effects);

// Catches up with the state that is shown at `race_s`.
void effects_follow(Effects *effects, const World *world, const WorldState *shown, float race_s);
// For each event, after effects_follow.
void effects_hear(Effects *effects, const World *world, const Event *event);

// Adds them as they were at the last effects_follow. The scene's camera must be set, and moves at
// `eye_velocity`.
void effects_draw(const Effects *effects, Scene *scene, Quality quality, vec3s eye_velocity);
