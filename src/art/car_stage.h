// What a car stands on: its contact shadow, and the studio of the car chooser.
#pragma once

#include "core/arena.h"
#include "core/mesh.h"

#define STAGE_RADIUS_M 2.75f

// A translucent black patch at z = 0 that fades out round a car of this size.
Mesh car_stage_shadow(float length_m, float width_m, Arena *arena);
// The turntable's rim, round a dark pit. Its ring glows in the instance's tint.
Mesh car_stage_disc(Arena *arena);
// The smoked glass that covers the pit, at z = 0.
Mesh car_stage_deck(Arena *arena);
// A floor and a round wall with strips of light, which take the instance's tint.
Mesh car_stage_room(Arena *arena);
